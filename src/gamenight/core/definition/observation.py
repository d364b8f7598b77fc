"""What a learning agent is given: a seat's view as a fixed row of bytes, in named parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from typing import Any, ClassVar, Final, SupportsIndex
from zlib import crc32

from mypy_extensions import mypyc_attr

from gamenight.core.engine.grid import Grid
from gamenight.core.engine.state import CHANCE, BaseGame, State

FULL: Final = 255  # the most that a byte holds; larger numbers are capped at it
_BUCKETS: Final = 2048

Axis = Sequence[object]  # a label for each place along it
Stack = tuple[int, ...]  # of pieces, top last


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """A game's side of the AI interfaces. All that it gives is a function of the seat's view.

    A subclass declares each `part` as it is built, and fills them in `observe`.
    """

    # In the environments' ids. It rises whenever observations, action ids or rewards change.
    version: ClassVar[int] = 0

    def __init__(self, game: BaseGame) -> None:
        self.game = game
        self.parts: dict[str, tuple[int, list[Axis]]] = {}  # where each starts, and its axes
        self.most = bytearray()  # the highest value of each byte
        self.weights: dict[str, float] = {}  # the reward for one unit of each kind of progress
        # Wherever a part is by player, the observer comes first, and the rest in seat order.
        self.players = ["me", *[f"+{later}" for later in range(1, game.players)]]

    def part(self, name: str, *axes: Axis, most: int = 1) -> int:
        """Add a part at the end, and return where it starts."""
        start = len(self.most)
        self.parts[name] = (start, list(axes))
        self.most += bytes([max(1, min(most, FULL))]) * prod([len(axis) for axis in axes])
        return start

    def observe(self, state: State, seat: int) -> bytearray:
        """The seat's observation, in a new row that the caller may keep."""
        raise NotImplementedError

    def mask(self, state: State, seat: int) -> bytearray:
        """1 for each action that the seat may take, if it is the lowest asked."""
        row = bytearray(self.game.actions.decisions)
        if seat == state.actor:
            for action in state._offer():
                row[action] = 1
        return row

    def progress(self, state: State, seat: int) -> dict[str, float]:
        """How far the seat has come, by the names in `weights`. Shaped rewards pay each change."""
        return {}

    def payment(self, state: State) -> int | None:
        """If the lowest asked seat has only to pay a cost, a sensible way to."""
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)


def advance(state: State, action: SupportsIndex, dice: Random) -> int:
    """Take an agent's step and the chance steps after it, and give who acts next.

    It is here to be compiled, which the adapters are not.
    """
    state.apply_action(action)
    while state.actor == CHANCE:
        state.apply_action(state.sample_chance(dice))
    return state.actor


def ranks_and_files(grid: Grid) -> tuple[Axis, Axis]:
    """The two axes of a part that covers a board."""
    return range(1, grid.height + 1), [name[0] for name in grid.names[: grid.width]]


class BoardObserver(Observer):
    """For a board with a stack on each space. A step changes few, so only those are drawn again.

    A subclass calls `keep` once its parts are declared.
    """

    def keep(self, empty: bytearray, spaces: int) -> None:
        """`empty` is the row with no stack drawn, and with whatever never changes."""
        stacks: list[Stack] = [()] * spaces
        # The pair is only ever replaced, so no thread or error finds it half drawn.
        self._kept = stacks, empty

    def board(self, stacks: list[Stack]) -> bytearray:
        """A new row, with these stacks drawn."""
        drawn, row = self._kept
        if stacks != drawn:
            row = row[0 : len(row)]
            for space, stack in enumerate(stacks):
                if stack is not drawn[space]:
                    self.draw(row, space, stack)
            self._kept = stacks.copy(), row
        return row[0 : len(row)]

    def draw(self, row: bytearray, space: int, stack: Stack) -> None:
        raise NotImplementedError


class HashedView(Observer):
    """For a game with no observer of its own: each fact in the view counts in one bucket."""

    def __init__(self, game: BaseGame) -> None:
        super().__init__(game)
        self._seat = self.part("seat", range(game.players))
        self._facts = self.part("facts", range(_BUCKETS), most=FULL)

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
