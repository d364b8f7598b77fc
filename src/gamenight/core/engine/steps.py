"""Nested decisions, as a stack of small immutable steps.

For games in which one move can set off rolls, reactions and other seats' choices before it goes
on. All pending work is on the stack, so a state can be cloned or saved at any depth.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from inspect import signature
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from gamenight.core.engine.state import CHANCE, TERMINAL, BaseGame, State
from gamenight.core.errors import unknown

S = TypeVar("S", bound="StackState")
NOBODY: Final = -2


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    """Pending work. Clones share steps, so a step never changes and holds no secret.

    It asks seats (`offer`, `choose`) or chance (`outcomes`, `resolve`), or else it runs. `choose`,
    `resolve` and `run` find it already off the stack. It pushes itself to ask again.

    Its fields are the parameters of its `__init__`, which keeps each under its own name. They are
    ints, flags, strings, and tuples of those.
    """

    def values(self) -> list[Any]:
        kind: Any = type(self)
        return [getattr(self, name) for name in step_fields(kind)]

    def asks(self, s: S) -> list[int]:
        """The seats that may answer, lowest first; or [CHANCE]; or nobody."""
        return []

    def begin(self, s: S) -> int:
        """Give the first of `asks`, or else run and give NOBODY. An override spares the list."""
        if asked := self.asks(s):
            return asked[0]
        self.run(s)
        return NOBODY

    def offer(self, s: S, seat: int) -> list[int]:
        """In any order, and repeats do no harm."""
        raise NotImplementedError

    def choose(self, s: S, seat: int, action: int) -> None:
        raise NotImplementedError

    def outcomes(self, s: S) -> list[int]:
        """Each outcome, as often as its weight."""
        raise NotImplementedError

    def resolve(self, s: S, action: int) -> None:
        raise NotImplementedError

    def run(self, s: S) -> None:
        """What happens when nobody is asked."""


@cache
def step_fields(kind: Any) -> tuple[str, ...]:
    return tuple(signature(kind).parameters)


def _nested(value: Any, container: Any) -> Any:
    """With that container for every list or tuple, since JSON has only lists."""
    if isinstance(value, list | tuple):
        return container([_nested(it, container) for it in value])
    return value


def _in_order(actions: list[int]) -> list[int]:
    """Sorted and with no repeats, as most offers are already."""
    last = -1
    for action in actions:
        if action <= last:
            return sorted(set(actions))
        last = action
    return actions


@mypyc_attr(allow_interpreted_subclasses=True)
class StackState(State):
    """A state driven by steps. The game is over when none is left."""

    def __init__(self, game: BaseGame) -> None:
        super().__init__(game)
        self.stack: list[Step[Any]] = []

    def push(self, *steps: Step[Any]) -> None:
        """Do these next, in the order given, before all that is already pending."""
        self.stack.extend(reversed(steps))

    def settle(self) -> None:
        """Run steps until one asks."""
        stack = self.stack
        while stack:
            step = stack.pop()
            actor = step.begin(self)
            if actor != NOBODY:
                stack.append(step)
                self.actor = actor
                return
        self.actor = TERMINAL

    def asked_seats(self) -> list[int]:
        return self.stack[-1].asks(self) if self.actor >= 0 else []

    def stack_to_json(self) -> list[list[Any]]:
        return [[type(step).__name__, *_nested(step.values(), list)] for step in self.stack]

    def stack_from_json(self, stored: list[list[Any]], kinds: Iterable[type[Step[Any]]]) -> None:
        known = {kind.__name__: kind for kind in kinds}
        for name, *_ in stored:
            if name not in known:
                raise unknown("step", name, known)
        self.stack = [known[name](*_nested(values, tuple)) for name, *values in stored]
        self.settle()

    def _options(self, seat: int) -> list[int]:
        if seat == CHANCE:
            return self.stack[-1].outcomes(self)
        return _in_order(self.stack[-1].offer(self, seat))

    def _apply(self, action: int, seat: int) -> None:
        if seat == CHANCE:
            self.stack.pop().resolve(self, action)
        else:
            self.stack.pop().choose(self, seat, action)
        self.settle()
