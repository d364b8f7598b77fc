"""The cheapest way HOME from every space at once, quickly enough for a search.

Like `route.py` it counts steps and gaps, but one chart serves every pawn that meets the same pipes.
A set of spaces is an int with a bit for each, and the flood advances whole sets at a time.
"""

from functools import lru_cache
from typing import Final

from gamenight.core.engine.grid import OFF
from gamenight.games.nemo.components import Board
from gamenight.games.nemo.pipes import mask
from gamenight.games.nemo.rules import NemoState

MEND: Final = 3  # steps that a gap is reckoned to cost
LOST: Final = 9999  # the cost where no tile of this game can make a way

_NORTH_SOUTH: Final = mask("NS")
_EAST_WEST: Final = mask("EW")


class _Plumbing:
    """What the flood needs to know of a board."""

    def __init__(self, board: Board) -> None:
        size, width = board.grid.size, board.grid.width
        self.board = board
        # [shape]: its bits in a packed layout, for the first space.
        self.spread = [
            sum(1 << side * size for side in range(4) if it >> side & 1) for it in range(16)
        ]
        self.everywhere = (1 << size) - 1
        self.not_west = sum(1 << space for space in range(size) if space % width)
        self.not_east = self.not_west >> 1
        straights, bends, tees, crosses = board.tiles
        self.can_pass = bool(straights + tees + crosses)
        self.can_turn = bool(bends + tees + crosses)


@lru_cache(maxsize=8)
def _plumbing(board: Board) -> _Plumbing:
    return _Plumbing(board)


class Layout:
    """Where the tiles are. It is never changed, and is much cheaper to vary than a state."""

    def __init__(
        self, openings: list[int], unders: list[int], packed: int, hands: list[list[int]]
    ) -> None:
        self.openings = openings
        self.unders = unders  # what a removal would leave
        self.packed = packed  # the set of spaces open to the north, then those to the east …
        self.hands = hands


class Way:
    """One cheapest way from a space to HOME."""

    def __init__(self, cost: int) -> None:
        self.cost = cost
        self.steps = 0
        # Each sewer space to cross: the space, the opening to enter by, and both that are needed.
        self.crossings: list[tuple[int, int, int]] = []
        self.gaps: list[int] = []  # the steps to each space that must be mended, nearest first


class Chart:
    """Floods out from HOME only as far as it is asked to."""

    def __init__(self, plumbing: _Plumbing, packed: int, taken: int) -> None:
        size, home = plumbing.board.grid.size, 1 << plumbing.board.home
        self._plumbing = plumbing
        self._open = [packed >> side * size & plumbing.everywhere for side in range(4)]
        # By cost: the spaces first reached through an opening of their own, and those first
        # touched from the north or south, and from the east or west.
        self._joined = [home]
        self._upright = [0]
        self._level = [0]
        self._all_joined = home
        self._all_upright = self._all_level = home if taken == OFF else home | 1 << taken
        self._idle = 0
        self._ways: dict[int, Way] = {}

    def cost(self, space: int) -> int:
        """For a pawn that stands there."""
        bit = 1 << space
        if not self._all_joined & bit:
            self._flood(bit)
            return len(self._joined) - 1 if self._all_joined & bit else LOST
        cost = 0
        while not self._joined[cost] & bit:
            cost += 1
        return cost

    def way(self, space: int) -> Way:
        way = self._ways.get(space)
        if way is None:
            way = self._ways[space] = self._trace(space)
        return way

    def _flood(self, goal: int) -> None:
        plumbing, joined, upright, level = self._plumbing, self._joined, self._upright, self._level
        north, east, south, west = self._open
        width, everywhere = plumbing.board.grid.width, plumbing.everywhere
        not_east, not_west = plumbing.not_east, plumbing.not_west
        passes = everywhere if plumbing.can_pass else 0
        turns = everywhere if plumbing.can_turn else 0
        all_joined, all_upright, all_level = self._all_joined, self._all_upright, self._all_level
        idle, front = self._idle, joined[-1]
        while idle <= MEND and not all_joined & goal:
            along, across = (upright[-1 - MEND], level[-1 - MEND]) if len(joined) > MEND else (0, 0)
            up_down, sideways = along & passes | across & turns, across & passes | along & turns
            up = (front & north | up_down) << width & everywhere
            down = (front & south | up_down) >> width
            right = ((front & east | sideways) & not_east) << 1
            left = ((front & west | sideways) & not_west) >> 1
            front = (up & south | down & north | right & west | left & east) & ~all_joined
            along, across = (up | down) & ~all_upright, (right | left) & ~all_level
            joined.append(front)
            upright.append(along)
            level.append(across)
            all_joined |= front
            all_upright |= along
            all_level |= across
            idle = 0 if front or along or across else idle + 1
        self._all_joined, self._all_upright, self._all_level = all_joined, all_upright, all_level
        self._idle = idle

    def _trace(self, space: int) -> Way:
        """Of equal ways, the one whose first gap comes latest."""
        board, cost = self._plumbing.board, self.cost(space)
        way = Way(cost)
        if cost == LOST:
            way.steps = LOST
            return way
        entry, sides = 0, self._shape(space)
        while cost:
            cost -= 1
            side, to, is_gap = self._onward(space, sides, cost)
            if entry and board.is_sewer[space]:
                way.crossings.append((space, entry, entry | 1 << side))
            way.steps += 1
            space, entry = to, 1 << (side ^ 2)
            if is_gap:
                way.gaps.append(way.steps)
                cost -= MEND
                sides = self._mended(space, side, cost)
            else:
                sides = self._shape(space)
        return way

    def _onward(self, space: int, sides: int, cost: int) -> tuple[int, int, bool]:
        """A step by one of `sides` that leaves `cost`: the side, the space, and if it is a gap."""
        beyond, joined = self._plumbing.board.beyond[space], self._joined[cost]
        for side in range(4):
            to = beyond[side]
            if sides >> side & 1 and to != OFF and (joined & self._open[side ^ 2]) >> to & 1:
                return side, to, False
        for side in range(4):
            to = beyond[side]
            if sides >> side & 1 and to != OFF and self._mended(to, side, cost - MEND):
                return side, to, True
        raise AssertionError("The flood came from somewhere.")

    def _mended(self, space: int, heading: int, cost: int) -> int:
        """The sides by which a gap, entered on that heading, could be left at that cost."""
        plumbing, sides = self._plumbing, 0
        if self._upright[cost] >> space & 1 and (
            plumbing.can_turn if heading & 1 else plumbing.can_pass
        ):
            sides |= _NORTH_SOUTH
        if self._level[cost] >> space & 1 and (
            plumbing.can_pass if heading & 1 else plumbing.can_turn
        ):
            sides |= _EAST_WEST
        return sides

    def _shape(self, space: int) -> int:
        north, east, south, west = self._open
        return (
            north >> space & 1
            | (east >> space & 1) << 1
            | (south >> space & 1) << 2
            | (west >> space & 1) << 3
        )


class Atlas:
    """Makes layouts, and keeps their charts for the length of one decision."""

    def __init__(self, board: Board) -> None:
        self._plumbing = _plumbing(board)
        self._charts: dict[tuple[int, int], Chart] = {}

    def layout(self, state: NemoState) -> Layout:
        openings, spread = state.openings.copy(), self._plumbing.spread
        unders = [
            state.under(at) if stack else openings[at] for at, stack in enumerate(state.stacks)
        ]
        packed = sum([spread[shape] << space for space, shape in enumerate(openings)])
        return Layout(
            openings, unders, packed, [state.hand(it) for it in range(state.game.players)]
        )

    def vary(
        self, layout: Layout, space: int, top: int, under: int, hands: list[list[int]]
    ) -> Layout:
        openings, unders = layout.openings.copy(), layout.unders.copy()
        openings[space], unders[space] = top, under
        packed = layout.packed ^ self._plumbing.spread[layout.openings[space] ^ top] << space
        return Layout(openings, unders, packed, hands)

    def chart(self, layout: Layout, taken: int = OFF) -> Chart:
        """A space that is `taken` cannot be mended."""
        chart = self._charts.get((layout.packed, taken))
        if chart is None:
            chart = self._charts[layout.packed, taken] = Chart(self._plumbing, layout.packed, taken)
        return chart
