"""What a game gives `gamenight train`. Its package has a `training` module with a `COACH`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gamenight.core.jsontypes import Json

Features = dict[str, float]  # one that is left out is 0
Weights = dict[str, float]


@dataclass(frozen=True, eq=False)
class Position:
    """As one seat knows it. Each `group` gets its own model, and a settled one has a `result`."""

    group: str = ""
    features: Features = field(default_factory=dict)
    result: float | None = None
    inputs: Sequence[int] = ()  # for a network, in place of features. Its group is a head's number


@dataclass(frozen=True)
class Trial:
    """A move that was `taken`, and an `other` that was tried with the same luck, by where they led.

    `difference` is the other's features less its own, and `points` the same for the bot's rating.
    """

    before: Position
    taken: Position
    other: Position
    difference: Features
    points: float


@dataclass(frozen=True)
class Episode:
    """One game. Each of its `lines` is a seat's positions, and ends with a settled one."""

    score: float
    lines: list[list[Position]]
    trials: list[Trial]


@dataclass(frozen=True)
class NetworkSpec:
    """Of a `ValueNetwork`. A win is worth `discount` times as much for each position before it."""

    shape: tuple[int, int, int]
    heads: int
    discount: float


class Coach:
    """Plays a game with the figures that it is handed, which are shaped as those in `file` are:

    `weights` are positive numbers for a tuner. A coach that `learns` also has `chance`, a logistic
    model for each group of positions, and `moves`, the points that each feature adds to a move.
    One with a `network` has that in their place, and must also practise with no figures at all.
    `focused` has other `moves` for each of its `focuses`, a kind of game that is trained on alone.
    """

    file: Path
    learns = False
    focuses: tuple[str, ...] = ()
    network: NetworkSpec | None = None

    def tunable(self, fitted: Json) -> Weights:
        """The weights that tuning moves, as they stand."""
        return dict(fitted["weights"])

    def score(self, fitted: Json, seed: int) -> float:
        """How well one game goes, from 0 to 1. A seed brings the same luck to any figures."""
        raise NotImplementedError

    def practise(self, fitted: Json, seed: int) -> Episode:
        raise NotImplementedError

    def practise_on(self, focus: str, fitted: Json, seed: int) -> Episode:
        raise NotImplementedError
