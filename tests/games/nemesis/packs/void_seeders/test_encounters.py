"""Encounters and moving (V4), and the Event Phase (V7)."""

from fractions import Fraction

import pytest

from tests.games.nemesis.packs.void_seeders.void import (
    CALM,
    event,
    levels,
    meet,
    noisy_cabins,
    share,
    shot,
    void,
)
from tests.games.nemesis.story import pilot, scout, soldier

# V4


@pytest.mark.parametrize(
    ("level", "seeder"),
    [(1, "lurker-1"), (2, "whisperer-1"), (3, "whisperer-1"), (4, "stalker"), (5, "despoiler")],
)
def test_a_seeder_token_brings_the_kind_for_the_characters_insanity(level, seeder):
    game = meet(noisy_cabins(scout(insanity=level)), "seeder-4")
    assert (game.intruders(6), game["bag"]["seeder"], game["noise"]) == ([seeder], 2, [])
    assert game.told("attacks") == []


def test_a_seeder_tokens_number_is_weighted_as_printed():
    odds = noisy_cabins(scout()).do("move", "room 6", "noise 2").odds()
    numbers = [share(odds, f"seeder-{it}") / share(odds, "seeder") for it in (1, 2, 3, 4)]
    assert (numbers, share(odds, "seeder")) == (
        [Fraction(it, 16) for it in (2, 5, 5, 4)],
        Fraction(3, 5),
    )


def test_an_insanity_token_goes_back_leaves_noise_and_is_not_the_first_intruder():
    game = meet(noisy_cabins(scout(), met=False), "insanity-1", "panic sabotage")
    assert (game["bag"]["insanity"], game["met"], levels(game)) == (1, False, [2])
    assert game["noise"] == ["2-6", "5-6", "6-7", "6-11"]


def test_the_blank_adds_nothing_even_if_it_was_alone_in_the_bag():
    game = noisy_cabins(scout(token_removed=True), bag={"seeder": 0, "insanity": 0})
    assert (meet(game, "blank")["bag"], len(game["noise"])) == ({"blank": 1}, 4)


WHISPERERS = {f"whisperer-{it}": 1 for it in range(1, 5)}
LURKERS = {f"lurker-{it}": 1 for it in range(1, 7)}


@pytest.mark.parametrize(
    ("ship", "seeder"),
    [
        ({"intruders": {"despoiler": 1, "stalker": 1}}, ["whisperer-1"]),
        ({"intruders": {"despoiler": 1, "stalker": 1, **WHISPERERS}}, ["lurker-1"]),
        ({"intruders": {"despoiler": 1, "stalker": 1, **WHISPERERS, **LURKERS}}, []),
        ({"lairs_destroyed": 3, "queen_killed": True}, ["stalker"]),
    ],
)
def test_with_no_miniature_free_the_next_smaller_kind_comes_or_the_token_returns(ship, seeder):
    game = meet(noisy_cabins(scout(insanity=5), **ship), "seeder-1")
    assert (game.intruders(6), game["bag"]["seeder"]) == (seeder, 3 - len(seeder))


def test_the_first_seeder_brings_the_choice_of_objectives_before_its_surprise():
    game = meet(noisy_cabins(scout(hand=1), met=False), "seeder-1")
    assert game.next_step == "choose-objectives"
    assert game.play(game.legal()[0]).next_step == "panic"


@pytest.mark.parametrize("defence", ["play nerves-of-steel", "use armor"])
def test_nerves_of_steel_and_armor_stop_both_halves_of_a_surprise(defence):
    game = noisy_cabins(soldier(hand=["search", "nerves-of-steel"], items=["armor"]))
    game.do("move", "room 6", "pay search", "noise 2", "token seeder-4", defence)
    assert (game.next_step, game.told("contaminated"), game.told("panics")) == ("round", [], [])


def test_seeders_pass_closed_doors_for_danger_events_retreats_and_the_decoy():
    shut = {"explored": {6: "cabins"}, "closed": ["6-7"]}
    danger = void(scout(), intruders={"lurker-1": 7}, **shut).do("move", "room 6", "noise danger")
    moved = event(void(scout(), intruders={"stalker": 7}, **shut), "monophobia-1")
    driven = void(scout(room=6), intruders={"whisperer-1": 6}, **shut)
    shot(driven, "whisperer-1", "hit", "bite-r").play("event terror-1")
    lured = void(scout(items=["decoy"]), intruders={"lurker-1": 7}, **shut).do(
        "use decoy", "room 6"
    )
    for game, room in ((danger, 6), (moved, 6), (driven, 7), (lured, 6)):
        assert ([*game["lairs"].values()], game["closed"], game["destroyed"]) == (
            [room],
            ["6-7"],
            [],
        )


def test_the_despoiler_leaves_by_a_technical_corridor_like_any_seeder():
    game = event(void(scout(), intruders={"despoiler": 2}), "monophobia-1")
    assert (game["lairs"], game["bag"]["seeder"], game["queen_killed"]) == ({}, 4, False)


def test_a_despoiler_that_has_left_can_be_met_again():
    game = void(scout(insanity=5), intruders={"despoiler": 2}, noise=["6-11"])
    event(game, "fire-wave", "bag seeder", "noise 2", "token seeder-1")
    assert game["lairs"] == {"despoiler": 11}


def test_the_bag_never_has_more_than_sixteen_seeder_tokens():
    game = event(void(scout(), bag={"seeder": 16}), "fire-wave", "bag blank")
    assert game["bag"]["seeder"] == 16


# V7


def test_all_the_seeders_of_a_lonely_room_lurk_and_its_lair_stays():
    game = void(scout(), intruders={"despoiler": 2, "whisperer-1": 2, "lair-1": 2})
    game.all_pass().do(CALM)
    assert (game["lairs"], game["bag"]["seeder"]) == ({"lair-1": 2}, 5)
    assert game["noise"] == ["technical", "1-2", "2-6"]


def test_a_seeder_token_makes_everyone_roll_who_is_with_no_seeder_or_lair():
    game = void(scout(), pilot(room=1), intruders={"lair-1": 11}).do("pass", "noise silence")
    event(game, "fire-wave", "bag seeder", "noise 1")
    assert ([it["seat"] for it in game.told("noise-roll")], game["bag"]["seeder"]) == ([0, 1], 4)


@pytest.mark.parametrize("away", [{"status": "hibernating"}, {"room": 5, "pod": 1, "passed": True}])
def test_a_sleeper_or_one_in_a_pod_does_not_keep_a_seeder_from_lurking(away):
    ship = {"explored": {5: "evacuation-a"}, "intruders": {"despoiler": 6}, "unlocked": [1]}
    game = event(void(scout(room=1), pilot(**away), time=8, **ship), "fire-wave")
    assert game["lairs"] == {}


def test_the_blank_adds_a_seeder_token():
    assert event(void(scout()), "fire-wave", "bag blank")["bag"]["seeder"] == 4


def test_the_token_of_one_who_waits_in_a_pod_is_removed():
    game = void(
        scout(), pilot(room=5, pod=1, passed=True), explored={5: "evacuation-a"}, unlocked=[1]
    )
    event(game, "fire-wave", "bag insanity", "whose 2")
    assert (game.next_step, game.board(1)["token_removed"]) == ("bag", True)
