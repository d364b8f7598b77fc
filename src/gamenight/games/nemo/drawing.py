"""A board drawn as text: how it may be typed, and what can be wrong with it."""

import re
from collections import Counter
from typing import Final

from gamenight.core.errors import quote
from gamenight.core.house_rules import demand, fault
from gamenight.games.nemo import pipes

LONGEST_SIDE: Final = 20
# The key that may be typed for each glyph. A tee's points where its branch goes.
KEYS: Final = dict(zip("│─└┌┐┘├┬┤┴┼", "|-LF7J>v<^+", strict=True))
_GLYPHS: Final = str.maketrans({key.upper(): glyph for glyph, key in KEYS.items()})
_REMARK: Final = re.compile(r"(^|\s)#\s*\w\w")


def rows_of(drawing: str) -> list[str]:
    """North first."""
    return drawing.split()


def place(row: int, column: int) -> str:
    return f"row {row + 1}, column {column + 1}"


def tidy(drawing: str) -> str:
    """One spelling for a board, however it was indented, spaced out or typed."""
    lines = [line.strip() for line in drawing.splitlines() if line.strip()]
    for number, line in enumerate(lines):
        complaint = f"Row {number + 1} of the board has a remark. Move it above the board."
        demand(not _REMARK.search(line), complaint, f"board.{number}")
    rows = rows_of(drawing)
    if len(lines) > 1 and all(len(row) == 1 for row in rows):
        rows = ["".join(line.split()) for line in lines]
    elif len(lines) > 1 and len({len(row) for row in rows}) > 1:
        for number, line in enumerate(lines):
            column = len(line.split()[0])
            complaint = f"The board has a blank at {place(number, column)}. Draw a gap as a dot."
            demand(column == len(line), complaint, f"board.{number}")
    return "".join(f"{row}\n" for row in rows).upper().translate(_GLYPHS)


def check(drawing: str, players: int) -> None:
    rows = rows_of(drawing)
    for number, row in enumerate(rows):
        for column, glyph in enumerate(row):
            if glyph not in pipes.PRINTED:
                raise fault(
                    f"The board has {quote(glyph)} at {place(number, column)}."
                    f" Draw with {' '.join(pipes.PRINTED)}"
                    f" or, in a file, type the pipes as {' '.join(KEYS.values())}",
                    f"board.{number}",
                )
    _check_shape(rows)
    homes = [(y, x) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "H"]
    demand(homes, "The board has no HOME. Draw one H.", "board")
    if len(homes) > 1:
        y, x = homes[1]
        raise fault(f"The board has a second H at {place(y, x)}. Keep one HOME.", f"board.{y}")
    starts = drawing.count("S")
    complaint = f"The board needs an S for each of {players} players, and has {starts}."
    demand(starts >= players, complaint, "board")
    sewer = sum(glyph not in "~H" for row in rows for glyph in row)
    complaint = "The board needs more sewer spaces than there are players. Add a dot or a pipe."
    demand(sewer > players, complaint, "board")


def _check_shape(rows: list[str]) -> None:
    # The commonest width, so that a slip in the first row is not blamed on the second.
    width = Counter([len(row) for row in rows]).most_common(1)[0][0] if rows else 0
    for number, row in enumerate(rows):
        if len(row) != width:
            fix = "Fill it from" if len(row) < width else "Cut it from"
            raise fault(
                f"Row {number + 1} of the board has {len(row)} spaces, where others have {width}."
                f" {fix} column {min(len(row), width) + 1}, or wherever the slip is.",
                f"board.{number}",
            )
    demand(
        max(width, len(rows)) <= LONGEST_SIDE,
        f"The board is {width} wide and {len(rows)} high."
        f" It may be up to {LONGEST_SIDE} spaces each way.",
        f"board.{LONGEST_SIDE}" if len(rows) > LONGEST_SIDE else "board",
    )
