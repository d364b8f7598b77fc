"""A slot keeps one region of a row up to date. It writes only when it is shown something new."""

from collections.abc import Callable
from typing import Any

from gamenight.core.definition.observation import FULL
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import Pile, bits
from gamenight.games.nemesis.views.observation.regions import Marks, Region


class Amount:
    """A number or a flag."""

    def __init__(self, row: bytearray, region: Region) -> None:
        self._row, self._places, self._shown = row, region.starts(), 0

    def show(self, amount: int) -> None:
        if amount != self._shown:
            self._shown = amount
            for at in self._places:
                self._row[at] = min(amount, FULL)


class _Axis:
    """A byte for each id."""

    def __init__(self, row: bytearray, region: Region) -> None:
        self._row, self._region = row, region
        self._known: list[list[int] | None] = [None] * len(region.labels())
        self._number = 0  # what it shows, as one of these two
        self._pile: Pile = ()

    def _places(self, piece: int) -> list[int]:
        places = self._known[piece]
        if places is None:
            places = self._known[piece] = self._region.at(self._region.labels()[piece]).starts()
        return places

    def _set(self, piece: int, amount: int) -> None:
        for at in self._places(piece):
            self._row[at] = amount


class Mask(_Axis):
    def show(self, mask: int) -> None:
        if mask != self._number:
            for bit in bits(mask ^ self._number):
                self._set(bit, mask >> bit & 1)
            self._number = mask


class OneOf(_Axis):
    """An id, or NONE."""

    def __init__(self, row: bytearray, region: Region) -> None:
        super().__init__(row, region)
        self._number = NONE

    def show(self, piece: int) -> None:
        if piece != self._number:
            if self._number != NONE:
                self._set(self._number, 0)
            if piece != NONE:
                self._set(piece, 1)
            self._number = piece


class Counts(_Axis):
    """How many of each piece a pile has. In it, NONE stands for the last label."""

    def show(self, pile: Pile) -> None:
        if pile is not self._pile:
            for piece in self._pile:
                self._set(piece, 0)
            self._pile = pile
            self._write()

    def _write(self) -> None:
        row = self._row
        for piece in self._pile:
            for at in self._places(piece):
                row[at] = min(row[at] + 1, FULL)


class Order(Counts):
    """Each piece's place in the pile, from 1."""

    def _write(self) -> None:
        for place, piece in enumerate(self._pile):
            self._set(piece, min(place + 1, FULL))


class Each:
    """A list by id, with a slot of that kind for each entry."""

    def __init__(
        self, row: bytearray, regions: list[Region], kind: Callable[[bytearray, Region], Any]
    ) -> None:
        self._slots = [kind(row, it) for it in regions]
        self._shown: list[Any] = [None] * len(regions)

    def show(self, values: list[Any]) -> bool:
        """Whether any was new."""
        if values == self._shown:
            return False
        for at, value in enumerate(values):
            if value is not self._shown[at]:
                self._slots[at].show(value)
        self._shown = values.copy()
        return True


class Marked:
    """Any bytes at all. It is the slow way, for what has an odd form and seldom changes."""

    def __init__(self, row: bytearray) -> None:
        self._row = row
        self._source: object = None
        self._shown: Marks = {}

    def is_new(self, source: object) -> bool:
        """Whether the bytes were made from something else. A source never changes in place."""
        is_new = source is not self._source
        self._source = source
        return is_new

    def show(self, marks: Marks) -> None:
        for at in self._shown:
            self._row[at] = 0
        for at, amount in marks.items():
            self._row[at] = amount
        self._shown = marks
