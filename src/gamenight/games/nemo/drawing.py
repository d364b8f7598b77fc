"""A board drawn as text: how it may be typed, and what can be wrong with it."""

import re
from collections import Counter
from typing import Final

from gamenight.core.definition.components import Doubt, demand, demand_finished, fault
from gamenight.core.errors import quote
from gamenight.games.nemo import pipes

LONGEST_SIDE: Final = 20
# The key that may be typed for each glyph. A tee's points where its branch goes.
KEYS: Final = dict(zip("│─└┌┐┘├┬┤┴┼", "|-LF7J>v<^+", strict=True))
_GLYPHS: Final = str.maketrans(
    {
        **{spelt: glyph for glyph, key in KEYS.items() for spelt in (key.lower(), key.upper())},
        "h": "H",
        "s": "S",
        **dict(zip("║═╚╔╗╝╠╦╣╩╬┃━┗┏┓┛┣┳┫┻╋", [*KEYS] * 2, strict=True)),
        **dict(zip("╰╭╮╯", "└┌┐┘", strict=True)),
    }
)
# What people type that has no meaning here, by what it most likely stands for.
_LOOKALIKES: Final = {
    "I1!": "| for a straight",
    "_=": "- for a straight",
    "\u2014": "-- for two straights",  # as a tablet's keyboard joins them
    "T": "v for a tee whose branch goes south",
    "X": "+ for a cross",
    "R": "F for a bend",
    "O0,*": ". for a gap",
    "W": "~ for the ocean",
}
_ROW_NUMBER: Final = re.compile(r"[0-9]+\s+\S\S")
_REMARK: Final = re.compile(r"(^|\s)#\s*\w\w")


def rows_of(drawing: str) -> list[str]:
    """The board's rows, from north to south."""
    return drawing.split()


def place(row: int, column: int) -> str:
    return f"row {row + 1}, column {column + 1}"


def tidy(drawing: str) -> str:
    """One spelling for a board, however it was indented, spaced out or typed."""
    lines = [line.strip() for line in drawing.splitlines() if line.strip()]
    for number, line in enumerate(lines):
        complaint = f"Row {number + 1} of the board has a remark. Move it above the board."
        demand(not _REMARK.search(line), complaint, f"board.{number}")
        complaint = f"Row {number + 1} of the board spells out HOME or START. Draw just H or S."
        demand(not re.search("HOME|START", line.upper()), complaint, f"board.{number}")
    complaint = "The board's rows are numbered. Take out the numbers, and any row of letters."
    demand(sum(bool(_ROW_NUMBER.match(line)) for line in lines) < 2, complaint, "board.0")
    rows = _rows_in_line(lines[0]) if len(lines) == 1 else _rows_of_lines(lines)
    complaint = "The board is drawn as a table. Take out the | between its spaces."
    is_table = all(len(row) > 4 and len(row) % 2 and set(row[::2]) == {"|"} for row in rows)
    demand(not (rows and is_table), complaint, "board.0")
    return "".join(f"{row}\n" for row in rows).translate(_GLYPHS)


def _rows_in_line(line: str) -> list[str]:
    """Splits a board that is written on one line, with blanks between its rows."""
    rows = line.split()
    # A real board that is one space wide has nothing beyond HOME.
    is_spaced_out = all(len(row) == 1 for row in rows) and "H" in line[1:-1].upper()
    complaint = "The board is all on one line. Put each row on a line of its own."
    demand(not is_spaced_out, complaint, "board.0")
    return rows


def _rows_of_lines(lines: list[str]) -> list[str]:
    """Reads one row from each line. Blanks must be between all of its spaces, or none."""
    is_spaced_out = all(len(word) == 1 for line in lines for word in line.split())
    for number, line in enumerate(lines):
        blank = _skipped_space(line, lines) if is_spaced_out else re.search(r"\s", line)
        if blank:
            where = place(number, len("".join(line[: blank.start()].split())))
            complaint = f"The board has a blank at {where}. Draw a gap as a dot, and ocean as ~."
            raise fault(complaint, f"board.{number}")
    return ["".join(line.split()) for line in lines]


def _skipped_space(line: str, lines: list[str]) -> re.Match[str] | None:
    """Finds an empty cell of a spreadsheet, or a missing space where the columns line up."""
    if not re.search(r"\S\s\S", line):  # all of its spaces are far apart
        return None
    lines_up = len(line) == len(lines[0]) == len(lines[-1])
    return re.search(r"\t\t| {3}" if lines_up else r"\t\t", line)


def doubts(drawing: str) -> list[Doubt]:
    """Warnings about what may have been meant differently from how it is read."""
    return _small_ls(drawing) + _frame(rows_of(tidy(drawing)))


def _frame(rows: list[str]) -> list[Doubt]:
    if len(rows) < 3 or not all(row[0] == row[-1] == "│" for row in rows[1:-1]):
        return []
    if not all(re.fullmatch("[┌└┼]─+[┐┘┼]|│.+│", row) for row in (rows[0], rows[-1])):
        return []
    message = "The line around the board is read as pipe. If it is only a frame, take it out."
    return [Doubt(message, ("board.0",))]


def _small_ls(drawing: str) -> list[Doubt]:
    """A small l is read as the bend L, but looks like the straight |."""
    if "l" not in drawing:
        return []
    # `tidy` leaves a NUL alone, so that marks the place however the board is spaced.
    rows = rows_of(tidy(drawing.replace("l", "\0")))
    row = next(number for number, it in enumerate(rows) if "\0" in it)
    where, others = place(row, rows[row].index("\0")), drawing.count("l") - 1
    message = (
        f"The board has a small l at {where}{f', and {others} more' if others else ''}."
        " That is read as the bend └. Type | for a straight, or a capital L for the bend."
    )
    return [Doubt(message, (f"board.{row}",))]


def check(drawing: str, players: int) -> None:
    rows = rows_of(drawing)
    for number, row in enumerate(rows):
        for column, glyph in enumerate(row):
            if glyph not in pipes.PRINTED:
                where = place(number, column)
                complaint = f"The board has {quote(glyph)} at {where}. {_instead_of(glyph)}"
                raise fault(complaint, f"board.{number}")
    _check_shape(rows)
    homes = [(y, x) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "H"]
    demand_finished(homes, "The board has no HOME. Draw one H.", "board")
    if len(homes) > 1:
        y, x = homes[1]
        raise fault(f"The board has a second H at {place(y, x)}. Keep one HOME.", f"board.{y}")
    starts = drawing.count("S")
    complaint = f"The board needs an S for each of {players} players, and has {starts}."
    demand_finished(starts >= players, complaint, "board")
    sewer = sum(glyph not in "~H" for row in rows for glyph in row)
    complaint = "The board needs more sewer spaces than there are players. Add a dot or a pipe."
    demand_finished(sewer > players, complaint, "board")


def _instead_of(glyph: str) -> str:
    meant = [it for typed, it in _LOOKALIKES.items() if glyph.upper() in typed]
    return (
        f"{f'Did you mean {meant[0]}? ' if meant else ''}Draw with {' '.join(pipes.PRINTED)}"
        f" or, in a file, type the pipes as {' '.join(KEYS.values())}"
    )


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
