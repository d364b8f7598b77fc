"""Where a match gets the steps that no player chooses."""

from random import Random, SystemRandom
from typing import Final

from gamenight.core.engine.state import CHANCE, State
from gamenight.core.records.record import Go

Step = tuple[int, int]  # a seat or CHANCE, and its action


class Chance:
    """A source of chance. This one gives no step, so its match waits at the first roll."""

    def next_step(self, state: State, goes: list[Go]) -> Step | None:
        """The step to take now, or None to leave the game to the players."""
        return None


WAIT: Final = Chance()


class Dice(Chance):
    """Fair rolls and draws, which a seed makes repeatable."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = SystemRandom() if seed is None else Random(seed)

    def next_step(self, state: State, goes: list[Go]) -> Step | None:
        return (CHANCE, state.sample_chance(self._rng)) if state.actor == CHANCE else None
