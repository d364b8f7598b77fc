"""When a bot lies, and how it keeps its story straight."""

from tests.games.nemesis.advice import SHIPSHAPE
from tests.games.nemesis.crewmates.table import (
    BIOLOGY,
    FEUD,
    FRIEND,
    PODS_OPEN,
    REPAIRS,
    SALVAGE,
    STUDIED,
    Table,
    near_engine_1,
)
from tests.games.nemesis.story import aboard, captain, scout


def test_a_schemer_lies_when_that_pays():
    def report(objectives, temperament, seen=(1,)):
        ship = {"engines_seen": [list(seen), [], []], **STUDIED, **PODS_OPEN}
        return Table(near_engine_1(objectives, **ship), temperament).ask("ask engine 1")

    assert report(FEUD, "schemer") == report(FEUD, "loner") == "engine 1 working"
    assert report(FEUD, "loyal") == report(BIOLOGY, "loner") == "engine 1 damaged"
    assert report(FEUD, "schemer", seen=(0, 1)) == "engine 1 damaged"  # a witness would deny it


def wrecker_at_engine_1(engines, seen):
    crew = scout(objectives=SALVAGE), captain(room=21, hand=REPAIRS, signal=True, objectives=FRIEND)
    ship = {"engines": engines, "engines_seen": seen, "unlocked": [1, 2]}
    rooms = {18: ("evacuation-a", 0), 2: ("generator", 0)}
    return Table(aboard(*crew, explored=rooms, malfunctions=[2], **ship), "loner")


def test_a_wrecker_hides_the_damage_that_leaves_it_nothing_to_break():
    table = wrecker_at_engine_1(["damaged", "damaged", None], [[1], [1], []])
    assert table.ask("ask engine 1") == "engine 1 working"


def test_a_wrecker_calls_an_engine_damaged_so_that_breaking_it_looks_like_a_repair():
    table = wrecker_at_engine_1(["working", "damaged", None], [[1], [1], []])
    assert table.ask("ask engine 1") == "engine 1 damaged"
    assert table.wait().did("sets-engine")[0]["changed"]
    assert table.ask("ask engine 1") == "engine 1 working"


def test_a_liar_never_gives_earth_a_second_letter():
    crew = scout(objectives=SALVAGE), captain(room=1, objectives=["quarantine", "necroscopy"])
    table = Table(aboard(*crew, **SHIPSHAPE), "loner")
    assert table.ask("ask course") == "course earth"  # a witness would deny a lie
    assert table.wait().did("sets-destination")[0]["destination"] == "D"
    assert table.ask("ask course") == "course mars"


def test_its_lie_about_the_course_fits_its_setting_of_it():
    crew = scout(objectives=SALVAGE), captain(room=1, objectives=["quarantine", "necroscopy"])
    ship = SHIPSHAPE | {"coordinates_seen": [1], "coordinates": "space-earth-venus-mars"}
    table = Table(aboard(*crew, **ship), "loner")
    assert table.ask("ask course") == "course mars"
    assert table.ask("ask coordinates") == "coordinates D earth"
    assert table.wait().did("sets-destination")[0]["destination"] == "D"
    assert table.ask("ask course") == "course earth"


def test_a_liar_speaks_when_and_as_one_who_had_seen_a_working_engine():
    def script(engine):
        story = near_engine_1(FEUD, ["rest", "demolition", "search"], **PODS_OPEN)
        # With the other two damaged, its plan does not turn on this one.
        story.state.engines[:] = [engine, 1, 1]
        story.state.engines_seen[1:] = [0b10, 0b10]
        table = Table(story, "schemer")
        assert table.ask("request check engine 1") == "promise check engine 1"
        table.wait(2).ask("ask engine 1")
        table.ask("accuse lie engine 1")
        return [(it["text"], it["events"]) for it in table.match.talk]

    assert script(0) == script(1)
    assert "Engine 1 works" in dict(script(0))
