"""Rewards: 1 for a win and, if asked for, something for each step on the way."""

from collections.abc import Mapping
from math import isfinite
from numbers import Real

from gamenight.core.definition.observation import Observer
from gamenight.core.engine.state import TERMINAL, State
from gamenight.core.errors import GamenightError, quote, unknown

WIN = "win"

Shaping = bool | Mapping[str, float]


class Rewards:
    """Pays for changes in a seat's progress, so undoing a thing costs what doing it earned."""

    def __init__(self, observer: Observer, shaped: Shaping) -> None:
        if not isinstance(shaped, bool | Mapping):
            raise GamenightError(
                f"shaped is True, False or a dict of weights, not {quote(shaped)}."
            )
        self.shaped = shaped is not False
        self._observer = observer
        self._weights = {WIN: 1.0, **(observer.weights if self.shaped else {})}
        for name, weight in ({} if isinstance(shaped, bool) else shaped).items():
            if name not in self._weights:
                raise unknown("part of the reward called", name, self._weights)
            if not isinstance(weight, Real) or not isfinite(weight):
                raise GamenightError(f"The weight of {name} must be a number, not {quote(weight)}.")
            self._weights[name] = float(weight)
        self._paid: dict[int, dict[str, float]] = {}

    def start(self, state: State, seat: int) -> None:
        """What the seat has already is not paid for."""
        self._paid[seat] = self._progress(state, seat) | {WIN: 0.0}

    def nothing(self) -> dict[str, float]:
        return dict.fromkeys(self._weights, 0.0)

    def collect(self, state: State, seat: int) -> dict[str, float]:
        """What the seat has earned since it last collected, by part."""
        if not self.shaped and state.actor != TERMINAL:
            return {WIN: 0.0}
        before, now = self._paid[seat], self._progress(state, seat)
        self._paid[seat] = now
        # Adding 0.0 turns -0.0 into 0.0.
        return {name: it * (now[name] - before[name]) + 0.0 for name, it in self._weights.items()}

    def _progress(self, state: State, seat: int) -> dict[str, float]:
        progress = self._observer.progress(state, seat) if self.shaped else {}
        return progress | {WIN: state.returns()[seat]}
