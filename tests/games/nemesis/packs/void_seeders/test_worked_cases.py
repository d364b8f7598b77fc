"""Eleven cases that put several rules together."""

import pytest

from tests.games.nemesis.packs.void_seeders.void import (
    CALM,
    event,
    levels,
    meet,
    noisy_cabins,
    shot,
    sleep,
    turn_up,
    void,
)
from tests.games.nemesis.story import captain, mechanic, pilot, scientist, scout, soldier


def test_1_three_players_start_with_nine_tokens_in_the_bag_and_nineteen_on_the_board():
    game = void(scout(), pilot(), captain())
    assert game["bag"] == {"blank": 1, "seeder": 5, "insanity": 3}
    s = game.state
    tokens = [s.names.explorations[it] for it in s.rules.exploration_tokens]
    assert len(tokens) == sum(s.has_token(it) for it in s.ship.rooms) == 19
    assert tokens.count("lair-2") == 3


def found_a_lair():
    game = void(scout(hand=["search", "rest", "demolition"]), met=False)
    return game.do("move", "room 6", "pay rest", "tile cabins", "exploration lair-2")


def test_2_a_lair_brings_no_noise_roll_and_no_choice_of_objectives_but_bars_a_search():
    game = found_a_lair()
    assert (game.next_step, game.intruders(6), game["met"]) == ("round", ["lair-1"], False)
    assert "intruder in your room" in game.why_not("play search")
    assert game.do("pass").next_step == "noise"
    fled = found_a_lair().do("move", "room 11")
    assert (fled.next_step, fled.told("attacks"), fled.board()["room"]) == ("noise", [], 11)


def test_3_a_surprise_contaminates_and_a_card_above_her_level_only_raises_it():
    game = noisy_cabins(pilot(hand=["search", "search", "rest"], insanity=2))
    game.do("move", "room 6", "pay search", "noise 2", "token seeder-3", "panic pyromaniac")
    assert (game.intruders(6), game["fire"], levels(game)) == (["whisperer-1"], [], [3])
    assert game.board()["discards"].count("contamination") == 1
    assert "cannot be lowered from 3" in void(pilot(hand=["rest"], insanity=3)).why_not("play rest")


def in_the_cockpit(level, card):
    game = void(soldier(room=1, insanity=level), captain(room=1, hand=["interruption"]))
    return event(game, "fire-wave", "bag insanity", "whose 1", f"panic {card}")


def test_4_a_card_that_can_change_nothing_kills_at_five_and_cannot_be_interrupted():
    game = in_the_cockpit(5, "sabotage")
    assert (game.board()["death"], game.told("interrupts")) == ("insanity", [])
    saved = in_the_cockpit(5, "heart-attack").play("play interruption", "decline")
    assert (saved.board()["status"], levels(saved)[0]) == ("awake", 5)
    for card in ("sabotage", "heart-attack"):
        lesser = in_the_cockpit(4, card)
        assert (lesser.board()["status"], levels(lesser)[0]) == ("awake", 5)


@pytest.mark.parametrize(
    ("target", "second", "result"),
    [
        ("lurker-1", "scratch-5", "dies"),
        ("stalker", "scratch-5", "survives"),
        ("lair-1", "scratch-5", "survives"),
        ("lurker-1", "dread-r", "retreats"),
        ("stalker", "dread-r", "retreats"),
        ("lair-1", "dread-r", "survives"),
    ],
)
def test_5_the_same_two_cards_mean_something_else_to_each_kind(target, second, result):
    game = shot(void(scout(), intruders={target: (11, 2)}), target, "hit", "bite-2", second)
    assert game.told("endurance")[0]["result"] == result
    assert game["bag"]["seeder"] == 3 + (result == "dies")
    assert game["objects"] == {"11": ["blue-corpse"]}
    assert (game.next_step == "event") == (result == "retreats")


def test_6_the_despoiler_takes_no_injury_and_the_next_at_five_meets_the_stalker():
    game = noisy_cabins(scout(room=1), pilot(insanity=5), intruders={"despoiler": 1})
    shot(game, "despoiler", "double", "bite-2").do("pass")
    assert (game["injuries"], game.intruders(1)) == ({}, ["despoiler"])
    assert meet(game, "seeder-1").intruders(6) == ["stalker"]


def test_7_fire_finishes_the_third_lair_and_the_despoiler_with_it():
    game = void(
        scout(objectives=["the-great-hunt"]),
        pilot(),
        explored={6: "cabins"},
        intruders={"lair-1": (6, 3), "despoiler": 20},
        fire=[6],
        lairs_destroyed=2,
    )
    game.all_pass().play("attack duplicate-3", "attack dread-4")
    assert (game["lairs"], game["objects"]["6"], game["bag"]["seeder"]) == ({}, ["carcass"], 4)
    notes = game.state.game.narrator().notes(game.state.view(0), ["Ann", "Bo"])
    assert {it["text"]: it["met"] for it in notes["objectives"][0]["lines"][1:]} == {
        "Send the Signal from the Comms Room": False,
        "All three Lairs are destroyed, or the ship destroyed": True,
    }


@pytest.mark.parametrize("start", [4, 5])
def test_8_a_bad_scan_undoes_the_rest_but_never_kills(start):
    def tired():
        return void(scientist(hand=["rest", "contamination", "contamination"], insanity=start))

    game = tired().do("play rest", "way lower-insanity", "accept", "scan clean", "scan infected")
    assert (levels(game), game["cleansed"], game.board()["hand"]) == ([5], ["clean"], ["infected"])
    assert game.board()["status"] == "awake"
    assert levels(tired().do("play rest", "way lower-insanity", "decline")) == [start - 1]


def test_9_a_seeder_lurks_unless_somebody_is_next_door_even_behind_a_closed_door():
    ship = {"explored": {3: "armory"}, "intruders": {"whisperer-1": 7}, "closed": ["3-7"]}
    near = void(scout(room=3), **ship).all_pass().do(CALM)
    assert (near.intruders(7), near["noise"]) == (["whisperer-1"], [])
    far = void(scout(room=1), **ship).all_pass().do(CALM)
    assert (far["lairs"], far["noise"], far["bag"]["seeder"]) == ({}, ["3-7", "6-7", "7-8"], 4)


def test_10_anothers_token_makes_him_panic_and_he_still_hibernates():
    game = void(mechanic(insanity=3), pilot(room=1), noise=["6-11"], time=8)
    game.do("room-action", "noise 2", "token insanity-1", "panic self-mutilation")
    assert (game.board()["status"], game.board()["light_wounds"]) == ("hibernating", 2)
    assert game["noise"] == ["6-11", "8-11", "11-14", "11-15"]
    event(game, "fire-wave", "bag insanity", "whose 1")
    assert (game["bag"]["insanity"], game.board()["token_removed"]) == (1, True)
    assert game.play("bag insanity").legal() == ["whose 2"]


def test_11_clean_cards_can_kill_at_the_end_and_infected_ones_need_not():
    def far_gone():
        return sleep(void(captain(insanity=3, deck=["clean", "clean"]), time=8))

    assert turn_up(far_gone(), "clean").board()["death"] == "insanity"
    lucky = turn_up(far_gone(), "search")
    assert (lucky.board()["status"], len(lucky.told("turns-up"))) == ("hibernating", 4)
    sane = sleep(void(scout(deck=["infected"] * 3), time=8))
    assert (sane.next_step, levels(sane), sane.board()["status"]) == ("over", [4], "hibernating")
