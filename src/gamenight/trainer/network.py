"""Fits a value network (`bots/value_network.py`) to the games that it has played."""

from base64 import b64decode, b64encode
from math import ceil
from typing import Final

import numpy as np
from scipy.sparse import csr_array
from sklearn.neural_network import MLPClassifier

from gamenight.bots.coach import NetworkSpec
from gamenight.bots.value_network import SCALE
from gamenight.core.jsontypes import Json
from gamenight.trainer.experience import Array, Experience

_LAMBDA: Final = 0.6
_RATES: Final = (1e-3, 1e-4)  # a young network needs the first, and a good one is harmed by it
_PENALTY: Final = 0.01
_FLOOR: Final = 1e-4  # under Adam's divisor, or a rare input's weights would drift as fast as any
_BATCH: Final = 1024  # positions, of which each head learns its own in turn
_STEPS: Final = 8  # of Adam, for a head's share of a batch
_MOST_PASSES: Final = 20
_PATIENCE: Final = 2  # passes that are no better
_SWEEPS: Final = 2
_HELD_OUT: Final = 0.1  # the newest share of the positions, to which nothing has been fitted yet


def learn_network(experience: Experience, fitted: Json, spec: NetworkSpec) -> Json:
    """A fit goes on for as long as it foretells held-out games better, which may be not at all."""
    data, network = _Data(experience, spec), fitted.get("network")
    for _ in range(_SWEEPS):
        if network is None:
            targets = experience.targets(np.nan_to_num(experience.results), 1.0, spec.discount)
        else:
            values = _Model(data, network).chances(data.unsettled)
            targets = experience.targets(values, _LAMBDA, spec.discount)
        network = min((_fit(data, network, targets, it) for it in _RATES), key=lambda it: it[0])[1]
    return fitted | {"network": network}


class _Data:
    def __init__(self, experience: Experience, spec: NetworkSpec) -> None:
        self.spec = spec
        self.groups = experience.groups
        self.results = experience.results
        starts = np.cumsum([0, *experience.input_counts])
        ones = np.ones(len(experience.inputs), np.float32)
        self.inputs = csr_array((ones, experience.inputs, starts), (len(starts) - 1, spec.shape[0]))
        self.unsettled = np.flatnonzero(np.isnan(experience.results))
        self.taught, self.held_out = np.split(
            self.unsettled, [int((1 - _HELD_OUT) * len(self.unsettled))]
        )


class _Model:
    """A classifier for each head. They hold the same arrays as their first layer."""

    def __init__(self, data: _Data, network: Json | None, rate: float = _RATES[0]) -> None:
        self._data = data
        inputs, *hidden = data.spec.shape
        self._heads = [
            MLPClassifier(
                hidden,
                alpha=_PENALTY,
                epsilon=_FLOOR,
                learning_rate_init=rate,
                shuffle=False,
                random_state=it,
            )
            for it in range(data.spec.heads)
        ]
        for at, head in enumerate(self._heads):
            head.set_params(batch_size=2).partial_fit(  # which makes its arrays
                np.zeros((2, inputs), np.float32), [False, True], classes=[False, True]
            )
            if network:
                layers = [network["first"], *network["heads"][at]]
                for text, weights, biases in zip(
                    layers, head.coefs_, head.intercepts_, strict=True
                ):
                    rows = np.frombuffer(b64decode(text), "<i2").reshape(-1, len(biases)) / SCALE
                    weights[:], biases[:] = rows[:-1], rows[-1]
            head.coefs_[0] = self._heads[0].coefs_[0]
            head.intercepts_[0] = self._heads[0].intercepts_[0]

    def chances(self, rows: Array) -> Array:
        """By position. Those of other rows are their results."""
        found = self._data.results.copy()
        for head, own in self._by_head(rows):
            found[own] = head.predict_proba(self._data.inputs[own])[:, 1]
        return found

    def error(self, targets: Array) -> float:
        rows = self._data.held_out
        return float(np.mean((self.chances(rows) - targets)[rows] ** 2))

    def learn(self, rows: Array, targets: Array) -> None:
        """Each row counts as a win by its target, and as a loss by the rest."""
        for head, own in self._by_head(rows):
            head.set_params(batch_size=2 * ceil(len(own) / _STEPS)).partial_fit(
                self._data.inputs[np.repeat(own, 2)],
                np.tile([True, False], len(own)),
                sample_weight=np.column_stack([targets[own], 1 - targets[own]]).ravel(),
            )

    def to_json(self) -> Json:
        layers = [list(map(_text, it.coefs_, it.intercepts_)) for it in self._heads]
        shape = list(self._data.spec.shape)
        return {"shape": shape, "first": layers[0][0], "heads": [it[1:] for it in layers]}

    def _by_head(self, rows: Array) -> list[tuple[MLPClassifier, Array]]:
        groups = self._data.groups[rows]
        shares = [(head, rows[groups == str(at)]) for at, head in enumerate(self._heads)]
        return [(head, own) for head, own in shares if len(own)]


def _fit(data: _Data, network: Json | None, targets: Array, rate: float) -> tuple[float, Json]:
    """The least error on the held-out positions, and the network that had it."""
    model, rng = _Model(data, network, rate), np.random.default_rng(0)
    best, best_pass = (model.error(targets), model.to_json()), 0
    for number in range(1, _MOST_PASSES + 1):
        order = rng.permutation(data.taught)
        for rows in np.array_split(order, len(order) // _BATCH + 1):
            model.learn(rows, targets)
        if (error := model.error(targets)) < best[0]:
            best, best_pass = (error, model.to_json()), number
        elif number == best_pass + _PATIENCE:
            break
    return best


def _text(weights: Array, biases: Array) -> str:
    rows = np.round(np.vstack([weights, biases]) * SCALE).clip(-(2**15), 2**15 - 1)
    return b64encode(rows.astype("<i2").tobytes()).decode()
