"""Bending a model's chances to fit playouts, under rules that it was not made for."""

from collections.abc import Callable
from math import exp, log
from random import Random
from typing import Final, NamedTuple

from gamenight.core.definition.bot import ask
from gamenight.core.registry import bot_class
from gamenight.core.review.reviewer import Reviewer

Playout = list[tuple[float, float]]  # for each seat, the model's chance and the result
_PLAYER: Final = "casual"
_TRUST: Final = 2.0  # in the model as it is: the weight of a ridge penalty


class Curve(NamedTuple):
    """A straight line in log odds. What is certain stays so."""

    shift: float = 0.0
    slope: float = 1.0

    def bend(self, chance: float) -> float:
        if not 0 < chance < 1:
            return chance
        return 1 / (1 + exp(-self.shift - self.slope * _log_odds(chance)))


def _log_odds(chance: float) -> float:
    return max(-12.0, min(12.0, log(chance / (1 - chance))))


def playouts(reviewer: Reviewer, progress: Callable[[float], object]) -> list[Playout]:
    """Bots play on from goes picked at random, until the reviewer's steps are spent."""
    game, history, rng = reviewer.game, reviewer.history, Random(0)
    bots = [bot_class(game, _PLAYER)(rng) for _ in range(game.players)]
    found: list[Playout] = []
    state = history.end
    for step in range(reviewer.playout_steps):
        history.pause()
        if state.is_terminal():
            progress(step / reviewer.playout_steps)
            state = history.opening(rng.randrange(len(history.goes) - 1)).state
            rated = reviewer.chances(state, [state.perspective(it) for it in range(game.players)])
        if state.is_chance_node():
            state.apply_action(state.sample_chance(rng))
        else:
            state.apply_action(ask(bots[state.actor], state.perspective(state.actor)))
        if state.is_terminal():
            found.append(list(zip(rated, state.returns(), strict=True)))
    return found


def fitted(played: list[Playout]) -> Curve:
    """Logistic regression, by gradient steps that are too short to overshoot."""
    pairs = [(chance, won) for it in played for chance, won in it if 0 < chance < 1]
    shift, slope = Curve()
    for _ in range(100):
        misses = [(won - Curve(shift, slope).bend(it), _log_odds(it)) for it, won in pairs]
        shift += (sum(it for it, _ in misses) - _TRUST * shift) / (len(pairs) / 2 + _TRUST)
        spread = sum(odds * odds for _, odds in misses) / 2 + 4 * _TRUST
        slope += (sum(it * odds for it, odds in misses) - 4 * _TRUST * (slope - 1)) / spread
    return Curve(shift, max(0.1, slope))
