"""What a learning agent is given: a seat's view as a fixed row of bytes, in named parts."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING, Any, ClassVar, Final
from zlib import crc32

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from gamenight.core.game import Game
    from gamenight.core.state import State

FULL: Final = 255  # what a larger number reads as
_BUCKETS: Final = 2048


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """A game's side of the AI interfaces. All that it gives is a function of the seat's view.

    A subclass declares each `part` as it is built, and fills them in `observe`.
    """

    # In the environments' ids. It rises whenever observations, action ids or rewards change.
    version: ClassVar[int] = 0

    def __init__(self, game: Game) -> None:
        self.game = game
        self.parts: dict[str, tuple[int, tuple[int, ...]]] = {}  # where each starts; its shape
        self.most = bytearray()  # the highest value of each byte
        self.weights: dict[str, float] = {}  # the reward for one unit of each kind of progress

    def part(self, name: str, *shape: int, most: int = 1) -> int:
        """Add a part at the end, and return where it starts."""
        start = len(self.most)
        self.parts[name] = (start, shape)
        self.most += bytes([max(1, min(most, FULL))]) * prod(shape)
        return start

    def observe(self, state: State, seat: int) -> bytearray:
        """A new row, which the caller may keep."""
        raise NotImplementedError

    def progress(self, state: State, seat: int) -> dict[str, float]:
        """How far the seat has come, by the names in `weights`. Shaped rewards pay each change."""
        return {}

    def payment(self, state: State) -> int | None:
        """If the lowest asked seat has only to pay a cost, a sensible way to."""
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)


class HashedView(Observer):
    """For a game with no observer of its own: each fact in the view counts in one bucket."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._seat = self.part("seat", game.players)
        self._facts = self.part("facts", _BUCKETS, most=FULL)

    def observe(self, state: State, seat: int) -> bytearray:
        row = bytearray(len(self.most))
        row[self._seat + seat] = 1
        for fact in _facts("", state.view(seat)):
            at = self._facts + crc32(fact.encode()) % _BUCKETS
            row[at] = min(row[at] + 1, FULL)
        return row


def _facts(path: str, value: object) -> Iterator[str]:
    """Each value with its path. A list may be a set, so its words also count without a place."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _facts(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            yield from _facts(f"{path}.{place}", inner)
            if isinstance(inner, str):
                yield f"{path} has {inner}"
    else:
        yield f"{path}={value}"
