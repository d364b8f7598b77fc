"""A position of the standard game for two, as features: rows of the network's first layer.

A change here outdates the network in `fitted.json`.
"""

from typing import Final

from gamenight.core.engine.grid import OFF
from gamenight.games.nemo.bots.value_net.home_costs import (
    MEND,
    SEWER,
    WIDTH,
    HomeCosts,
    Way,
    is_east,
    open_sides,
)
from gamenight.games.nemo.pipes import TURNED, opposite
from gamenight.games.nemo.rules import NemoState

# The first row of each group of features. Each pawn has these groups, the expert's first.
_COST: Final = 0
_LENGTH: Final = _COST + 36  # the way's steps, by its gaps
_GAPS: Final = _LENGTH + 16 * 5  # how far off the first gap is, by how far the second is
_PLACE: Final = _GAPS + 8 * 9
_FOOTING: Final = _PLACE + 40  # the pipe under it, by the side it leaves, by whether it is a tile
_AHEAD: Final = _FOOTING + 12 * 4 * 2  # for each space: how far off, by repair, by who shares it
_PIPE: Final = _AHEAD + 8 * 8 * 4  # for each space: which, by the shape needed, by if it is a gap
_FIT: Final = _PIPE + 32 * 6 * 2  # for each gap: which, by bend, by tiles that fit, by short hand
_TILES: Final = _FIT + 3 * 2 * 4 * 2
_CROSSES: Final = _TILES + 64
_DETOUR: Final = _CROSSES + 4  # what it costs that the other stands on its gap
_EXITS: Final = _DETOUR + 6  # for each other opening: which, by whether it joins, by where it leads
_CHOICE: Final = _EXITS + 4 * 2 * 3  # what a way with more gaps saves, by one with fewer
_PAWN_ROWS: Final = _CHOICE + 4 * 5
# The pawns share these.
_NEXT: Final = 2 * _PAWN_ROWS
_LEAD: Final = _NEXT + 2
_APART: Final = _LEAD + 25
_COLUMNS: Final = _APART + 9 * 9
_SPARE: Final = _COLUMNS + 4 * 7  # tiles that each could remove without harm to itself
_LAID: Final = _SPARE + 4 * 4 * 2  # for each tile not left behind: where, by its shape
ROWS: Final = _LAID + 32 * 11

_CHEAP: Final = 2  # other costs for a gap, which reveal what other ways there are
_DEAR: Final = 8
_LONGEST: Final = 16  # spaces of a way that are looked at
_NUMBERS: Final = [TURNED.index(shape) if shape in TURNED else len(TURNED) for shape in range(16)]

# The board is symmetrical, so the east is seen as the west.
_FOLDED: Final = [at // WIDTH * 4 + min(at % WIDTH, WIDTH - 1 - at % WIDTH) for at in range(70)]
_MIRRORED: Final = [_NUMBERS[it & 5 | (it & 2) << 2 | (it & 8) >> 2] for it in range(16)]
_SHAPE_AT: Final = [_MIRRORED if is_east(space) else _NUMBERS for space in range(SEWER)]


class Encoder:
    """Gives the features of one set of tiles, for pawns on any of the `stops`."""

    def __init__(self, state: NemoState, stops: list[int]) -> None:
        wanted = 0
        for space in state.pawns + stops:
            wanted |= 1 << space if space < SEWER else 0
        self._state = state
        self._wanted = wanted
        self._sides = open_sides(state.openings)
        self.costs = HomeCosts(self._sides, wanted)
        self._cheap = HomeCosts(self._sides, wanted, _CHEAP)
        self._dear = HomeCosts(self._sides, wanted, _DEAR)
        self._tiled = [action - state.board.remove_id for action in state.tiled]
        self._ways: dict[int, Way] = {}

    def costs_around(self, pawn: int) -> HomeCosts:
        """The costs for a rival, who must wait to mend a gap under that pawn."""
        return HomeCosts(self._sides, self._wanted, MEND, 1 << pawn)

    def features(self, seat: int, here: int, there: int, is_rival_next: bool) -> list[int]:
        """The features with the expert in `seat` and on `here`, and its rival on `there`."""
        mine, my_rows = self._choices(here, there)
        theirs, their_rows = self._choices(there, here)
        my_rows += self._pawn(seat, here, there, mine, theirs)
        their_rows += self._pawn(1 - seat, there, here, theirs, mine)
        shared = self._both(here, there, mine, theirs)
        return my_rows + [_PAWN_ROWS + it for it in their_rows] + [_NEXT + is_rival_next] + shared

    def _choices(self, here: int, there: int) -> tuple[Way, list[int]]:
        """A pawn's way, and the features for its other ways."""
        state, costs = self._state, self.costs
        if here not in self._ways:
            self._ways[here] = costs.way(state, here)
        way = self._ways[here]
        if here >= SEWER:
            return way, []
        shorter = way.steps + _CHEAP * len(way.gaps) - self._cheap.cost(here)
        sounder = way.steps + _DEAR * len(way.gaps) - self._dear.cost(here)
        features = [_CHOICE + min(shorter // 2, 3) * 5 + min(sounder // 2, 4)]
        left = way.cost - 1
        for side, to in enumerate(state.board.beyond[here]):
            if state.openings[here] >> side & 1 and OFF < to < SEWER and side != way.exit:
                if costs.is_whole(to, opposite(side), left) or costs.is_mendable(to, left - MEND):
                    slack = 0
                else:  # the costs of any two ways differ by an even number
                    slack = 1 if costs.is_mendable(to, left - MEND + 2) else 2
                joins = state.openings[to] >> opposite(side) & 1
                features.append(_EXITS + (_side_at(here, side) * 2 + joins) * 3 + slack)
        if there not in way.gaps:
            return way, features
        detour = self.costs_around(there).way(state, here)
        return detour, [*features, _DETOUR + min(detour.cost - way.cost, 5)]

    def _pawn(self, seat: int, here: int, there: int, way: Way, other: Way) -> list[int]:
        state, features = self._state, []
        straights, bends, tees, crosses = hand = state.hand(seat)
        is_short = sum(hand) < state.board.hand
        theirs: dict[int, tuple[int, int]] = {}
        for number, (space, needs) in enumerate(other.crossings[:_LONGEST]):
            theirs.setdefault(space, (number, needs))
        gaps: list[int] = []
        for number, (space, needs) in enumerate(way.crossings[:_LONGEST]):
            is_gap, shared = state.openings[space] & needs != needs, 0
            if space in theirs:
                their_number, their_needs = theirs[space]
                shared = 3 if their_needs != needs else 2 if their_number < number else 1
            if space in (here, there):
                repair = 5 + is_gap if space == there else 7
            else:
                repair = _repair(state, space, needs, is_gap)
            shape = _SHAPE_AT[space][needs] if needs & needs - 1 else 0
            features.append(_AHEAD + (min(number, 7) * 8 + repair) * 4 + shared)
            features.append(_PIPE + (_FOLDED[space] * 6 + shape) * 2 + is_gap)
            if is_gap:
                if len(gaps) < 3:
                    is_bend = needs not in (5, 10)
                    fitting = (bends if is_bend else straights) + tees + crosses
                    features.append(_FIT + ((len(gaps) * 2 + is_bend) * 4 + fitting) * 2 + is_short)
                gaps.append(number)
        first = min(gaps[0], 6) if gaps else 7
        second = min(gaps[1], 7) if len(gaps) > 1 else 8
        features += [
            _COST + min(way.cost, 35),
            _LENGTH + min(way.steps, 15) * 5 + min(len(gaps), 4),
            _GAPS + first * 9 + second,
            _PLACE + _FOLDED[here],
            _TILES + straights * 16 + bends * 4 + tees + crosses,
            _CROSSES + crosses,
        ]
        if here < SEWER:
            footing = _SHAPE_AT[here][state.openings[here]] * 4 + _side_at(here, way.exit)
            features.append(_FOOTING + footing * 2 + bool(state.stacks[here]))
        return features

    def _both(self, here: int, there: int, mine: Way, theirs: Way) -> list[int]:
        (y, x), (their_y, their_x) = divmod(here, WIDTH), divmod(there, WIDTH)
        if x > 3 or (x == 3 and their_x > 3):
            x, their_x = 6 - x, 6 - their_x
        loose = {space for space in self._tiled if space not in (here, there)}
        my_spare = len(loose - {it[0] for it in mine.crossings[:_LONGEST]})
        their_spare = len(loose - {it[0] for it in theirs.crossings[:_LONGEST]})
        behind, openings = (min(y, their_y) - 1) * WIDTH, self._state.openings
        return [
            _LEAD + _clamp(theirs.cost - mine.cost, 12),
            _APART + _clamp(their_x - x, 4) * 9 + _clamp(their_y - y, 4),
            _COLUMNS + x * 7 + their_x,
            _SPARE + (min(my_spare, 3) * 4 + min(their_spare, 3)) * 2 + bool(loose),
        ] + [
            _LAID + _FOLDED[space] * 11 + _SHAPE_AT[space][openings[space]]
            for space in self._tiled
            if space >= behind
        ]


def _repair(state: NemoState, space: int, needs: int, is_gap: bool) -> int:
    """0: printed pipe. 1: a gap. A tile whose removal 2: does nothing, 3: mends, 4: breaks."""
    if not state.stacks[space]:
        return int(is_gap)
    if state.under(space) & needs == needs:
        return 2 + is_gap
    return 1 if is_gap else 4


def _side_at(space: int, side: int) -> int:
    return opposite(side) if side & 1 and is_east(space) else side


def _clamp(number: int, most: int) -> int:
    return max(-most, min(most, number)) + most
