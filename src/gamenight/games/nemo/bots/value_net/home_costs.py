"""Ways HOME on the default board, found for all spaces at once with a bit for each."""

from typing import Final

from gamenight.core.engine.grid import OFF
from gamenight.games.nemo.pipes import ALL, opposite
from gamenight.games.nemo.rules import NemoState

WIDTH: Final = 7
SEWER: Final = 56  # spaces; the rest are ocean
MEND: Final = 4  # steps that a gap costs
_WAIT: Final = 9  # steps that a gap costs under the other pawn

_ALL_SEWER: Final = (1 << SEWER) - 1
_WEST_EDGE: Final = sum(1 << space for space in range(0, SEWER, WIDTH))
_NOT_WEST: Final = _ALL_SEWER ^ _WEST_EDGE
_NOT_EAST: Final = _ALL_SEWER ^ _WEST_EDGE << WIDTH - 1
# [steps]: the spaces from which one step north leaves that many of ocean.
_SHORE: Final = [0] + [1 << 52 + aside | 1 << 52 - aside for aside in range(4)]
_NORTH_THEN_INWARD: Final = ((0, 1, 3, 2), (0, 3, 1, 2))


def is_east(space: int) -> bool:
    return space % WIDTH > WIDTH // 2


def steps_home(space: int) -> int:
    """The steps to HOME, with nothing in the way."""
    return abs(space % WIDTH - WIDTH // 2) + 9 - space // WIDTH


def open_sides(openings: list[int]) -> list[int]:
    """[side]: the spaces that are open to it."""
    north = east = south = west = 0
    for space in range(SEWER):
        if shape := openings[space]:
            north |= (shape & 1) << space
            east |= (shape >> 1 & 1) << space
            south |= (shape >> 2 & 1) << space
            west |= (shape >> 3) << space
    return [north, east, south, west]


class Way:
    """A cheapest way."""

    def __init__(self, cost: int) -> None:
        self.cost = cost
        self.steps = cost
        self.exit = 0  # the side by which it leaves the pawn
        self.crossings: list[tuple[int, int]] = []  # each sewer space, with the openings needed
        self.gaps: list[int] = []


class HomeCosts:
    """Floods out from HOME until it covers `wanted`. `blocked` has a bit for the other pawn."""

    def __init__(self, sides: list[int], wanted: int, mend: int = MEND, blocked: int = 0) -> None:
        to_north, to_east, to_south, to_west = self._sides = sides
        self._blocked = blocked
        # [_WAIT + cost]: the spaces within that cost of HOME, as they are, and once mended.
        whole, mended = [0] * (_WAIT + 2), [0] * (_WAIT + 2)
        cost, wet, shore = 1, 0, 0
        while wanted & ~wet:
            gaps = mended[-1 - mend]
            if blocked:
                gaps = gaps & ~blocked | mended[-1 - _WAIT] & blocked
            if cost < len(_SHORE):
                shore |= _SHORE[cost]
            north = (wet & to_south | gaps) >> WIDTH | shore
            south = (wet & to_north | gaps) << WIDTH & _ALL_SEWER
            east = ((wet & to_west | gaps) & _NOT_WEST) >> 1
            west = ((wet & to_east | gaps) & _NOT_EAST) << 1
            mended.append(north | south | east | west)
            wet = north & to_north | south & to_south | east & to_east | west & to_west
            whole.append(wet)
            cost += 1
        self._whole, self._mended = whole, mended

    def cost(self, space: int) -> int:
        """The cost for a pawn on a wanted space, or in the ocean."""
        cost = steps_home(space)
        while space < SEWER and not self._whole[_WAIT + cost] >> space & 1:
            cost += 1
        return cost

    def is_whole(self, space: int, entry: int, cost: int) -> bool:
        """Whether a pawn could swim in by that side, and be within that cost of HOME."""
        return bool((self._whole[_WAIT + cost] & self._sides[entry]) >> space & 1)

    def is_mendable(self, space: int, cost: int) -> bool:
        """Whether the right tile would put the space within that cost."""
        return bool(self._mended[_WAIT + cost] >> space & 1)

    def way(self, state: NemoState, pawn: int) -> Way:
        """A cheapest way. A tie goes to whole pipe, then to north, then to the middle."""
        cost, space, exits, entry = self.cost(pawn), pawn, state.openings[pawn], 0
        way = Way(cost)
        while space < SEWER:
            beyond = state.board.beyond[space]
            side, toll = self._step(beyond, is_east(space), exits, cost - 1)
            if entry:
                way.crossings.append((space, entry | 1 << side))
            else:
                way.exit = side
            space, entry, cost = beyond[side], 1 << opposite(side), cost - 1 - toll
            exits = ALL if toll else state.openings[space]
            if toll:
                way.steps -= toll
                way.gaps.append(space)
        return way

    def _step(self, beyond: list[int], east: bool, exits: int, left: int) -> tuple[int, int]:
        """The side by which to go on with that cost left, and what mending costs there."""
        side, toll = OFF, 0
        for out in _NORTH_THEN_INWARD[east]:
            to = beyond[out]
            if not exits >> out & 1 or to == OFF:
                continue
            if steps_home(to) <= left if to >= SEWER else self.is_whole(to, opposite(out), left):
                return out, 0
            mend = _WAIT if self._blocked >> to & 1 else MEND
            if side == OFF and self.is_mendable(to, left - mend):
                side, toll = out, mend
        return side, toll
