"""Fits the chance of winning to self-play, and then the worth of moves to that chance."""

from typing import Final

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression, Ridge

from gamenight.bots.coach import Features
from gamenight.core.jsontypes import Json
from gamenight.trainer.experience import Array, Experience

_LAMBDA: Final = 0.8
_SWEEPS: Final = 2
# Inverse penalties, for what all groups share and for what each adds. A game gives many positions
# and one result, so they are small.
_SHARED: Final = 0.05
_OWN: Final = 0.01
_FREELY: Final = 30.0  # scales a feature so that the penalty spares it
_MOST_STEPS: Final = 200
_USUAL_CORRECTION: Final = 1.2  # in points, before any evidence
_LEAST_FAITH: Final = 0.75  # in the planner's points, so that noise cannot blow a correction up
_LEAST_AT_STAKE: Final = 0.03


def learn(experience: Experience, fitted: Json, focus: str) -> Json:
    """Games with a `focus` change only its own moves, and leave what serves other games."""
    chance = fitted["chance"]
    for _ in range(_SWEEPS):
        targets = experience.targets(chances(experience, chance), _LAMBDA)
        chance = chance | _fit_chance(experience, targets)
    moves = _fit_moves(experience, chances(experience, chance), fitted["moves"] if focus else {})
    if focus:
        return fitted | {"focused": fitted["focused"] | {focus: moves}}
    return fitted | {"chance": chance, "moves": moves}


def chances(experience: Experience, model: Json) -> Array:
    found = experience.results.copy()
    for group, weights in model.items():
        rows = experience.groups == group
        vector = np.array([weights.get(it, 0.0) for it in experience.names], np.float32)
        found[rows] = expit((experience.features @ vector)[rows])
    return found


def _fit_chance(experience: Experience, targets: Array) -> Json:
    """One model for all groups, and then each group's departure from it."""
    rows = experience.in_a_line & np.isnan(experience.results)
    features, groups, targets = experience.features[rows], experience.groups[rows], targets[rows]
    shared, models = _logistic(features, targets, _SHARED), {}
    for group in np.unique(groups).tolist():
        own = features[groups == group]
        seen = own.any(axis=0)
        prior = _FREELY * own @ shared
        scale, *more = _logistic(
            np.column_stack([prior, own[:, seen]]), targets[groups == group], _OWN
        )
        models[group] = _named(experience.names[seen], _FREELY * scale * shared[seen] + more)
    return models


def _logistic(features: Array, chances: Array, looseness: float) -> Array:
    """Each row counts as a win by its chance, and as a loss by the rest."""
    model = LogisticRegression(
        C=looseness, fit_intercept=False, solver="newton-cholesky", max_iter=_MOST_STEPS
    )
    won = np.arange(2 * len(chances)) < len(chances)
    model.fit(
        np.vstack([features, features], dtype=float), won, np.concatenate([chances, 1 - chances])
    )
    return np.asarray(model.coef_[0], np.float32)


def _fit_moves(experience: Experience, values: Array, usual: Features) -> Features:
    """A point is a hundredth of the chance that is left, so a trial counts by what is at stake.

    The `usual` corrections, learned from other games, count as far as these games bear them out.
    """
    before, taken, other = values[experience.rows.T]
    gains = 100 * (other - taken)
    if not gains.any():
        return {}
    known = _FREELY * np.array([usual.get(it, 0.0) for it in experience.traits], np.float32)
    differences = experience.differences
    features = np.column_stack([_FREELY * experience.points, differences @ known, differences])
    weights = 1 / np.maximum(before, _LEAST_AT_STAKE)  # luck's variance grows with the stake
    model = Ridge(np.mean(weights * gains**2) / _USUAL_CORRECTION**2, fit_intercept=False)
    faith, share, *own = model.fit(features * before[:, None], gains, weights).coef_
    return _named(experience.traits, (share * known + own) / max(_LEAST_FAITH, _FREELY * faith))


def _named(names: Array, values: Array) -> dict[str, float]:
    rounded = [round(it, 3) for it in values.tolist()]
    return {name: it for name, it in zip(names.tolist(), rounded, strict=True) if it}
