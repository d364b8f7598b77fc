"""The sewer, drawn in text: printed pipe in single lines, laid tiles in double."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Final

from gamenight.core.engine.grid import Grid
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import pipes

INKS: Final = {
    r"~+": "blue",
    r"\bH(OME)?\b": "bold bright_green",
    r"[║═╚╔╗╝╠╦╣╩╬]+": "bold yellow",
    r"[│─└┌┐┘├┬┤┴┼]+": "cyan",
    r"\((\d+|\+)\)": "bold reverse",
}
_LAID: Final = dict(zip(pipes.TURNED, "║═╚╔╗╝╠╦╣╩╬", strict=True))
_CELLS: Final = (7, 5, 3)  # letters to a space: the most with which the board fits the page
_MARGIN: Final = 4
_PAGE: Final = 79
_NOTE: Final = 24


def draw(view: Json, names: Sequence[str]) -> str:
    grid = Grid(view["board"]["width"], view["board"]["height"])
    cell = next(it for it in _CELLS if _MARGIN + it * grid.width <= _PAGE)
    lines: list[str] = []
    for row in reversed(range(grid.height)):
        spaces = grid.names[row * grid.width : (row + 1) * grid.width]
        if row + 1 < grid.height:
            lines.append("    " + "".join(_joint(view, grid, space, cell) for space in spaces))
        lines.append(f"{row + 1:>3} " + "".join(_cell(view, space, cell) for space in spaces))
    lines.append("    " + "".join(name[0].center(cell) for name in grid.names[: grid.width]))
    notes, left = _notes(view, names, _NOTE), len(lines[-1]) + 2
    # The board alone nearly fills a terminal's height, so the notes go beside it if they fit.
    if left + max(map(len, notes)) <= _PAGE and len(notes) <= len(lines):
        above = [""] * (len(lines) - len(notes))
        lines = [line.ljust(left) + note for line, note in zip(lines, above + notes, strict=True)]
    else:
        lines += ["", *filter(None, _notes(view, names, _PAGE))]
    return "\n".join(line.rstrip() for line in lines)


def _notes(view: Json, names: Sequence[str], width: int) -> list[str]:
    notes = []
    for seat, hand in enumerate(view["hands"]):
        where = f" on {view['pawns'][seat]}" if seat < len(view["pawns"]) else ""
        notes.append(f"({seat + 1}) {names[seat]}{where}")
        notes += [f"    {line}" for line in wrap(", ".join(hand) or "no tiles", width - 4)]
    notes += ["", f"Tiles in the box: {sum(view['box'].values())}"]
    if high := [f"{space}×{len(it)}" for space, it in view["stacks"].items() if len(it) > 1]:
        notes += wrap(f"Stacks: {' '.join(high)}", width, subsequent_indent="    ")
    if view["move_die"] is not None:
        notes += ["", f"Tile die: {view['tile_die']}", f"Move die: {view['move_die']}"]
    if view["held"]:
        notes.append(f"To lay: {_LAID[pipes.mask(view['held'])]} {view['held']}")
    return notes


def _shape(view: Json, space: str) -> str:
    stack = view["stacks"].get(space)
    shape: str = stack[-1] if stack else view["board"]["printed"].get(space, pipes.SIDES)
    return shape


def _cell(view: Json, space: str, cell: int) -> str:
    """Arms reach the cell's edges, so pipes that join look joined."""
    pawns = "".join(str(seat + 1) for seat, at in enumerate(view["pawns"]) if at == space)
    middle = f"({pawns})" if pawns else ""
    middle = middle if len(middle) <= cell else "(+)"  # the notes say who is there
    home = "HOME" if cell >= len("HOME") else "H"
    if space in view["board"]["ocean"]:
        return (middle or (home if space == view["board"]["home"] else "")).center(cell, "~")
    shape, laid = _shape(view, space), space in view["stacks"]
    glyphs = _LAID if laid else pipes.GLYPHS
    middle = middle or glyphs.get(pipes.mask(shape), "S" if shape else "·")
    arm, left = glyphs[pipes.mask("EW")], (cell - len(middle)) // 2
    west = (arm if "W" in shape else " ") * left
    return (west + middle).ljust(cell, arm if "E" in shape else " ")


def _joint(view: Json, grid: Grid, space: str, cell: int) -> str:
    """Between a space and the one north of it: a whole pipe, half of one, or none."""
    above = grid.names[grid.numbers[space] + grid.width]
    if space in view["board"]["ocean"] and above in view["board"]["ocean"]:
        return "~" * cell
    up, down = "N" in _shape(view, space), "S" in _shape(view, above)
    if up and down:
        return "│".center(cell)
    spills = down and above not in view["board"]["ocean"]
    return ("╷" if up else "╵" if spills else " ").center(cell)
