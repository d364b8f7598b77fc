"""What a search needs to know of a game with no secrets."""

from collections.abc import Callable
from math import exp, sqrt
from typing import TypeVar

from mypy_extensions import mypyc_attr

from gamenight.core.engine.state import State

T = TypeVar("T")


class Move:
    """A seat's steps to the end of its turn, and each seat's chance of winning after them."""

    def __init__(self, steps: list[int], odds: list[float]) -> None:
        self.steps = steps
        self.odds = odds


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Rates positions without searching. One is made for each decision, so it may cache."""

    def evaluate(self, state: State) -> list[float]:
        """Each seat's chance of winning, in a state between two turns."""
        raise NotImplementedError

    def moves(self, state: State, thorough: bool) -> list[Move]:
        """One or more promising moves for the asked seat. `thorough` is set at a search's root."""
        raise NotImplementedError

    def is_minor(self, state: State) -> bool:
        """Whether this is a chance step for which a search may assume the likeliest outcome."""
        return False


def contenders(ranked: list[T], chance: Callable[[T], float], margin: float) -> list[T]:
    """The first option, and those within `margin` standard deviations of its chance to win.

    `ranked` has the best first. Of options with exactly the same chance, only the first is kept.
    """
    top, kept = chance(ranked[0]), ranked[:1]
    least = top - margin * sqrt(top * (1 - top))
    for option in ranked:
        if least <= chance(option) < chance(kept[-1]):
            kept.append(option)
    return kept


def softmax(strengths: list[float]) -> list[float]:
    top = max(strengths)
    weights = [exp(strength - top) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]
