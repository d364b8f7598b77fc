"""The bots' measure of the way HOME: 1 for a step, and 4 more for a gap."""

from random import Random

import pytest

from gamenight.games.nemo import pipes
from gamenight.games.nemo.route import Route
from tests.games.nemo.sewer import only, sewer


def route(state, openings=None):
    return Route(state.board, openings or state.openings, state.pawns, 0)


@pytest.mark.parametrize(
    ("drawing", "pawns", "cost"),
    [
        ("H. │. │. SS", "a1 b1", 3),
        ("H. .. │. SS", "a1 b1", 3 + 4),
        ("H. ─. └. SS", "a1 b1", 3 + 4 + 4),
        ("H. └┐ ┌┘ SS", "a1 b1", 5),
        ("H ─ │ S S", "a2 a4", 3 + 9),  # a gap under a pawn must wait
        ("H │ │ S S", "a5 a1", 0),
    ],
)
def test_the_cost_of_the_way_home(drawing, pawns, cost):
    assert route(sewer(drawing, pawns).state).cost == cost


def test_a_gap_that_no_tile_of_the_game_fits_is_avoided():
    state = sewer("H. .. SS", "a1 b1", hand="", rules=only(tee=1)).state
    assert route(state).cost == 2 + 4
    state = sewer("H~ .. SS", "a1 b1", hand="", rules=only(bend=1)).state
    assert route(state).cost == 4 + 4 + 4  # two bends, in place of one straight


@pytest.mark.parametrize("seed", range(3))
def test_the_quick_cost_of_a_change_agrees_with_a_new_search(seed):
    rng, state = Random(seed), sewer(pawns="c1 f4").state
    for space in rng.sample(state.layable(), 20):
        state.openings[space] = rng.choice(pipes.TURNED)
    quick = route(state)
    for space in state.layable():
        for shape in rng.sample([0, *pipes.TURNED], 4 if space in quick.spaces else 1):
            changed = state.openings.copy()
            changed[space] = shape
            assert quick.cost_with(space, shape) == route(state, changed).cost
