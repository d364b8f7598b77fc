"""The cheapest way HOME from every space at once, quickly enough for a search.

Like `route.py` it counts steps and gaps, but one search serves every pawn.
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


class _Masks:
    """Bit masks for one board, computed once."""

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
def _masks(board: Board) -> _Masks:
    return _Masks(board)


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


class Distances:
    """Costs to HOME in one layout. The flood goes only as far as the spaces asked about."""

    def __init__(self, masks: _Masks, packed: int, taken: int) -> None:
        size, home = masks.board.grid.size, 1 << masks.board.home
        self._masks = masks
        self._open = [packed >> side * size & masks.everywhere for side in range(4)]
        # By cost: the spaces first reached through an opening of their own, and those first
        # touched from the north or south, and from the east or west.
        self._joined = [home]
        self._vertical = [0]
        self._lateral = [0]
        self._all_joined = home
        self._all_vertical = self._all_lateral = home if taken == OFF else home | 1 << taken
        self._idle = 0
        self._ways: dict[int, Way] = {}

    def cost(self, space: int) -> int:
        """The cost to HOME for a pawn on that space."""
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
        masks, joined, vertical, lateral = self._masks, self._joined, self._vertical, self._lateral
        north, east, south, west = self._open
        width, everywhere = masks.board.grid.width, masks.everywhere
        not_east, not_west = masks.not_east, masks.not_west
        passes = everywhere if masks.can_pass else 0
        turns = everywhere if masks.can_turn else 0
        all_joined, all_vertical, all_lateral = (
            self._all_joined,
            self._all_vertical,
            self._all_lateral,
        )
        idle, front = self._idle, joined[-1]
        while idle <= MEND and not all_joined & goal:
            along, across = (
                (vertical[-1 - MEND], lateral[-1 - MEND]) if len(joined) > MEND else (0, 0)
            )
            up_down, sideways = along & passes | across & turns, across & passes | along & turns
            up = (front & north | up_down) << width & everywhere
            down = (front & south | up_down) >> width
            right = ((front & east | sideways) & not_east) << 1
            left = ((front & west | sideways) & not_west) >> 1
            front = (up & south | down & north | right & west | left & east) & ~all_joined
            along, across = (up | down) & ~all_vertical, (right | left) & ~all_lateral
            joined.append(front)
            vertical.append(along)
            lateral.append(across)
            all_joined |= front
            all_vertical |= along
            all_lateral |= across
            idle = 0 if front or along or across else idle + 1
        self._all_joined, self._all_vertical, self._all_lateral = (
            all_joined,
            all_vertical,
            all_lateral,
        )
        self._idle = idle

    def _trace(self, space: int) -> Way:
        """Follows the flood back. Of equal ways, it takes the one whose first gap is latest."""
        board, cost = self._masks.board, self.cost(space)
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
        beyond, joined = self._masks.board.beyond[space], self._joined[cost]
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
        can_pass, can_turn, sides = self._masks.can_pass, self._masks.can_turn, 0
        if self._vertical[cost] >> space & 1 and (can_turn if heading & 1 else can_pass):
            sides |= _NORTH_SOUTH
        if self._lateral[cost] >> space & 1 and (can_pass if heading & 1 else can_turn):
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


class Layouts:
    """Makes layouts, and caches their distances for one decision."""

    def __init__(self, board: Board) -> None:
        self._masks = _masks(board)
        self._cache: dict[tuple[int, int], Distances] = {}

    def layout(self, state: NemoState) -> Layout:
        openings, spread = state.openings.copy(), self._masks.spread
        unders = [
            state.under(at) if stack else openings[at] for at, stack in enumerate(state.stacks)
        ]
        packed = sum([spread[shape] << space for space, shape in enumerate(openings)])
        hands = [state.hand(seat) for seat in range(state.game.players)]
        return Layout(openings, unders, packed, hands)

    def vary(
        self, layout: Layout, space: int, top: int, under: int, hands: list[list[int]]
    ) -> Layout:
        openings, unders = layout.openings.copy(), layout.unders.copy()
        openings[space], unders[space] = top, under
        packed = layout.packed ^ self._masks.spread[layout.openings[space] ^ top] << space
        return Layout(openings, unders, packed, hands)

    def distances(self, layout: Layout, taken: int = OFF) -> Distances:
        """A space that is `taken` cannot be mended."""
        key = layout.packed, taken
        found = self._cache.get(key)
        if found is None:
            found = self._cache[key] = Distances(self._masks, layout.packed, taken)
        return found
