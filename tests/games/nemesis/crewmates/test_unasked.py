"""What a bot says without being asked."""

from tests.games.nemesis.advice import EXPERT, LONER, SHIPSHAPE
from tests.games.nemesis.crewmates.table import (
    BIOLOGY,
    FRIEND,
    PODS_OPEN,
    SALVAGE,
    STUDIED,
    Table,
    near_engine_1,
)
from tests.games.nemesis.story import aboard, captain, scout, soldier


def bound_for_earth(room, **ship):
    """It is the person's round, so the bot has had its own."""
    crew = scout(objectives=FRIEND), captain(room=room, objectives=SALVAGE)
    rooms = {18: ("armory", 0), 6: ("canteen", 0)}
    return aboard(*crew, explored=rooms, **SHIPSHAPE | ship)


def test_it_volunteers_for_no_engine_that_it_believes_to_work():
    ship = {"engines": ["working", "working", "damaged"], "engines_seen": [[0], [0, 1], [0, 1]]}
    game = bound_for_earth(18, **ship)
    assert "promise check engine 1" in EXPERT.says(game, 1)
    assert "promise check engine 1" not in EXPERT.says(game, 1, [(0, "engine 1 working")])


def test_it_volunteers_for_no_work_that_another_has_promised():
    crew = scout(objectives=FRIEND), captain(room=2, objectives=["quarantine", "necroscopy"])
    ship = SHIPSHAPE | {"coordinates_seen": [1], "coordinates": "mars-venus-earth-space"}
    game = aboard(*crew, explored={2: ("armory", 0)}, **ship)
    assert "promise course earth" in LONER.says(game, 1)
    assert "promise course earth" not in LONER.says(game, 1, [(0, "promise course earth")])


def test_it_does_not_call_work_needless_because_it_has_turned_to_a_pod():
    table = Table(near_engine_1(BIOLOGY, **STUDIED, **PODS_OPEN), "loner")
    table.match.say("promise check engine 3", 1)
    assert "retract far" in table.wait().said()


def test_it_says_that_it_is_leaving_only_when_it_is_about_to():
    assert EXPERT.says(bound_for_earth(6, time=8), 1) == ["plan hibernate"]
    assert EXPERT.says(bound_for_earth(21, time=8), 1) == []
    assert EXPERT.says(bound_for_earth(6, time=12), 1) == []
    assert EXPERT.says(bound_for_earth(6, time=8), 1, [(0, "plan hibernate")]) == []


def test_it_does_not_take_back_from_a_liar_what_it_will_do_anyway():
    ship = {"engines": ["working", "working", "damaged"], "engines_seen": [[0], [0, 1], [0, 1]]}
    table = Table(bound_for_earth(18, **ship))
    assert table.ask("request check engine 1") == "promise check engine 1"
    table.match.say("engine 3 working", 0)
    assert table.wait(2).did("looks-at-engine")
    assert "retract distrust" not in table.said()


def test_its_line_to_one_seat_comes_last_so_that_the_answer_follows():
    crew = scout(objectives=FRIEND), soldier(objectives=BIOLOGY), captain(objectives=SALVAGE)
    table = Table(aboard(*crew, **SHIPSHAPE | {"engines_seen": [[0, 2], "all", "all"]}), people=2)
    table.match.say("engine 1 damaged", 0)
    assert table.wait().said()[:2] == ["engine 1 working", "accuse lie engine 1"]


def test_it_asks_one_who_has_looked_into_a_room_that_may_be_the_one_it_seeks():
    crew = scout(objectives=FRIEND), captain(objectives=BIOLOGY)
    game = aboard(*crew, tiles={9: "laboratory"}, tiles_seen={9: [0]}, **SHIPSHAPE)
    assert "ask room 9" in EXPERT.says(game, 1)
    assert "ask room 9" not in EXPERT.says(game, 1, [(0, "room 9 laboratory")])
