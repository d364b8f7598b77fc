"""A state as JSON. The format is in docs/nemo.md; `schema.py` reads it back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.core.engine.grid import OFF
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import pipes
from gamenight.games.nemo.steps import AT, MOVE_DIE, NAMES, TILE

if TYPE_CHECKING:
    from gamenight.games.nemo.rules import NemoState


def pieces(state: NemoState) -> Json:
    names = state.board.grid.names
    hands = [state.hand(seat) for seat in range(state.game.players)]
    return {
        "pawns": [names[space] for space in state.pawns],
        "stacks": {
            names[space]: [pipes.name(shape) for shape in stack]
            for space, stack in enumerate(state.stacks)
            if stack
        },
        "hands": [
            [name for tile, name in enumerate(pipes.TILES) for _ in range(hand[tile])]
            for hand in hands
        ],
        "box": dict(zip(pipes.TILES, state.box, strict=True)),
    }


def dump(state: NemoState) -> Json:
    stored = {"turn": state.turn, **pieces(state)}
    if not state.at_rest():
        pending: Json = {"step": NAMES[state.step]}
        if state.step >= MOVE_DIE:
            pending["tile_die"] = state.tile_face
        if state.step >= TILE:
            pending["move_die"] = state.move_face
            pending["to_lay"] = state.to_lay
        if state.step == AT:
            pending["held"] = pipes.name(state.held)
        if state.laid != OFF:
            pending["laid"] = state.board.grid.names[state.laid]
        stored["pending"] = pending
    return stored
