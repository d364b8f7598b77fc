"""Who will win a standard game for two, as learned from playing it.

A position is described by *cues*, each a row of weights in `instinct.toml`. Their sum is the one
hidden layer of a small neural network. It takes the rival to play as `casual` does.
"""

import tomllib
from functools import cache
from math import exp, sqrt
from pathlib import Path
from typing import Final

from gamenight.core import house_rules
from gamenight.core.game import Game
from gamenight.games.nemo import pipes
from gamenight.games.nemo.chart import Atlas, Layout, Way
from gamenight.games.nemo.components import Board
from gamenight.games.nemo.prospects import FITTING, prospects

Row = list[float]
Tables = dict[str, list[Row]]

_SCALE: Final = 1000  # the file holds thousandths
_EAST: Final = pipes.mask("E")
_WEST: Final = pipes.mask("W")


def has_instinct(game: Game) -> bool:
    return game.players == 2 and game.rules == house_rules.defaults(game.folder())


@cache
def _weights(folder: Path) -> dict[str, Tables]:
    parts = tomllib.loads((folder / "instinct.toml").read_text(encoding="utf-8"))
    return {
        part: {cue: [[it / _SCALE for it in row] for row in rows] for cue, rows in tables.items()}
        for part, tables in parts.items()
    }


def _row(table: list[Row], number: int) -> Row:
    """A table's last row stands for all greater numbers."""
    return table[number] if number < len(table) else table[-1]


class Instinct:
    """Judges for one seat, in place of `Prospects`."""

    def __init__(self, game: Game, board: Board, seat: int) -> None:
        self.seat = seat
        self._board = board
        self._prospects = prospects(board)
        self._weights = _weights(game.folder())

    def odds(self, atlas: Atlas, layout: Layout, pawns: list[int], next_seat: int) -> list[float]:
        """Each seat's chance of winning, at the start of `next_seat`'s turn."""
        if self._board.home in pawns:
            return [float(pawn == self._board.home) for pawn in pawns]
        seat, is_next, chart = self.seat, int(next_seat == self.seat), atlas.chart(layout)
        here, there = pawns[seat], pawns[1 - seat]
        mine, theirs = chart.way(here), chart.way(there)
        own, rival, both = self._weights["own"], self._weights["rival"], self._weights["both"]
        my_turns = self._prospects.turns(mine.steps, tuple(mine.gaps))
        their_turns = self._prospects.turns(theirs.steps, tuple(theirs.gaps))
        lead = (their_turns - my_turns + is_next - 0.5) / sqrt(min(my_turns, their_turns) + 0.5)
        rows = [
            both["is_next"][is_next],
            [lead * it for it in both["lead"][0]],
            _row(both["cost_lead"], max(0, theirs.cost - mine.cost + len(both["cost_lead"]) // 2)),
            _row(both["spare_tiles"], self._spare_tiles(layout, pawns, mine)),
            *_length(own, mine, my_turns),
            *_length(rival, theirs, their_turns),
            *_pipe(own, atlas, layout, here, there),
            *_pipe(rival, atlas, layout, there, here),
            *self._footing(layout, here, there),
            *_hand(own, layout, seat, mine),
        ]
        if not is_next:  # otherwise the rival may have yet to draw
            rows += _hand(rival, layout, 1 - seat, theirs)
        hidden = [max(0.0, sum(column, 0.0)) for column in zip(*rows, strict=True)]
        weights = both["verdict"][is_next]
        strength = sum([a * b for a, b in zip([1.0, lead, *hidden], weights, strict=True)], 0.0)
        chance = 1 / (1 + exp(-strength))
        return [1 - chance, chance] if seat else [chance, 1 - chance]

    def _spare_tiles(self, layout: Layout, pawns: list[int], way: Way) -> int:
        """Those that a compulsory removal could take without touching the way."""
        used, printed = pawns + [it[0] for it in way.crossings], self._board.printed
        spare = 0
        for space in self._board.sewer:
            if not printed[space] == layout.openings[space] == layout.unders[space]:
                spare += space not in used
        return spare

    def _footing(self, layout: Layout, here: int, there: int) -> list[Row]:
        """The pipe under each pawn. The board is symmetrical, so the east is seen as the west."""
        board, rows = self._board, []
        width = board.grid.width
        is_east = (here % width, there % width) > (width // 2, width // 2)
        for part, pawn in (("own", here), ("rival", there)):
            if board.is_sewer[pawn]:
                shape = layout.openings[pawn]
                if is_east and shape & (_EAST | _WEST) in (_EAST, _WEST):
                    shape ^= _EAST | _WEST
                rows.append(self._weights[part]["footing"][shape])
        return rows


def _length(tables: Tables, way: Way, turns: float) -> list[Row]:
    """How far the way is, and where its first two gaps are."""
    gaps = way.gaps
    rows = [
        _row(tables["steps"], way.steps),
        _row(tables["half_turns"], int(turns * 2)),
        _row(tables["crossings"], len(way.crossings)),
        tables["gaps"][min(len(gaps), 4) * 6 + min(gaps[0] - 1, 5) if gaps else 0],
    ]
    if len(gaps) > 1:
        rows.append(_row(tables["second_gap"], gaps[1] - 1))
    if way.steps <= 6:
        rows.append(tables["finish"][way.steps * 3 + min(len(gaps), 2)])
    return rows


def _pipe(tables: Tables, atlas: Atlas, layout: Layout, here: int, there: int) -> list[Row]:
    """For each space ahead: whether it is whole, what a removal would do, and who else needs it."""
    chart, rows = atlas.chart(layout), []
    way = chart.way(here)
    wanted = {space: needs for space, _, needs in chart.way(there).crossings}
    for number, (space, _, needs) in enumerate(way.crossings):
        is_gap = layout.openings[space] & needs != needs
        if space in (here, there):
            shared, repair = 3, int(space == here) if is_gap else 2
        else:
            fits_below = layout.unders[space] & needs == needs
            shared = 0 if space not in wanted else 1 if wanted[space] == needs else 2
            repair = int(fits_below) if is_gap else 3 - fits_below
        rows.append(tables["ahead"][min(number, 6) * 16 + shared * 4 + repair])
        if is_gap and space == there:
            rows.append(_row(tables["detour"], atlas.chart(layout, space).cost(here) - way.cost))
    return rows


def _hand(tables: Tables, layout: Layout, seat: int, way: Way) -> list[Row]:
    """The tiles held, and how many of them fit the first gap."""
    hand = layout.hands[seat]
    straights, bends, tees, crosses = hand
    rows = [tables["hand"][min(tees + crosses, 2) * 4 + (straights > 0) * 2 + (bends > 0)]]
    for space, _, needs in way.crossings:
        if layout.openings[space] & needs != needs:
            fitting = sum([hand[tile] for tile in FITTING[needs]])
            return [*rows, tables["fitting"][min(fitting, 2) * 2 + (sum(hand) < 3)]]
    return rows
