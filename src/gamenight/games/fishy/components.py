"""The pond, its docks, the fish and the dice, with the id of every action."""

from typing import Final

from gamenight.core.engine.actions import Actions
from gamenight.core.engine.grid import OFF, Grid
from gamenight.core.jsontypes import Json

COLOURS: Final = ("blue", "yellow", "orange", "red")
SIDES: Final = ("south", "west", "north", "east")
HEADINGS: Final = {
    "north": (0, 1),
    "east": (1, 0),
    "south": (0, -1),
    "west": (-1, 0),
    "northeast": (1, 1),
    "southeast": (1, -1),
    "southwest": (-1, -1),
    "northwest": (-1, 1),
}


def spelt_out(heading: str) -> str:
    """A heading's full name, given its initials ("ne") or another spelling ("north-east")."""
    word = heading.replace("-", "").replace("_", "").replace(" ", "")
    sides = {side[0]: side for side in SIDES}
    from_initials = "".join([sides.get(letter, "?") for letter in word])
    return word if word in HEADINGS else from_initials if from_initials in HEADINGS else heading


def edge(grid: Grid, side: str) -> list[int]:
    east, north = HEADINGS[side]
    return [square for square in range(grid.size) if grid.beside(square, east, north) == OFF]


class Pond:
    """Tables computed once per game. An id is a verb's first id plus its object's number."""

    def __init__(self, rules: Json, players: int, actions: Actions) -> None:
        grid = self.grid = Grid(rules["pond"]["width"], rules["pond"]["height"])
        squares = range(grid.size)
        self.middle = grid.height // 2 * grid.width + grid.width // 2
        self.stock_order = [square for square in squares if square != self.middle]
        self.dock_squares = [self._dock_square(side, rules["docks"][side]) for side in SIDES]
        self.fish: list[int] = [rules["fish"][colour] for colour in COLOURS]
        self.points: list[int] = [rules["points"][colour] for colour in COLOURS]
        self.steal_on: int = rules["steal_on"]
        self.rolls: list[int] = sorted(rules["die"])
        self.faces = sorted(set(self.rolls))
        self.headings = [name for name in HEADINGS if name in rules["spinner"]]

        self.dock_id = actions.decision("dock", SIDES)
        self.pick_id = actions.decision("pick", grid.names)
        self.pass_id = actions.decision("pass")
        self.to_id = actions.decision("to", grid.names)
        self.land_id = actions.decision("to dock")
        self.steal_id = actions.decision("steal", range(1, players + 1))
        self.fish_id = actions.chance("fish", COLOURS)
        self.spin_id = actions.chance("crocodile", self.headings)
        self.roll_id = actions.chance("roll", self.faces)
        self.stolen_id = actions.chance("stolen", COLOURS)

        self.box = [self.fish_id + c for c, count in enumerate(self.fish) for _ in range(count)]
        self.spinner = sorted(self.spin_id + self.headings.index(h) for h in rules["spinner"])
        self.die = [self.roll_id + self.faces.index(roll) for roll in self.rolls]
        # [heading][square]: where the crocodile ends up.
        self.crocodile_to = [[self._crocodile_to(s, it) for s in squares] for it in self.headings]
        # [roll][square]: the `to` actions within reach. Nothing blocks a fish, so these are fixed.
        away = [[grid.distance(start, to) for to in squares] for start in squares]
        self.reach = {
            roll: [[self.to_id + to for to in squares if 0 < row[to] <= roll] for row in away]
            for roll in self.faces
        }

    def steps_to_dock(self, square: int, dock: int) -> int:
        """F9: the step onto the dock counts."""
        return self.grid.distance(square, self.dock_squares[dock]) + 1

    def path(self, start: int, end: int) -> list[str]:
        """One shortest path, with both ends, for the browser to animate."""
        width, way = self.grid.width, [start]
        while way[-1] != end:
            across = end % width - way[-1] % width
            ahead = (across or end - way[-1]) > 0
            way.append(way[-1] + (1 if across else width) * (1 if ahead else -1))
        return [self.grid.names[square] for square in way]

    def _dock_square(self, side: str, where: str) -> int:
        shore = edge(self.grid, side)
        return shore[len(shore) // 2] if where == "middle" else self.grid.numbers[where]

    def _crocodile_to(self, square: int, heading: str) -> int:
        east, north = HEADINGS[heading]
        to = self.grid.beside(square, east, north)
        return square if to == OFF else to
