"""Seeded games between bots, and 95% intervals for what they show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final

from gamenight import Game, Outcome, State
from gamenight.core.players.bot_spec import bot_spec

Z: Final = 1.96  # standard errors either side of a 95% interval


@dataclass(frozen=True)
class Played:
    turns: int
    outcome: Outcome
    first_seat: int  # where the first entrant sat

    @property
    def first_won(self) -> bool:
        """Outright: a shared win beats nobody."""
        shared = self.outcome.reason == "tie with the crocodile"
        return self.outcome.winners == (self.first_seat,) and not shared

    @property
    def crocodile_won(self) -> bool:
        return self.outcome.reason == "crocodile"


def play(game: Game, seats: Sequence[str], rng: Random) -> State:
    """One game, on a bare State. Random seats skip the Perspective, which costs a clone a step."""
    bots = [None if name == "random" else bot_spec(game, name).make(rng) for name in seats]
    state = game.new_initial_state()
    while not state.is_terminal():
        seat = state.current_player()
        if state.is_chance_node():
            action = state.sample_chance(rng)
        elif bot := bots[seat]:
            action = bot.choose(state.perspective(seat))
        else:
            legal = state.legal_actions()
            action = legal[int(rng.random() * len(legal))]
        state.apply_action(action)
    return state


def series(game: Game, entrants: Sequence[str], games: int, seed: int) -> Iterator[Played]:
    """Each game has its own generator, and moves every entrant on by one seat."""
    for number in range(games):
        shift = number % len(entrants)
        seats = [entrants[seat - shift] for seat in range(len(entrants))]
        state = play(game, seats, Random(f"{seed}/{number}"))
        outcome = state.outcome()
        assert outcome is not None
        yield Played(state.turn, outcome, shift)


@dataclass(frozen=True)
class Share:
    hits: int
    games: int

    @staticmethod
    def of(results: Sequence[bool]) -> "Share":
        return Share(sum(results), len(results))

    @property
    def value(self) -> float:
        return self.hits / self.games

    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays honest at shares near 0 and 1."""
        middle = self.hits + Z**2 / 2
        half = Z * sqrt(self.hits * (1 - self.value) + Z**2 / 4)
        whole = self.games + Z**2
        return max(0.0, (middle - half) / whole), min(1.0, (middle + half) / whole)

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.value:.1%} ({low:.1%} to {high:.1%})"


@dataclass(frozen=True)
class Mean:
    value: float
    sd: float
    games: int

    @staticmethod
    def of(values: Sequence[int]) -> "Mean":
        return Mean(fmean(values), stdev(values), len(values))

    @property
    def error(self) -> float:
        return self.sd / sqrt(self.games)

    def errors_from(self, other: "Mean") -> float:
        """The difference in standard errors, both samples' noise counted."""
        return (self.value - other.value) / sqrt(self.error**2 + other.error**2)

    def __str__(self) -> str:
        return f"{self.value:.1f} ± {Z * self.error:.1f} (sd {self.sd:.1f})"
