"""How far a pawn is from HOME, counting both the steps and the pipe that must be mended."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from gamenight.core.engine.grid import OFF
from gamenight.games.nemo.components import Board
from gamenight.games.nemo.pipes import TILE_OF, opposite

MEND: Final = 4  # a tile takes about as long to come by as this many steps
_WAIT: Final = 9  # the cost of a gap under a pawn, which must leave first
_NO_TILE: Final = 30  # added where house rules leave no tile that fits
_FAR: Final = 9999
_GATES: Final = 4096  # more than any board has, so that a cost and a gate share one int

# The six ways across a space: two sides, and the openings that they need.
_CROSSINGS: Final = [(a, b, 1 << a | 1 << b) for a in range(4) for b in range(a)]


@lru_cache(maxsize=8)
def _surcharges(board: Board) -> list[int]:
    """[openings needed]: what mending costs beyond the usual."""
    shapes = [shape for shape, tile in TILE_OF.items() if board.tiles[tile]]
    return [0 if any(it & needs == needs for it in shapes) else _NO_TILE for needs in range(16)]


@lru_cache(maxsize=8)
def _links(board: Board) -> list[list[tuple[int, int]]]:
    """[gate]: each gate one step on, with the openings needed to cross to it. HOME has none."""
    return [
        [
            (to * 4 + opposite(side), 1 << entry | 1 << side)
            for side, to in enumerate(beyond)
            if to != OFF and side != entry and space != board.home
        ]
        for space, beyond in enumerate(board.beyond)
        for entry in range(4)
    ]


class Route:
    """The cheapest ways between a pawn and HOME.

    A gate is one side of a space, numbered `space * 4 + side`. What a space costs depends on the
    gates by which it is entered and left, so the searches run over gates.
    """

    def __init__(self, board: Board, openings: list[int], pawns: list[int], seat: int) -> None:
        self._board = board
        self._openings = openings
        self._pawn = pawns[seat]
        # The pawn's own space is free once it has left, so it sees the use of backing off.
        others = pawns[:seat] + pawns[seat + 1 :]
        self._mends = [_WAIT if space in others else MEND for space in range(board.grid.size)]
        self._surcharges = _surcharges(board)
        before = [OFF] * (board.grid.size * 4)
        self._from_pawn = self._search(self._pawn, before)
        self._from_home: list[int] = []
        self._crossings: dict[int, list[tuple[int, int]]] = {}
        self._unmended: dict[int, int] = {}
        self.cost = 0 if self._pawn == board.home else self.cost_to(board.home)
        self.spaces: set[int] = set()  # on one cheapest way
        gate = self._from_pawn.index(self.cost_to(board.home), board.home * 4)
        while gate != OFF:
            self.spaces.add(gate // 4)
            gate = before[gate]

    def cost_to(self, space: int) -> int:
        return min(self._from_pawn[space * 4 : space * 4 + 4])

    def cost_from(self, space: int) -> int:
        """The cost if the pawn stood there."""
        if space == self._board.home:
            return 0
        costs, shape = self._home_costs(), self._openings[space]
        return min(
            costs[space * 4 + side] + (0 if shape >> side & 1 else _WAIT) for side in range(4)
        )

    def through(self, space: int, shape: int) -> int:
        """The cost by way of a space, if it had that shape."""
        if space not in self._crossings:
            come = self._from_pawn[space * 4 : space * 4 + 4]
            go = self._home_costs()[space * 4 : space * 4 + 4]
            self._crossings[space] = sorted(
                [(min(come[a] + go[b], come[b] + go[a]), needs) for a, b, needs in _CROSSINGS]
            )
        best = _FAR
        for cost, needs in self._crossings[space]:
            if cost >= best:
                break
            mended = cost if shape & needs == needs else cost + MEND + self._surcharges[needs]
            if mended < best:
                best = mended
        return best

    def cost_with(self, space: int, shape: int) -> int:
        """The cost if a space without a pawn had that shape."""
        through = self.through(space, shape)
        if through <= self.cost:
            return through
        if space not in self.spaces or not self._openings[space]:
            return self.cost
        if space not in self._unmended:
            openings = self._openings.copy()
            openings[space] = 0
            self._unmended[space] = self._detour(openings)
        return min(through, self._unmended[space])

    def _home_costs(self) -> list[int]:
        """Pipes run both ways, so arriving at a gate from HOME costs what leaving by it does."""
        if not self._from_home:
            self._from_home = self._search(self._board.home, [OFF] * len(self._from_pawn))
        return self._from_home

    def _first_steps(self, start: int) -> list[tuple[int, int]]:
        """The gates next to a space, with their costs."""
        return [
            (to * 4 + opposite(side), 1 if self._openings[start] >> side & 1 else 1 + _WAIT)
            for side, to in enumerate(self._board.beyond[start])
            if to != OFF
        ]

    def _search(self, start: int, before: list[int]) -> list[int]:
        """The cost of arriving at each gate from outside its space. Dijkstra's search."""
        links, mends, openings = _links(self._board), self._mends, self._openings
        costs = [_FAR] * len(links)
        queue: list[int] = []
        for gate, cost in self._first_steps(start):
            costs[gate] = cost
            heappush(queue, cost * _GATES + gate)
        while queue:
            nearest = heappop(queue)
            gate = nearest % _GATES
            if nearest // _GATES > costs[gate]:
                continue
            shape, swum = openings[gate >> 2], costs[gate] + 1
            for onward, needs in links[gate]:
                cost = swum
                if shape & needs != needs:
                    cost += mends[gate >> 2] + self._surcharges[needs]
                if cost < costs[onward]:
                    costs[onward] = cost
                    before[onward] = gate
                    heappush(queue, cost * _GATES + onward)
        return costs

    def _detour(self, openings: list[int]) -> int:
        """The cost on a board with less pipe. An A* search: no way costs less than it does now."""
        links, mends, from_home = _links(self._board), self._mends, self._home_costs()
        beyond, home, surcharges = self._board.beyond, self._board.home, self._surcharges
        done: set[int] = set()
        queue: list[tuple[int, int, int]] = []
        steps = self._first_steps(self._pawn)
        while True:
            for gate, cost in steps:
                # From HOME, the same step arrives at the facing gate.
                left = from_home[beyond[gate >> 2][gate & 3] * 4 + opposite(gate & 3)] - 1
                heappush(queue, (cost + left, -cost, gate))
            while queue[0][2] in done:
                heappop(queue)
            _, spent, gate = heappop(queue)
            if gate >> 2 == home:
                return -spent
            done.add(gate)
            shape, mend = openings[gate >> 2], mends[gate >> 2]
            steps = [
                (onward, 1 - spent + (0 if shape & needs == needs else mend + surcharges[needs]))
                for onward, needs in links[gate]
            ]
