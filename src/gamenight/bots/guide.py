"""What a search needs to know of a game with no secrets."""

from math import exp

from mypy_extensions import mypyc_attr

from gamenight.core.engine.state import State


class Move:
    """A seat's steps to the end of its turn, and each seat's chance of winning after them."""

    def __init__(self, steps: list[int], odds: list[float]) -> None:
        self.steps = steps
        self.odds = odds


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide:
    """Judges positions at a glance. One lasts for one decision, so it may keep what it learns."""

    def odds(self, state: State) -> list[float]:
        """Each seat's chance of winning, between two turns."""
        raise NotImplementedError

    def moves(self, state: State, thorough: bool) -> list[Move]:
        """The asked seat's promising moves, and at least one. Only the root is `thorough`."""
        raise NotImplementedError

    def is_minor(self, state: State) -> bool:
        """Whether this is a chance step that matters too little to weigh each outcome."""
        return False


def softmax(strengths: list[float]) -> list[float]:
    top = max(strengths)
    weights = [exp(strength - top) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]
