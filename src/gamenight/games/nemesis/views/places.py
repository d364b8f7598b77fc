"""Names for rooms by where they lie, with the ship's nose at the left."""

from typing import Final

from gamenight.games.nemesis.engine.ship import Ship

# Each with where it ends on the board's drawing.
_ROWS: Final = {"top": 175, "upper": 400, "centre": 480, "lower": 705, "bottom": 900}
_COLUMNS: Final = {"bow": 350, "forward": 620, "midships": 820, "aft": 1000, "stern": 1400}


def place(ship: Ship, room: int) -> str:
    """Such as "upper aft". No two face-down rooms of a board share one."""
    x, y = ship.place[room]
    row = next(name for name, end in _ROWS.items() if y < end)
    column = next(name for name, end in _COLUMNS.items() if x < end)
    return f"{row} {column}"
