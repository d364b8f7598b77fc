"""The ship as a drawing: rooms on a grid, joined by their corridors."""

from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.ship import CORRIDORS, ENDS
from gamenight.games.nemesis.packs.base.boards import SHIPS
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import WIDTH
from gamenight.games.nemesis.text.terminal import markers

# Each corridor joins two rooms in one row or column, or diagonal neighbours.
_GRIDS: Final = {
    "basic": """
        .  .  5  10 13 19
        2  .  6  .  14 17
        1  3  7  11 .  20
        4  .  8  .  15 18
        .  .  9  12 16 21
    """,
    "alternative": """
        .  7  .  .  17 18 .
        1  4  10 .  14 .  .
        2  5  8  11 13 15 19
        3  6  12 .  16 .  .
        .  9  .  .  21 20 .
    """,
}
_ROW: Final = 3  # two lines of a room, and one for the corridors below it


def legend(naming: Naming) -> list[str]:
    letters = " ".join(naming.shown.letters.values())
    titles = ", ".join(naming.kinds[it].title for it in naming.shown.letters)
    return [
        "! noise  # closed door  x destroyed door  F fire  M malfunction  ? unexplored",
        f"@12 players 1 and 2  {letters} {titles}",
        *[f"* {it}" for it in markers.placed(naming)],
    ]


def marks(view: Json, corridor: str) -> str:
    signs = (("noise", "!"), ("closed", "#"), ("destroyed", "x"))
    return "".join([sign for key, sign in signs if corridor in view[key]])


class _Canvas:
    def __init__(self, grid: str) -> None:
        rows = [line.split() for line in grid.strip().splitlines()]
        columns = len(rows[0])
        self.wide = (WIDTH + 2) // columns - 2  # of a room, leaving a gap of two or three
        self.corners = {
            int(room): (column * (WIDTH - self.wide) // (columns - 1), row * _ROW)
            for row, rooms in enumerate(rows)
            for column, room in enumerate(rooms)
            if room != "."
        }
        self.lines = [" " * WIDTH] * (len(rows) * _ROW - 1)

    def write(self, x: int, y: int, text: str) -> None:
        self.lines[y] = self.lines[y][:x] + text + self.lines[y][x + len(text) :]

    def room(self, room: int, name: str, contents: str) -> None:
        (x, y), inner = self.corners[room], self.wide - 2
        if len(contents) > inner:
            contents = contents[: inner - 1] + "+"
        self.write(x, y, f"[{name[:inner]:<{inner}}]")
        self.write(x, y + 1, f"[{contents:<{inner}}]")

    def corridor(self, one: int, other: int, lower: bool, signs: str) -> None:
        (x, y), (far_x, far_y) = sorted([self.corners[one], self.corners[other]])
        if x == far_x:
            self.write(x + self.wide // 2, y + 2, signs or "│")
        elif y == far_y:
            self._across(x + self.wide, far_x, y + lower, signs)
        else:
            self._bend(x, y, far_x, far_y, signs)

    def _across(self, start: int, end: int, y: int, signs: str) -> None:
        self.write(start, y, signs.center(end - start, "─"))

    def _bend(self, x: int, y: int, far_x: int, far_y: int, signs: str) -> None:
        """Sideways from the outer room, then up or down into the one in the middle row."""
        from_left = far_y == 2 * _ROW
        outer, above = (y if from_left else far_y), min(y, far_y) < 2 * _ROW
        line = outer + above
        if from_left:
            turn = far_x + 2
            self._across(x + self.wide, turn, line, signs)
            self.write(turn, line, "┐" if above else "┘")
        else:
            turn = x + self.wide - 3
            self._across(turn + 1, far_x, line, signs)
            self.write(turn, line, "┌" if above else "└")
        self.write(turn, line + (1 if above else -1), "│")


def _contents(view: Json, room: int, naming: Naming) -> str:
    crew = [(seat, it) for seat, it in enumerate(view["crew"], 1) if it["status"] == "awake"]
    players = "".join([str(seat) for seat, it in crew if it["room"] == room])
    kinds = [naming.miniatures[name].name for name, lair in view["lairs"].items() if lair == room]
    intruders = "".join([naming.shown.letters[it] for it in kinds])
    hazards = "F" * (room in view["fire"]) + "M" * (room in view["malfunctions"])
    marked = "*" * bool(markers.of_room(view, room, naming))
    return " ".join([it for it in (marked + (players and f"@{players}"), intruders, hazards) if it])


def schematic(view: Json, naming: Naming) -> list[str]:
    board = view["options"]["board"]
    ship, canvas = SHIPS[board], _Canvas(_GRIDS[board])
    for door in ship.all_doors:
        (one, other), name = ENDS[door], CORRIDORS[door]
        canvas.corridor(one, other, name.endswith("b"), marks(view, name))
    for room in ship.rooms:
        tile = naming.rooms.get(view["tiles"].get(str(room)))
        name = (tile.abbreviation or tile.title) if tile else ""
        unexplored = "" if room in view["explored"] else "?"
        canvas.room(room, f"{room}{unexplored or ' '}{name}", _contents(view, room, naming))
    return [line.rstrip() for line in canvas.lines]
