"""Finding Nemo as text, short enough to read to a child, and the terminal's picture."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.engine.grid import Grid
from gamenight.core.engine.narrator import Narrator, counted, joined
from gamenight.core.engine.outcome import Outcome
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import pipes

_SENTENCES: Final = {
    "start": "{who} starts on {space}.",
    "draw": "{who} draws a {tile} tile.",
    "lay": "{who} lays a {tile} tile on {space}.",
    "remove": "{who} removes the {tile} tile from {space}.",
    "no-tile": "{who} has no tile left to lay.",
    "no-removal": "There is no tile that {who} can remove.",
    "jammed": "Nobody can ever lay, remove or swim again, so the remaining turns go by.",
    "stay": "{who} stays put.",
}
_TILE_DIE: Final = {
    "0": "no tiles",
    "1": "lay a tile",
    "2": "lay 2 tiles",
    "X": "remove a tile",
    "1/X": "lay a tile, remove another",
}
_COMPASS: Final = {"N": "north", "E": "east", "S": "south", "W": "west"}
_INKS: Final = {
    r"~+": "blue",
    r"\bH(OME)?\b": "bold bright_green",
    r"[║═╚╔╗╝╠╦╣╩╬]+": "bold yellow",
    r"[│─└┌┐┘├┬┤┴┼]+": "cyan",
    r"\((\d+|\+)\)": "bold reverse",
}
_LAID: Final = dict(zip(pipes.TURNED, "║═╚╔╗╝╠╦╣╩╬", strict=True))  # laid tiles have double lines
_CELLS: Final = (7, 5, 3)  # characters per space; the widest that fits the page is used
_MARGIN: Final = 4
_PAGE: Final = 79
_NOTE: Final = 24


class NemoNarrator(Narrator):
    def __init__(self, rules: Json) -> None:
        self._rules = rules

    def bot_name(self, seat: int, pawn: str) -> str:
        return f"Robo-{pawn.title()}"

    def almanac(self) -> Json:
        return {key: self._rules[key] for key in ("tile_die", "move_die", "hand")}

    def sentence(self, event: Event, names: Sequence[str]) -> str:
        kind, data = event.kind, event.data
        who = names[data["seat"]]
        if kind in _SENTENCES:
            return _SENTENCES[kind].format_map({**data, "who": who})
        if kind == "roll":
            steps = data["move_die"]
            swim = f"swim up to {counted(steps, 'step')}" if steps else "no swimming"
            return f"{who} rolls: {_TILE_DIE[data['tile_die']]}, and {swim}."
        if kind == "stuck":
            why = "no pipe joins that space" if data["move_die"] else "the Move die shows 0"
            return f"{who} cannot swim: {why}."
        path = data["path"]
        goal = "HOME!" if data["home"] else f"{path[-1]}."
        return f"{who} swims {counted(len(path) - 1, 'step')} to {goal}"

    def prompt(self, view: Json, names: Sequence[str]) -> str:
        who, step = names[view["player"]], view["step"]
        if step == "start":
            return f"{who}, choose where to start."
        if step == "tile":
            which = "your second tile" if view["laid"] else "a tile to lay"
            return f"{who}, pick {which}."
        if step == "at":
            return f"{who}, where does the tile go?"
        if step == "remove":
            return f"{who}, take a tile off the board."
        return f"{who}, swim up to {counted(view['move_die'], 'step')}, or stay."

    def label(self, action: str, view: Json, names: Sequence[str]) -> str:
        verb, _, thing = action.partition(" ")
        if verb == "tile":
            shape = pipes.mask(thing)
            sides = joined([_COMPASS[side] for side in thing])
            tile = pipes.TILES[pipes.TILE_OF[shape]].capitalize()
            return f"{pipes.GLYPHS[shape]} {tile}, open {sides}"
        if verb == "swim" and thing == view["board"]["home"]:
            return "Swim HOME"
        return {
            "start": f"Start on {thing}",
            "at": f"Lay it on {thing}",
            "remove": f"Remove the tile on {thing}",
            "swim": f"Swim to {thing}",
            "stay": "Stay here",
        }[verb]

    def picture(self, view: Json, names: Sequence[str]) -> str:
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
        # The board nearly fills a terminal's height, so the notes go beside it if they fit.
        if left + max(map(len, notes)) <= _PAGE and len(notes) <= len(lines):
            above = [""] * (len(lines) - len(notes))
            lines = [
                line.ljust(left) + note for line, note in zip(lines, above + notes, strict=True)
            ]
        else:
            lines += ["", *filter(None, _notes(view, names, _PAGE))]
        return "\n".join(line.rstrip() for line in lines)

    def inks(self) -> dict[str, str]:
        return _INKS

    def result(self, outcome: Outcome, view: Json, names: Sequence[str]) -> str:
        if not outcome.winners:
            return super().result(outcome, view, names)
        return f"{names[outcome.winners[0]]} is the first to swim HOME, and wins!"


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
