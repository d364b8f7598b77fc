"""Each quick way to an answer agrees with the plain one."""

from random import Random

import pytest

from benchmarks.soak.tables import Busy, Setup, equip
from gamenight import load
from gamenight.games.nemesis.engine import piles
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
            for act in acts_of(s, s.go):
                if (effect := s.rules.acts[act].effect) is not None:
                    assert effect.has_plan(s, s.go) != isinstance(effect.plans(s, s.go), str)
        if s.plans_left:
            assert open_plans(s) == open_plans(s.clone())


def test_the_quick_ways_with_a_pile_agree_with_the_plain_ones():
    rng, verb = Random(1), list(range(500, 506))
    for _ in range(300):
        pile, piece = tuple(sorted(rng.choices(range(6), k=rng.randrange(7)))), rng.randrange(6)
        assert piles.plus_one(pile, piece) == piles.plus(pile, piece)
        assert piles.minus_one(piles.plus(pile, piece), piece) == pile
        assert piles.copies_in(pile, piece) == pile.count(piece)
        assert piles.for_each(verb, pile) == [500 + it for it in pile]
        assert piles.for_each_kind(verb, pile) == sorted({500 + it for it in pile})
        assert piles.not_taken([4, 0, 2], [NONE, *pile]) == [
            it for it in (4, 0, 2) if it not in pile
        ]


@pytest.mark.parametrize("size", [0, 1, 2, 3, 8, 33])
def test_the_shuffle_is_the_standard_one(size):
    ours, standard, expected = Random(size), Random(size), list(range(size))
    standard.shuffle(expected)
    assert resample._shuffled(list(range(size))[::-1], ours) == expected
    assert ours.random() == standard.random()
