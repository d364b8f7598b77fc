"""How a bot catches liars and saboteurs, and whom it believes."""

import pytest

from tests.games.nemesis.advice import EXPERT, SHIPSHAPE
from tests.games.nemesis.crewmates.table import BIOLOGY, FEUD, FRIEND, IDLE, REPAIRS, SALVAGE, Table
from tests.games.nemesis.story import aboard, captain, scout, soldier


def told_that_all_is_well(engine_1):
    seen = {"engines_seen": [[0]] * 3, "engines": [engine_1, "working", "working"]}
    crew = scout(objectives=FRIEND), captain(room=21, hand=IDLE, objectives=SALVAGE)
    table = Table(aboard(*crew, **SHIPSHAPE | seen))
    for engine in (1, 2, 3):
        table.match.say(f"engine {engine} working", 0)
    assert table.ask("request check engine 1") == "promise check engine 1"
    return table.wait()


def test_a_bot_that_has_caught_a_lie_says_so_and_stops_believing_the_liar():
    table = told_that_all_is_well("damaged")
    assert table.said()[1:2] == ["accuse lie engine 1"]
    assert table.ask("request come cockpit") == "no distrust"
    assert table.ask("ask plan") == "plan engines"
    assert told_that_all_is_well("working").ask("ask plan") == "plan hibernate"


def test_it_calls_a_seat_a_liar_only_once():
    table = Table(aboard(scout(objectives=FRIEND), captain(objectives=SALVAGE), **SHIPSHAPE))
    for engine in (1, 2):
        table.match.say(f"engine {engine} damaged", 0)
    assert [it for it in table.wait(3).said() if it.startswith("accuse")] == ["accuse lie engine 1"]


def test_an_engine_that_was_broken_since_makes_nobody_a_liar_but_shows_the_saboteur():
    crew = [
        soldier(room=21, hand=REPAIRS, objectives=FRIEND),
        scout(objectives=BIOLOGY),
        captain(objectives=SALVAGE),
    ]
    table = Table(aboard(*crew, **SHIPSHAPE), people=2)
    table.match.say("engine 1 working", 1)
    table.play("play basic-repairs", "way engine", "pay rest", "pay search", "set damaged")
    accused = [it for it in table.wait().match.talk if it["kind"] == "accusation"]
    assert [(it["phrase"], it["to"]) for it in accused] == [("accuse sabotage", 0)]


@pytest.mark.parametrize(
    ("first", "second", "topic"),
    [
        ("engine 2 working", "engine 2 damaged", "engine 2"),
        ("course earth", "coordinates C earth", "course"),
        ("room 9 laboratory", "room 9 nest", "room 9"),
    ],
)
def test_it_catches_one_who_changes_their_story_without_looking_itself(first, second, topic):
    table = Table(aboard(scout(objectives=FRIEND), captain(objectives=SALVAGE)))
    table.match.say(first, 0)
    table.wait()
    table.match.say(second, 0)
    assert f"accuse lie {topic}" in table.wait().said()


def test_it_admits_an_interruption_which_nobody_is_forced_to():
    crew = scout(objectives=SALVAGE), captain(hand=IDLE, objectives=FEUD)
    table = Table(aboard(*crew, intruders={"adult-1": 11}), "schemer")
    assert table.ask("accuse harm") == "deny"
    table.play("move", "room 6", "pay rest")
    table.match.play_bots()
    assert table.did("interrupts")
    assert table.ask("accuse harm") == "admit"


def test_it_makes_for_the_room_that_the_most_trusted_witness_names():
    def first_step(*heard, witnesses=(0, 1)):
        crew = [
            scout(objectives=FRIEND),
            soldier(objectives=SALVAGE),
            captain(
                items=["blue-corpse"],
                hand=["rest", "demolition", "interruption"],
                objectives=BIOLOGY,
            ),
        ]
        rooms = {"tiles": {4: "laboratory", 18: "armory"}}
        rooms["tiles_seen"] = {4: list(witnesses), 18: list(witnesses)}
        ship = SHIPSHAPE | rooms | {"weaknesses": {"egg": "vital-places"}}
        game = aboard(*crew, go=2, time=5, **ship)
        perspective, bot = EXPERT.perspective(game, heard=heard), EXPERT.bot()
        return bot.explain(perspective, bot.choose(perspective))

    true, false = (0, "room 4 laboratory"), (1, "room 18 laboratory")
    bow, stern = "lower bow room, to study", "lower stern room, to study"
    assert "to study" not in first_step()
    assert "to study" not in first_step(true, witnesses=[1])
    assert "to study" not in first_step(true, (0, "engine 1 damaged"))
    assert bow in first_step(true)
    assert bow in first_step(false, true, (0, "engine 1 working"))
    assert stern in first_step(true, false, (1, "engine 1 working"))


def test_it_weighs_an_accusation_by_who_makes_it():
    def answer(accuser_has_lied):
        crew = soldier(objectives=FRIEND), scout(objectives=BIOLOGY), captain(objectives=SALVAGE)
        table = Table(aboard(*crew, **SHIPSHAPE), people=2)
        table.match.say(f"engine 1 {'damaged' if accuser_has_lied else 'working'}", 1)
        table.match.say("accuse harm", 1, to=0)
        return table.ask("request come hibernatorium")

    assert answer(accuser_has_lied=False) == "no distrust"
    assert answer(accuser_has_lied=True) == "no done"


def test_it_remembers_a_door_shut_on_it():
    crew = scout(items=["tools"], objectives=FRIEND), captain(objectives=SALVAGE)
    table = Table(aboard(*crew, explored={6: ("cabins", 0)}, intruders={"adult-1": 6}, go=1))
    table.play("move", "room 6", "pay rest", "decline", "pass", "done")
    table.play("use tools", "way door", "corridor 6-11", "pay rest")
    assert "accuse door" in table.wait().said()
    assert table.ask("request come hibernatorium") == "no distrust"
