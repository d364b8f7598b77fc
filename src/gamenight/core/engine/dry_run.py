"""Testing a position from the middle of a go, where counting the pieces is not enough."""

from random import Random
from typing import Final

from gamenight.core.engine.narrator import numbered
from gamenight.core.engine.state import State
from gamenight.core.errors import GamenightError, require

_RUNS: Final = 30
_MOST_STEPS: Final = 5000


def dry_run(state: State) -> None:
    """Raise GamenightError unless random play finishes the go, and leaves a valid position."""
    try:
        for seed in range(_RUNS):
            _finish_go(state.clone(), Random(seed), shown=seed == 0)
    except Exception as error:
        raise GamenightError(
            "It is from the middle of a go, and play cannot go on from it."
            " Edit a position from the start of a go."
        ) from error


def _finish_go(state: State, rng: Random, shown: bool) -> None:
    for _ in range(_MOST_STEPS):
        if state.at_rest():
            break
        if shown:
            _show(state)
        state.play_out(rng, 1)
    require(state.at_rest(), "The go does not end.")
    loaded = state.game.state_from_position(state.position())
    require(loaded.current_player() == state.current_player(), "The wrong seat goes next.")


def _show(state: State) -> None:
    narrator, names = state.game.narrator(), numbered(state.game.players)
    for view in state.views():
        if view["asked"]:
            narrator.prompt(view, names)
