"""Nested decisions, as a stack of small immutable steps.

For games in which one move can set off rolls, reactions and other seats' choices before it goes
on. All pending work is on the stack, so a state can be cloned or saved at any depth.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from gamenight.core.errors import unknown
from gamenight.core.state import TERMINAL, State

if TYPE_CHECKING:
    from gamenight.core.game import Game

S = TypeVar("S", bound="StackState")
NOBODY: Final = -2


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    """A kind and a few ints. Clones share steps, so a step never changes and holds no secret.

    A step either asks (`asks`, `options`, `answer`) or, when it has nobody to ask, runs.
    """

    def __init__(self, *ints: int) -> None:
        self.ints = ints

    def asks(self, state: S) -> list[int]:
        """The seats that may answer, lowest first; or [CHANCE]; or nobody."""
        return []

    def actor(self, state: S) -> int:
        """The first of `asks`, or NOBODY. A step may override it, to spare making the list."""
        asked = self.asks(state)
        return asked[0] if asked else NOBODY

    def options(self, state: S, seat: int) -> list[int]:
        raise NotImplementedError

    def answer(self, state: S, action: int, seat: int) -> None:
        """Called with the step already off the stack; it pushes itself to ask again."""
        raise NotImplementedError

    def run(self, state: S) -> None:
        """Called with the step already off the stack."""


@mypyc_attr(allow_interpreted_subclasses=True)
class StackState(State):
    """A state driven by steps. The game is over when none is left."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.stack: list[Step[Any]] = []

    def push(self, *steps: Step[Any]) -> None:
        """Do these next, in the order given, before all that is already pending."""
        self.stack.extend(reversed(steps))

    def settle(self) -> None:
        """Run steps until one asks."""
        while self.stack:
            actor = self.stack[-1].actor(self)
            if actor != NOBODY:
                self.actor = actor
                return
            self.stack.pop().run(self)
        self.actor = TERMINAL

    def asked_seats(self) -> list[int]:
        return self.stack[-1].asks(self) if self.actor >= 0 else []

    def stack_to_json(self) -> list[list[Any]]:
        return [[type(step).__name__, *step.ints] for step in self.stack]

    def stack_from_json(self, stored: list[list[Any]], kinds: Iterable[type[Step[Any]]]) -> None:
        known = {kind.__name__: kind for kind in kinds}
        for name, *_ in stored:
            if name not in known:
                raise unknown("step", name, known)
        self.stack = [known[name](*ints) for name, *ints in stored]
        self.settle()

    def _options(self, seat: int) -> list[int]:
        return self.stack[-1].options(self, seat)

    def _apply(self, action: int, seat: int) -> None:
        self.stack.pop().answer(self, action, seat)
        self.settle()
