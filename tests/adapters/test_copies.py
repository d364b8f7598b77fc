"""Copies of an environment roll alike only if it was seeded."""

import copy
import pickle

import numpy as np
import pytest

from gamenight.adapters import gymnasium, pettingzoo

copiers = pytest.mark.parametrize(
    "copier", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)
makers = pytest.mark.parametrize("env", [gymnasium.env, pettingzoo.env], ids=["gym", "zoo"])


def pond(table):
    """Takes the docks, so that the fish are dealt: in one of over 10**11 ways."""
    state = table.unwrapped.game_state
    while not state.turn:
        table.step(state.legal_actions()[0])
    return state.position()["piles"]


def next_pond(table):
    table.reset()
    return pond(table)


@copiers
@makers
def test_unseeded_copies_roll_their_own_dice(env, copier):
    table = env("fishy")
    assert next_pond(copier(table)) != next_pond(copier(table))
    table.reset()
    assert next_pond(copier(table)) != next_pond(copier(table))
    assert pond(copier(table)) != pond(table)


@copiers
@makers
def test_seeded_copies_roll_alike_in_later_episodes_too(env, copier):
    table = env("fishy")
    table.reset(seed=0)
    table.reset()
    twin = copier(table)
    assert (pond(twin), next_pond(twin)) == (pond(table), next_pond(table))


def test_a_generator_of_ones_own_counts_as_a_seed():
    table = gymnasium.env("fishy")
    table.np_random = np.random.default_rng(1)
    assert next_pond(copy.deepcopy(table)) == next_pond(table)


def test_the_bots_of_unseeded_copies_draw_their_own_lots():
    table = gymnasium.env("fishy", opponents="random")
    table.reset()
    assert copy.deepcopy(table)._bots[1].rng.random() != table._bots[1].rng.random()


@makers
def test_with_no_render_mode_it_warns_and_returns_nothing(env, capsys):
    table = env("fishy")
    table.reset(seed=1)
    with pytest.warns(UserWarning, match="render_mode"):
        assert table.render() is None
    assert not capsys.readouterr().out
