"""Insanity (V2), its study (V8), and the end (V9)."""

import pytest

from tests.games.nemesis.packs.void_seeders.void import (
    COOP,
    event,
    levels,
    sleep,
    turn_up,
    void,
)
from tests.games.nemesis.story import captain, pilot, scientist, scout

# V2


@pytest.mark.parametrize(("before", "after"), [(1, None), (2, 1), (3, None), (4, 3), (5, 4)])
def test_rest_lowers_insanity_except_from_one_and_three(before, after):
    game = void(scout(hand=["rest"], insanity=before))
    if after is None:
        assert f"cannot be lowered from {before}" in game.why_not("play rest")
    else:
        assert levels(game.do("play rest", "way lower-insanity", "decline")) == [after]


def test_a_character_may_scan_and_keep_their_insanity():
    game = void(scout(hand=["rest", "contamination"], insanity=2))
    game.do("play rest", "way keep-insanity", "accept", "scan clean")
    assert (levels(game), game["cleansed"]) == ([2], ["clean"])


@pytest.mark.parametrize(("tile", "wounds"), [("canteen", 0), ("shower-room", 1)])
def test_the_canteen_and_the_shower_calm_and_scan_and_the_canteen_heals(tile, wounds):
    tired = scout(room=6, hand=["search", "search", "clean"], insanity=4, light_wounds=1)
    game = void(tired, explored={6: tile}).do("room-action", "way lower-insanity", "accept")
    assert (levels(game), game.board()["light_wounds"]) == ([3], wounds)
    assert game["cleansed"] == ["clean"]


def test_the_canteen_is_legal_for_its_healing_alone_and_else_not_at_all():
    game = void(scout(room=6, light_wounds=1), explored={6: "canteen"})
    game.do("room-action", "way keep-insanity", "decline")
    assert (game.board()["light_wounds"], "room-action" in game.legal()) == (0, False)


@pytest.mark.parametrize(("before", "after"), [(0, 0), (2, 1)])
def test_the_canteen_calms_the_unhurt_too_and_heals_only_one_wound(before, after):
    game = void(scout(room=6, insanity=2, light_wounds=before), explored={6: "canteen"})
    game.do("room-action", "way lower-insanity", "decline")
    assert (levels(game), game.board()["light_wounds"]) == ([1], after)
    assert len(game.told("light-healed")) == before - after


def test_alcohol_never_changes_insanity():
    game = void(scout(hand=["search", "infected"], items=["alcohol"], insanity=2))
    game.do("use alcohol", "card infected")
    assert (levels(game), game["cleansed"], game.board()["larva"]) == ([2], ["infected"], False)


@pytest.mark.parametrize(("before", "after"), [(5, 3), (4, 3), (2, 2)])
def test_surgery_and_the_antidote_bring_insanity_down_to_three(before, after):
    ward = void(scout(room=5, insanity=before), pilot(), explored={5: "surgery"})
    dosed = void(scout(items=["antidote"], insanity=before), pilot())
    assert levels(ward.do("room-action"))[0] == levels(dosed.do("use antidote"))[0] == after


# V8


@pytest.mark.parametrize(("level", "offered"), [(2, False), (3, True), (5, True)])
def test_the_laboratory_studies_anyone_there_whose_insanity_is_three_and_no_corpse(level, offered):
    game = void(
        scout(room=5, items=["blue-corpse"]),
        pilot(room=5, insanity=level),
        explored={5: "laboratory"},
    )
    assert ("room-action" in game.legal()) == offered
    if offered:
        assert game.play("room-action").legal() == ["player 2"]
        game.do("player 2", "weakness determination")
        assert (game["weaknesses"], levels(game)) == ({"insanity": "determination"}, [1, level])


def test_intranet_needs_the_patient_in_the_laboratory_and_the_equipment_needs_them_at_hand():
    def scientist_with(patient_in):
        user = scientist(room=6, hand=["intranet", "search"], items=["laboratory-equipment"])
        rooms = {5: "laboratory", 6: "monitoring-room"}
        return void(user, pilot(room=patient_in, insanity=3), explored=rooms)

    assert "use laboratory-equipment" not in scientist_with(5).legal()
    remote = scientist_with(5).do("play intranet", "room 5", "player 2")
    assert "room 5" not in scientist_with(6).play("play intranet").legal()
    near = scientist_with(6).do("use laboratory-equipment", "player 2")
    assert remote.next_step == near.next_step == "weakness"


# V9


@pytest.mark.parametrize("edition", ["rulebook", "summary"])
def test_at_the_end_nothing_is_scanned_and_insanity_stops_at_five(edition):
    options = {"edition": edition}
    safe = sleep(void(scout(deck=["contamination"] * 3), time=8, options=options))
    assert (safe.next_step, levels(safe)) == ("over", [4])
    tested = sleep(void(scout(insanity=5, deck=["contamination"] * 3), time=8, options=options))
    assert (turn_up(tested, "search").board()["status"], tested.told("scanned")) == (
        "hibernating",
        [],
    )


def test_three_lairs_meet_the_objective_that_asks_for_the_queen():
    hunter = scout(objectives=["cutting-off-the-head"], signal=True)
    assert sleep(void(hunter, time=8, lairs_destroyed=2)).outcome.winners == ()
    assert sleep(void(hunter, time=8, lairs_destroyed=3, queen_killed=True)).outcome.winners == (0,)


def test_a_destroyed_ship_counts_as_all_three_lairs():
    hunter = scout(room=5, pod=1, objectives=["cutting-off-the-head"], signal=True)
    game = void(hunter, explored={5: "evacuation-a"}, unlocked=[1], self_destruct=4)
    assert game.play("launch").outcome.winners == (0,)


@pytest.mark.parametrize(("objective", "needs"), [("ab-ovo", "egg"), ("necroscopy", "carcass")])
@pytest.mark.parametrize("sample", ["insanity", "egg", "carcass"])
def test_an_objective_for_one_weakness_takes_no_other(objective, needs, sample):
    crew = scout(objectives=[objective], signal=True), pilot(status="hibernating")
    game = sleep(void(*crew, time=8, weaknesses={sample: "determination"}))
    assert (0 in game.outcome.winners) == (sample == needs)


def test_the_insanity_weakness_counts_as_one_of_two():
    found = {"insanity": "determination", "egg": "wave-of-calm"}
    game = void(scout(objectives=["first-contact-protocol"]), time=8, weaknesses=found)
    assert sleep(game).outcome.winners == (0,)


@pytest.mark.parametrize("removed", [True, False])
def test_the_revived_have_insanity_three_at_most_and_their_token_back(removed):
    dead = {"status": "dead", "death": "insanity", "death_turn": 1, "token_removed": removed}
    game = void(
        scout(),
        captain(room=5, insanity=5, **dead),
        explored={5: "emergency-room"},
        objects={5: ["corpse-2"]},
        bag={"insanity": 2 - removed},
        first_dead=1,
        options=COOP,
    )
    event(game, "fire-wave", "bag blank")
    assert (game.board(1)["status"], levels(game), game["bag"]["insanity"]) == ("awake", [1, 3], 2)
    told = [it.kind for it in game.events]
    assert told.index("revived") < told.index("insanity-falls")
