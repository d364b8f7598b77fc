"""What the players see. Nothing is secret, so every seat sees the same table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.core.engine.grid import OFF
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import pipes, position
from gamenight.games.nemo.steps import AT, DEAL, MOVE_DIE, NAMES, SWIM, TILE

if TYPE_CHECKING:
    from gamenight.games.nemo.rules import NemoState


def table(state: NemoState) -> Json:
    board, step = state.board, state.step
    names = board.grid.names
    return {
        "board": {
            "width": board.grid.width,
            "height": board.grid.height,
            "home": names[board.home],
            "starts": [names[space] for space in board.starts],
            "ocean": [name for space, name in enumerate(names) if not board.is_sewer[space]],
            "printed": {names[at]: pipes.name(board.printed[at]) for at in board.sewer},
            "tile_die": list(state.game.rules["tile_die"]),
            "move_die": list(state.game.rules["move_die"]),
        },
        "step": NAMES[step],
        "player": state.swimmer,
        **position.pieces(state),
        "water": state.water() if step > DEAL else [],
        "tile_die": state.tile_face if MOVE_DIE <= step <= SWIM else None,
        "move_die": state.move_face if TILE <= step <= SWIM else None,
        "to_lay": state.to_lay,
        "held": pipes.name(state.held) if step == AT else None,
        "laid": None if state.laid == OFF else names[state.laid],
    }
