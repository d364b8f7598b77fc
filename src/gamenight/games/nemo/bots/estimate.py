"""Estimates who will be HOME first, from a weighted sum of each pawn's features."""

from functools import lru_cache
from math import sqrt
from typing import Final

from gamenight.bots.evaluator import softmax
from gamenight.games.nemo import pipes
from gamenight.games.nemo.bots.distances import Layout, Layouts, Way
from gamenight.games.nemo.components import TILE_FACES, Board

# What each feature adds to a pawn's strength: (if another plays next, if this pawn does).
# Fitted so as to rank the moves of a position as playing each of them out does.
_BASE: Final = (0.0, -0.72)
_TURN: Final = (-0.69, -0.66)  # each turn that it can expect to need, if nobody hinders it
_STRIDE: Final = (-0.54, -0.18)  # each average roll of its way's length
_GAP: Final = (-0.73, -0.51)
_SECOND_GAP: Final = (-0.16, -0.26)
_CROSSING: Final = (0.14, -0.08)  # each sewer space ahead
_FINISH: Final = (0.56, 2.56)  # times the chance that its next roll is enough
_WRONG_HAND: Final = (-0.76, -0.74)  # it holds no tile for its first gap
_DETOUR: Final = (-0.03, -0.29)  # each step of the way round a gap on which a rival stands
# These two, times the chance that a roll removes a tile.
_BLOCK: Final = (1.17, 0.75)  # each gap that a removal would mend
_PATCH: Final = (-1.77, -0.33)  # each tile ahead whose removal would leave a gap

_LONGEST_DETOUR: Final = 3  # steps; beyond that, waiting is quicker
_UNLUCKY_DRAW: Final = 0.3  # the chance that a hand still lacks a tile once it is refilled
_REMEMBERED: Final = 100_000  # ways kept in the cache, since a large board has very many
_FAR: Final = 40  # steps; a longer way's turns are reckoned roughly

# [openings needed]: the tiles that can give them.
_FITTING: Final = [
    sorted({tile for shape, tile in pipes.TILE_OF.items() if shape & needs == needs})
    for needs in range(16)
]


class WinEstimator:
    def __init__(self, board: Board) -> None:
        faces, moves = [TILE_FACES[face] for face in board.tile_rolls], board.move_rolls
        self._board = board
        self._lays = _chances([lays for lays, _ in faces])
        self._moves = _chances(moves)
        self._removes = sum(removes for _, removes in faces) / len(faces)
        self._stride = sum(moves) / len(moves)
        self._turns: dict[tuple[int, tuple[int, ...]], float] = {}

    def odds(
        self, layouts: Layouts, layout: Layout, pawns: list[int], next_seat: int
    ) -> list[float]:
        """Each seat's chance of winning, at the start of `next_seat`'s turn."""
        if self._board.home in pawns:
            return [float(pawn == self._board.home) for pawn in pawns]
        if len(self._turns) > _REMEMBERED:
            self._turns.clear()
        distances = layouts.distances(layout)
        ways = [distances.way(pawn) for pawn in pawns]
        turns = [self.turns(way.steps, tuple(way.gaps)) for way in ways]
        # The longer the race has yet to run, the less a lead counts.
        deviation = sqrt(min(turns) + 0.5)
        strengths: list[float] = []
        for seat, way in enumerate(ways):
            is_next = int(seat == next_seat)
            strength = _BASE[is_next] + _TURN[is_next] * turns[seat] + self._length(way, is_next)
            strength += self._upkeep(layouts, layout, pawns, seat, way, is_next)
            strengths.append(strength / deviation)
        return softmax(strengths)

    def turns(self, steps: int, gaps: tuple[int, ...]) -> float:
        """The turns that a way can be expected to take, if the nearest gap is mended first."""
        if steps <= 0:
            return 0.0
        if steps > _FAR:
            return self.turns(_FAR, tuple([it for it in gaps if it < _FAR])) * steps / _FAR
        known = self._turns.get((steps, gaps))
        if known is None:
            total, advancing = 1.0, 0.0
            for lays, chance in self._lays:
                left = gaps[lays:]
                for move, odds in self._moves:
                    swum = min(move, left[0] - 1) if left else move
                    if swum or left != gaps:
                        advancing += chance * odds
                        ahead = tuple([gap - swum for gap in left])
                        total += chance * odds * self.turns(steps - swum, ahead)
            # House rules may leave no roll that mends.
            known = self._turns[steps, gaps] = total / max(advancing, 0.01)
        return known

    def _length(self, way: Way, is_next: int) -> float:
        gaps = len(way.gaps)
        strength = _STRIDE[is_next] * way.steps / self._stride + _GAP[is_next] * gaps
        strength += _SECOND_GAP[is_next] * (gaps > 1) + _CROSSING[is_next] * len(way.crossings)
        if way.steps <= self._moves[-1][0]:
            mends = sum([chance for lays, chance in self._lays if lays >= gaps])
            swims = sum([chance for move, chance in self._moves if move >= way.steps])
            strength += _FINISH[is_next] * mends * swims
        return strength

    def _upkeep(
        self, layouts: Layouts, layout: Layout, pawns: list[int], seat: int, way: Way, is_next: int
    ) -> float:
        """Strength gained or lost by how its gaps can be mended, and its pipe broken."""
        strength, is_first = 0.0, True
        for space, _, needs in way.crossings:
            fits_below = layout.unders[space] & needs == needs
            if layout.openings[space] & needs == needs:
                if not fits_below and space not in pawns:
                    strength += _PATCH[is_next] * self._removes
                continue
            if fits_below:
                strength += _BLOCK[is_next] * self._removes
            if is_first:
                is_first, hand = False, layout.hands[seat]
                if not any(hand[tile] for tile in _FITTING[needs]):
                    is_full = sum(hand) >= self._board.hand
                    strength += _WRONG_HAND[is_next] * (1.0 if is_full else _UNLUCKY_DRAW)
            if space in pawns and space != pawns[seat]:
                detour = layouts.distances(layout, space).cost(pawns[seat]) - way.cost
                strength += _DETOUR[is_next] * min(detour, _LONGEST_DETOUR)
        return strength


def _chances(faces: list[int]) -> list[tuple[int, float]]:
    return [(face, faces.count(face) / len(faces)) for face in sorted(set(faces))]


@lru_cache(maxsize=8)
def win_estimator(board: Board) -> WinEstimator:
    return WinEstimator(board)
