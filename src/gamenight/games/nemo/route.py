"""How far a pawn is from HOME, counting both the steps and the pipe that must be mended."""

from heapq import heappop, heappush
from typing import Final

from gamenight.core.grid import OFF
from gamenight.games.nemo.components import Board
from gamenight.games.nemo.pipes import opposite

MEND: Final = 4  # a tile takes about as long to come by as this many steps
_WAIT: Final = 9  # the same under a pawn, which must leave first
_FAR: Final = 9999


class Route:
    """The cheapest ways between a pawn and HOME.

    A gate is one side of a space, numbered `space * 4 + side`. What a space costs depends on the
    gates by which it is entered and left, so the searches run over gates.
    """

    def __init__(self, board: Board, openings: list[int], pawns: list[int], seat: int) -> None:
        self._board = board
        self._openings = openings
        self._pawns = pawns
        self._seat = seat
        self._before: dict[int, int] = {}
        self._from_pawn = self._search(pawns[seat], self._before)
        self._from_home: list[int] | None = None
        self._unmended: dict[int, int] = {}
        last = min(range(board.home * 4, board.home * 4 + 4), key=self._from_pawn.__getitem__)
        self.cost = 0 if pawns[seat] == board.home else self._from_pawn[last]
        self.spaces: set[int] = set()  # on one cheapest way
        while last in self._before:
            self.spaces.add(last // 4)
            last = self._before[last]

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
        home_costs, best = self._home_costs(), _FAR
        for entry in range(4):
            so_far = self._from_pawn[space * 4 + entry]
            for out in range(4):
                if out != entry:
                    mend = 0 if shape >> entry & shape >> out & 1 else MEND
                    best = min(best, so_far + mend + home_costs[space * 4 + out])
        return best

    def estimate(self, space: int, shape: int) -> int:
        """Nearly `exact`, and far quicker over many spaces and shapes."""
        through = self.through(space, shape)
        if through <= self.cost or space not in self.spaces:
            return min(through, self.cost)
        if space not in self._unmended:
            self._unmended[space] = self.exact(space, 0)
        return min(through, self._unmended[space])

    def exact(self, space: int, shape: int) -> int:
        """The cost if that space had that shape."""
        openings = self._openings.copy()
        openings[space] = shape
        return Route(self._board, openings, self._pawns, self._seat).cost

    def _home_costs(self) -> list[int]:
        """Pipes run both ways, so arriving at a gate from HOME costs what leaving by it does."""
        if self._from_home is None:
            self._from_home = self._search(self._board.home, {})
        return self._from_home

    def _search(self, start: int, before: dict[int, int]) -> list[int]:
        """The cost of arriving at each gate from outside its space."""
        board, openings = self._board, self._openings
        costs = [_FAR] * (board.grid.size * 4)
        queue: list[tuple[int, int, int]] = []
        for side, to in enumerate(board.beyond[start]):
            if to != OFF:
                cost = 1 if openings[start] >> side & 1 else 1 + _WAIT
                heappush(queue, (cost, to * 4 + opposite(side), OFF))
        while queue:
            cost, gate, previous = heappop(queue)
            if costs[gate] != _FAR:
                continue
            costs[gate] = cost
            before[gate] = previous
            space, entry = gate >> 2, gate & 3
            if space == board.home:
                continue
            shape = openings[space] if openings[space] >> entry & 1 else 0
            mend = _WAIT if space in self._pawns else MEND
            for side, to in enumerate(board.beyond[space]):
                onward = to * 4 + opposite(side)
                if to != OFF and side != entry and costs[onward] == _FAR:
                    heappush(queue, (cost + (1 if shape >> side & 1 else 1 + mend), onward, gate))
        return costs
