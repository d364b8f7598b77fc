"""Corners of the rules in which a secret is easily told, or a public fact forgotten."""

from random import Random

import pytest

from tests.games.nemesis.story import aboard, captain, covers, pilot, scout

SEEDS = range(20)


def dealing(*texts):
    game = aboard(scout(items=["grenade", "decoy"]), pilot(items=["medkit"]), captain())
    game.play("trade", "pay search")
    while game.next_step == "interrupt":
        game.play("decline")
    return game.play(*texts).state


def resamples(state, seat):
    return [state.resample(seat, Random(seed)) for seed in SEEDS]


@covers("8.5", "14")
def test_an_offer_is_seen_only_once_it_is_made():
    def offers(*texts):
        state = dealing(*texts)
        return [state.view(seat)["offers"] for seat in range(3)]

    assert offers("give grenade") == [[["grenade"], []], [[], []], None]
    assert offers("give grenade", "done", "give medkit") == [
        [["grenade"], []],
        [["grenade"], ["medkit"]],
        None,
    ]
    both = [["grenade"], ["medkit"]]
    assert offers("give grenade", "done", "give medkit", "done") == [both, both, None]


@covers("8.5", "14")
@pytest.mark.parametrize("seat", [1, 2])
def test_a_resample_does_not_depend_on_a_draft_offer(seat):
    assert resamples(dealing("give grenade"), seat) == resamples(dealing("give decoy"), seat)


@covers("8.5")
def test_a_resample_invents_no_answer_to_an_offer_not_yet_made():
    answers = [it.view(1)["offers"][1] for it in resamples(dealing("give grenade"), 2)]
    assert answers == [[]] * len(SEEDS)


@covers("2.8")
@pytest.mark.parametrize("steps", [["play rest"], ["room-action", "accept"]])
def test_a_declared_scan_has_contamination_to_scan_in_every_resample(steps):
    hand = ["rest", "search", "search", "contamination"]
    game = aboard(scout(room=6, hand=hand), pilot(room=6), explored={6: "canteen"}).play(*steps)
    hands = [it.position()["crew"][0]["hand"] for it in resamples(game.state, 1)]
    assert all("contamination" in it for it in hands)
    assert len({tuple(it) for it in hands}) > 1


@covers("6.9", "4.4")
def test_a_flamethrowers_fire_comes_before_the_noise_of_burning_eggs():
    ship = {"explored": {6: "canteen"}, "objects": {6: ["egg"]}, "fire": [1, 2, 3, 4, 5, 7, 8, 9]}
    game = aboard(scout(room=6, items=["flamethrower"]), **ship)
    game.do("shoot", "item flamethrower", "eggs", "combat double")
    assert (game["fate"], game.told("noise-roll")) == ("fire", [])


@covers("8.5")
def test_giving_one_of_two_like_taped_pairs_leaves_the_other_taped():
    pair = ["fire-extinguisher"] * 2
    hands = {"items": pair * 2, "held": pair * 2, "taped": [pair, pair]}
    game = aboard(scout(**hands), pilot(), scrapped=["rifle"])
    game.do("trade", "give fire-extinguisher", "give fire-extinguisher", "done", "done", "accept")
    assert [game.board(seat)["taped"] for seat in (0, 1)] == [[pair], [pair]]


@covers("5.6")
def test_sleepers_choose_an_objective_though_the_first_intruder_ends_the_game():
    game = aboard(scout(larva=True), pilot(status="hibernating"), met=False, time=8)
    game.all_pass().do("event eclosion")
    assert (game.next_step, game.asked) == ("choose-objectives", [1])
    game.play(game.legal()[0]).until_asked()
    assert game.next_step == "over"


@covers("7.2", "room surgery")
def test_surgery_kills_a_patient_with_three_serious_wounds():
    game = aboard(scout(room=2, dressed=["leg", "arm", "body"]), pilot(), explored={2: "surgery"})
    assert game.do("room-action").board()["death"] == "surgery"
