"""Each quick way to an answer agrees with the plain one."""

from random import Random

import pytest

from benchmarks.soak.tables import Busy, Setup, equip
from gamenight import load
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.actions import acts_of, legal_acts, open_plans, plans_for
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.views import resample


def states(seed):
    """A game with drawn options and house rules, in which everyone is dealt items."""
    table, rng = Setup.drawn(seed), Random(seed)
    state, bot = load("nemesis", table.rules, **table.options).new_initial_state(), Busy(rng)
    while state.go == NONE:
        state.apply_action(rng.choice(state.legal_actions()))
    state = equip(state, rng)
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            state.apply_action(state.sample_chance(rng))
        else:
            state.apply_action(bot.choose(state.perspective(state.actor)))


@pytest.mark.parametrize("seed", range(20))
def test_the_legal_acts_and_open_plans_are_those_that_plans_for_gives(seed):
    for s in states(seed):
        if isinstance(s.stack[-1], Round) and not s.crew[s.go].pod:
            found = [(act, plans_for(s, s.go, act)) for act in acts_of(s, s.go)]
            assert legal_acts(s, s.go) == [act for act, it in found if not isinstance(it, str)]
        if s.plans_left:
            assert open_plans(s) == open_plans(s.clone())


@pytest.mark.parametrize("size", [0, 1, 2, 3, 8, 33])
def test_the_shuffle_is_the_standard_one(size):
    ours, standard, expected = Random(size), Random(size), list(range(size))
    standard.shuffle(expected)
    assert resample._shuffled(list(range(size))[::-1], ours) == expected
    assert ours.random() == standard.random()
