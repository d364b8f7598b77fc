"""What a simulation counts: the starts, and where tiles get laid."""

from collections import Counter
from typing import ClassVar

from gamenight.core.definition.analyst import COURSE, WINNERS, Analyst, Chart, Heat, Rate
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.nemo.components import Board


class NemoAnalyst(Analyst):
    columns: ClassVar[tuple[str, ...]] = ("tiles_laid",)
    seat_columns: ClassVar[tuple[str, ...]] = ("start",)
    omits: ClassVar[tuple[str, ...]] = ("reason",)

    def __init__(self, board: Board) -> None:
        self.board = board

    def charts(self) -> dict[str, list[Chart]]:
        board, names = self.board, self.board.grid.names
        starts = [names[space] for space in board.starts]
        started = "Of the players who set out from each START, the share who won."
        laid = Heat(
            "Where tiles get laid",
            "Each space's share of all the tiles laid, in per cent.",
            of="laid",
            grid=board.grid,
            order=[names[space] for space in board.sewer],
            marks={names[board.home]: "HOME", **dict.fromkeys(starts, "START")},
        )
        return {
            WINNERS: [Rate("Wins by start", started, of="won", by="start", order=starts)],
            COURSE: [laid],
        }

    def facts(self, state: State, steps: list[tuple[int, int]]) -> Json:
        first, grid = self.board.at_id, self.board.grid
        laid = [grid.names[it - first] for _, it in steps if first <= it < first + grid.size]
        return {"tiles_laid": len(laid), "laid": dict(Counter(laid))}

    def seat_facts(self, state: State, steps: list[tuple[int, int]], seat: int) -> Json:
        """P1: a game opens with each seat's choice of a START."""
        board = self.board
        return {"start": board.grid.names[board.starts[steps[seat][1] - board.start_id]]}
