"""The base of all bots, and which a game has."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import index
from random import Random
from typing import Any, ClassVar, TypeVar

from mypy_extensions import mypyc_attr

from gamenight.core import registry
from gamenight.core.budget import Budget
from gamenight.core.errors import IllegalAction, quote, unknown
from gamenight.core.game import Game
from gamenight.core.state import Perspective

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Chooses a seat's actions from that seat's knowledge, with a generator of its own."""

    blurb: ClassVar[str] = ""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = Random() if rng is None else rng

    def choose(self, perspective: Perspective) -> int:
        """One of `perspective.legal_actions()`."""
        raise NotImplementedError

    def explain(self, perspective: Perspective, action: int) -> str:
        """One sentence, addressed to the seat, on why `action` is its choice. It may be empty."""
        return ""

    def speak(self, perspective: Perspective) -> list[str]:
        """The claims that it makes now, as the phrasebook's texts. The seat need not be asked."""
        return []

    def _any(self, choices: list[T]) -> T:
        return choices[int(self.rng.random() * len(choices))]

    def _best(self, choices: Iterable[T], worth: Callable[[T], float]) -> T:
        """The choice that is worth the most; a tie is settled by lot."""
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


def bots_for(game: Game) -> dict[str, type[Bot]]:
    """A search that knows no game is offered only where a game has no bots of its own."""
    own, general = game.bots(), registry.general_bots()
    plain = {name: kind for name, kind in general.items() if not issubclass(kind, Searcher)}
    return {**plain, **(own or general)}


def bot_class(game: Game, name: str) -> type[Bot]:
    bots = bots_for(game)
    if name not in bots:
        raise unknown(f"{game.title} bot", name, bots)
    return bots[name]
