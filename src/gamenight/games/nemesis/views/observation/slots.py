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
        self._row, self._shown = row, 0
        self._at = region.spans[0][0] if region.spans else NONE

    def show(self, amount: int) -> None:
        if amount != self._shown and self._at != NONE:
            self._shown = amount
            self._row[self._at] = min(amount, FULL)


class _Bytes:
    """A byte for each id that the region's first span has. `_more` has its other spans."""

    def __init__(self, row: bytearray, region: Region) -> None:
        spans = region.spans
        self._row = row
        self._start = spans[0][0] if spans else 0
        self._offsets = spans[0][1][0].by_id if spans else (NONE,) * len(region.axes[0])
        self._more = _Bytes(row, Region(region.axes, spans[1:])) if len(spans) > 1 else None

    def put(self, piece: int, amount: int) -> None:
        if (offset := self._offsets[piece]) != NONE:
            self._row[self._start + offset] = amount
        if self._more is not None:
            self._more.put(piece, amount)

    def count(self, piece: int) -> None:
        if (offset := self._offsets[piece]) != NONE:
            at = self._start + offset
            self._row[at] = min(self._row[at] + 1, FULL)
        if self._more is not None:
            self._more.count(piece)


class Mask(_Bytes):
    def __init__(self, row: bytearray, region: Region) -> None:
        super().__init__(row, region)
        self._shown = 0

    def show(self, mask: int) -> None:
        if mask != self._shown:
            for bit in bits(mask ^ self._shown):
                self.put(bit, mask >> bit & 1)
            self._shown = mask


class OneOf(_Bytes):
    """An id, or NONE."""

    def __init__(self, row: bytearray, region: Region) -> None:
        super().__init__(row, region)
        self._shown = NONE

    def show(self, piece: int) -> None:
        if piece != self._shown:
            if self._shown != NONE:
                self.put(self._shown, 0)
            if piece != NONE:
                self.put(piece, 1)
            self._shown = piece


class Counts(_Bytes):
    """How many of each piece a pile has. In it, NONE stands for the last label."""

    def __init__(self, row: bytearray, region: Region) -> None:
        super().__init__(row, region)
        self._shown: Pile = ()

    def show(self, pile: Pile) -> None:
        if pile is not self._shown:
            for piece in self._shown:
                self.put(piece, 0)
            self._shown = pile
            self._write(pile)

    def _write(self, pile: Pile) -> None:
        for piece in pile:
            self.count(piece)


class Order(Counts):
    """Each piece's place in the pile, from 1."""

    def _write(self, pile: Pile) -> None:
        for place, piece in enumerate(pile):
            self.put(piece, min(place + 1, FULL))


class Each:
    """A list by id, with a slot of that kind for each entry."""

    def __init__(
        self, row: bytearray, regions: list[Region], kind: Callable[[bytearray, Region], Any]
    ) -> None:
        self._slots = [kind(row, it) for it in regions]
        self._shown: list[Any] = [None] * len(regions)

    def show(self, values: list[Any]) -> None:
        if values != self._shown:
            for at, value in enumerate(values):
                if value is not self._shown[at]:
                    self._slots[at].show(value)
            self._shown = values.copy()


class Source:
    """What some bytes were last made from. It must be something that never changes in place."""

    def __init__(self) -> None:
        self._last: object = None
        self._over = False

    def is_new(self, source: object, over: bool = False) -> bool:
        """`over` is for bytes that also rest on whether the game is."""
        if source is self._last and over == self._over:
            return False
        self._last, self._over = source, over
        return True


class Marked(Source):
    """Any bytes at all. It is the slow way, for what has an odd form and seldom changes."""

    def __init__(self, row: bytearray) -> None:
        super().__init__()
        self._row = row
        self._shown: Marks = {}

    def show(self, marks: Marks) -> None:
        if marks is not self._shown:
            for at in self._shown:
                self._row[at] = 0
            for at, amount in marks.items():
                self._row[at] = amount
            self._shown = marks
