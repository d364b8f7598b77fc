"""The board, the tiles and the dice, with the id of every action."""

from typing import Final

from gamenight.core.engine.actions import Actions
from gamenight.core.engine.grid import OFF, Grid
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import pipes
from gamenight.games.nemo.drawing import rows_of

# P5: each face of the Tile die, as the tiles to lay and whether one is then removed.
TILE_FACES: Final = {
    "0": (0, False),
    "1": (1, False),
    "2": (2, False),
    "X": (0, True),
    "1/X": (1, True),
}


class Board:
    """Tables computed once per game. An id is a verb's first id plus its object's number."""

    def __init__(self, rules: Json, actions: Actions) -> None:
        rows = rows_of(rules["board"])
        drawn = "".join(reversed(rows))
        grid = self.grid = Grid(len(rows[0]), len(rows))
        spaces = range(grid.size)
        self.home = drawn.index("H")
        self.starts = [space for space in spaces if drawn[space] == "S"]
        self.sewer = [space for space in spaces if drawn[space] not in "~H"]
        self.is_sewer = [glyph not in "~H" for glyph in drawn]
        self.printed = [pipes.PRINTED[glyph] for glyph in drawn]
        # [space][side]: the space beyond, or OFF.
        self.beyond = [[grid.beside(at, x, y) for x, y in pipes.OFFSETS] for at in spaces]
        # [space]: each neighbour, with the openings that this space and it need to join.
        self.joints = [
            [(to, 1 << side, 1 << pipes.opposite(side)) for side, to in enumerate(row) if to != OFF]
            for row in self.beyond
        ]
        # [space][shape]: the neighbours that it opens on, with the opening that each then needs.
        # Nothing leads on from HOME.
        self.outlets = [
            [
                [(to, back) for to, out, back in joints if shape & out and space != self.home]
                for shape in range(pipes.ALL + 1)
            ]
            for space, joints in enumerate(self.joints)
        ]
        self.tiles: list[int] = [rules["tiles"][tile] for tile in pipes.TILES]
        self.hand: int = rules["hand"]
        self.tile_rolls: list[str] = rules["tile_die"]
        self.move_rolls: list[int] = rules["move_die"]
        self.tile_faces = [face for face in TILE_FACES if face in self.tile_rolls]
        self.lays = any(TILE_FACES[face][0] for face in self.tile_faces)
        self.removes = any(TILE_FACES[face][1] for face in self.tile_faces)
        self.move_faces = sorted(set(self.move_rolls))

        self.start_id = actions.decision("start", [grid.names[space] for space in self.starts])
        self.tile_id = actions.decision("tile", [pipes.name(shape) for shape in pipes.TURNED])
        self.at_id = actions.decision("at", grid.names)
        self.remove_id = actions.decision("remove", grid.names)
        self.swim_id = actions.decision("swim", grid.names)
        self.stay_id = actions.decision("stay")
        self.draw_id = actions.chance("draw", pipes.TILES)
        self.tile_die_id = actions.chance("tile-die", self.tile_faces)
        self.move_die_id = actions.chance("move-die", self.move_faces)

        self.at_sewer = [self.at_id + space for space in self.sewer]
        # [tile]: the `tile` actions that turn it.
        turned = list(enumerate(pipes.TURNED, self.tile_id))
        self.turnings = [
            [action for action, shape in turned if pipes.TILE_OF[shape] == tile]
            for tile in range(len(pipes.TILES))
        ]
        self.tile_die = sorted(self.tile_die_id + self.tile_faces.index(f) for f in self.tile_rolls)
        self.move_die = sorted(self.move_die_id + self.move_faces.index(f) for f in self.move_rolls)

    def flow(self, openings: list[int], start: int, steps: int) -> dict[int, int]:
        """P9: each space within `steps` of `start`, nearest first, with the space before it."""
        before = {start: OFF}
        front = [start]
        while front and steps:
            steps -= 1
            reached: list[int] = []
            for space in front:
                for to, back in self.outlets[space][openings[space]]:
                    if openings[to] & back and to not in before:
                        before[to] = space
                        reached.append(to)
            front = reached
        return before

    def is_joined(self, openings: list[int], space: int) -> bool:
        """Whether the space's pipe joins any neighbour's."""
        for to, back in self.outlets[space][openings[space]]:  # noqa: SIM110 (any() is slower)
            if openings[to] & back:
                return True
        return False

    def water(self, openings: list[int], start: int) -> list[str]:
        """The spaces that join `start`, however far, nearest first."""
        return [self.grid.names[space] for space in self.flow(openings, start, self.grid.size)]

    def path(self, flow: dict[int, int], end: int) -> list[str]:
        """The way to `end` in a result of `flow`, with both ends."""
        way = [end]
        while flow[way[-1]] != OFF:
            way.append(flow[way[-1]])
        return [self.grid.names[space] for space in reversed(way)]
