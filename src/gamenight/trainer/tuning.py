"""Moves a bot's weights, by ratios, towards those that win more."""

from typing import Final

import cma
import numpy as np

from gamenight.bots.coach import Weights

_SPREAD: Final = 0.25  # of a weight's logarithm
_STEP: Final = 0.7  # the share of each move that is made, since most of a score is luck
CANDIDATES: Final = 100


class Tuner:
    """Separable CMA-ES. A candidate is scored against the best so far, on the same seeds."""

    def __init__(self, start: Weights, seed: int) -> None:
        self._start = start
        rng = np.random.default_rng(seed)
        options = {
            "popsize": CANDIDATES,
            "CMA_diagonal": True,
            "CMA_cmean": _STEP,
            "randn": lambda *shape: rng.standard_normal(shape),
            "seed": np.nan,  # leaves NumPy's global generator alone
            "verbose": -9,
        }
        self._strategy = cma.CMAEvolutionStrategy(np.zeros(len(start)), _SPREAD, options)

    def ask(self) -> list[tuple[Weights, Weights]]:
        self._asked = self._strategy.ask()
        return [(self._at(it), self.best()) for it in self._asked]

    def tell(self, leads: list[float]) -> None:
        """By how much each candidate outscored the best so far."""
        self._strategy.tell(self._asked, [-it for it in leads])

    def best(self) -> Weights:
        return self._at(self._strategy.mean)

    def _at(self, logs: np.ndarray) -> Weights:
        pairs = zip(self._start.items(), np.exp(logs).tolist(), strict=True)
        return {name: float(f"{value * ratio:.4g}") for (name, value), ratio in pairs}
