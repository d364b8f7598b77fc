"""The kinds of step, in the order of a game."""

from typing import Final

DOCK: Final = 0
STOCK: Final = 1
SPIN: Final = 2
ROLL: Final = 3
PICK: Final = 4
TO: Final = 5
STEAL: Final = 6
STOLEN: Final = 7
OVER: Final = 8

NAMES: Final = ("dock", "stock", "spin", "roll", "pick", "to", "steal", "stolen", "over")
