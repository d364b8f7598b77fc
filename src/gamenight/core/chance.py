"""Where a match gets the steps that no player chooses."""

from collections import Counter
from collections.abc import Callable
from hashlib import blake2b
from math import log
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


def by_verb_and_turn(state: State) -> str:
    verb = state.action_to_string(state.legal_actions()[0]).partition(" ")[0]
    return f"{verb} {state.turn}"


class PairedDice(Chance):
    """Fair too, but games with one seed meet the same luck even after they have parted ways.

    Each kind of chance, as `stream` names it, has its own sequence. A draw gives every outcome a
    lot that depends on nothing else, so a deck that lacks one card still turns up the same others.
    """

    def __init__(self, seed: int, stream: Callable[[State], str] = by_verb_and_turn) -> None:
        self._seed = seed
        self._stream = stream
        self._drawn: Counter[str] = Counter()

    def fork(self) -> "PairedDice":
        """Dice that go on from here as these will."""
        twin = PairedDice(self._seed, self._stream)
        twin._drawn = self._drawn.copy()
        return twin

    def next_step(self, state: State, goes: list[Go]) -> Step | None:
        if state.actor != CHANCE:
            return None
        stream, texts = self._stream(state), state.game.actions.texts
        self._drawn[stream] += 1
        draw = f"{self._seed}/{stream}/{self._drawn[stream]}/"
        # Of exponential lots, each is the least with a chance in proportion to its rate.
        lots = [(_exponential(draw + texts[it]) / odds, it) for it, odds in state.chance_outcomes()]
        return CHANCE, min(lots)[1]


def _exponential(key: str) -> float:
    bits = int.from_bytes(blake2b(key.encode(), digest_size=6).digest())
    return -log((bits + 0.5) / 2**48)
