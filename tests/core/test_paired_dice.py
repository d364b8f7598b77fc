"""Paired dice are fair, and keep two games' luck together."""

from collections import Counter

import pytest

import gamenight
from gamenight import Match
from gamenight.core.chance import PairedDice
from tests.games.nemesis.story import aboard, scout


def about_to_roll_for_noise():
    state = aboard(scout(), explored={6: "cabins"}).state
    for step in ("move", "room 6", "pay search"):
        state.apply_action(state.string_to_action(step))
    return state


def test_each_outcome_comes_as_often_as_its_weight():
    state, dice = about_to_roll_for_noise(), PairedDice(0)
    rolled = Counter(dice.next_step(state, [])[1] for _ in range(4000))
    for outcome, chance in state.chance_outcomes():
        assert rolled[outcome] / 4000 == pytest.approx(chance, abs=0.02)


def test_a_draw_of_one_kind_does_not_shift_those_of_another():
    state, start = about_to_roll_for_noise(), gamenight.load("nemesis").new_initial_state()
    plain, disturbed = PairedDice(1), PairedDice(1)
    for _ in range(20):
        disturbed.next_step(start, [])
        assert plain.next_step(state, []) == disturbed.next_step(state, [])


def test_a_seed_repeats_a_game_and_another_does_not():
    def played(seed):
        match = Match(gamenight.load("fishy"), ["casual"] * 2, seed=0, chance=PairedDice(seed))
        match.play_bots()
        return match.state

    assert played(1) == played(1) != played(2)
