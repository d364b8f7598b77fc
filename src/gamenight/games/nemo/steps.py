"""The kinds of step, in the order of a game."""

from typing import Final

START: Final = 0
DEAL: Final = 1
TILE_DIE: Final = 2
MOVE_DIE: Final = 3
TILE: Final = 4
AT: Final = 5
DRAW: Final = 6
REMOVE: Final = 7
SWIM: Final = 8
OVER: Final = 9

NAMES: Final = (
    "start",
    "deal",
    "tile-die",
    "move-die",
    "tile",
    "at",
    "draw",
    "remove",
    "swim",
    "over",
)
