"""The base classes of all bots."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index
from random import Random
from typing import Any, ClassVar, TypeVar

from mypy_extensions import mypyc_attr

from gamenight.core.definition.budget import Budget
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import IllegalAction, quote

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Chooses a seat's actions from that seat's knowledge.

    A subclass overrides `choose`, and may override `explain`, `speak` and `answer`.
    """

    blurb: ClassVar[str] = ""
    temperaments: ClassVar[Mapping[str, str]] = {}
    """Those that a match may deal it: each name, with a sentence on what it means."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = Random() if rng is None else rng
        """Its own generator. Take every chance from it, so that a seed repeats the game."""

    def choose(self, perspective: Perspective) -> int:
        """One of `perspective.legal_actions()`."""
        raise NotImplementedError

    def explain(self, perspective: Perspective, action: int) -> str:
        """One sentence, addressed to the seat, on why `action` is its choice.

        Hints show it. It may be empty.
        """
        return ""

    def speak(self, perspective: Perspective) -> Sequence[str | Say]:
        """The lines that it says unasked: each a phrase such as `engine 2 working`, or a `Say`.

        In a game that has talk, this is called just before and after each of its goes, so the seat
        may not be asked. Only the first two lines of a turn are said. Put the most pressing first,
        and leave out what has been said already.
        """
        return []

    def answer(self, perspective: Perspective, line: Line) -> str | None:
        """One of `line.answers`, or `None` to keep silent.

        This is called at once for a line that asks something of this seat or of all. By default it
        answers only when it is addressed, and commits to nothing.
        """
        return None if line.to is None else line.answers[-1]

    def _any(self, choices: list[T]) -> T:
        return choices[int(self.rng.random() * len(choices))]

    def _best(self, choices: Iterable[T], worth: Callable[[T], float]) -> T:
        """The choice that is worth the most; a tie is broken at random."""
        rated = [(worth(choice), choice) for choice in choices]
        top = max(value for value, _ in rated)
        return self._any([choice for value, choice in rated if value == top])

    def __getstate__(self) -> dict[str, object]:
        # When compiled, the default would drop what an interpreted subclass adds.
        names = [*getattr(self, "__mypyc_attrs__", ()), *getattr(self, "__dict__", ())]
        return {name: getattr(self, name) for name in names if hasattr(self, name)}

    def __setstate__(self, state: dict[str, object]) -> None:
        for name, value in state.items():
            setattr(self, name, value)


@mypyc_attr(allow_interpreted_subclasses=True)
class Searcher(Bot):
    """A bot that looks ahead, for as long as its budget lasts."""

    playouts: ClassVar[int] = 1  # the budget when none is given

    def __init__(self, rng: Random | None = None, budget: Budget | None = None) -> None:
        super().__init__(rng)
        self.budget = Budget(self.playouts) if budget is None else budget


def ask(bot: Any, perspective: Perspective) -> int:
    """The bot's choice. Untyped, since a compiled call would refuse a NumPy integer back."""
    choice = bot.choose(perspective)
    try:
        return index(choice)
    except TypeError:
        raise IllegalAction(
            f"{type(bot).__name__}.choose returned {quote(choice)},"
            " not one of the integers in legal_actions()."
        ) from None
