"""Episodes as arrays, which travel from the workers and rest on disk."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamenight.bots.coach import Episode, Features, Position

Array = NDArray[Any]


@dataclass(frozen=True)
class Experience:
    scores: Array  # by game
    # By position. Those of a line are in order, and the others were reached only in trials.
    names: Array
    features: Array
    groups: Array
    results: Array  # NaN unless it is settled
    in_a_line: Array
    # By trial
    traits: Array
    differences: Array
    points: Array
    rows: Array  # its three positions
    # For a network: the inputs of all the positions, end to end, and how many each has
    inputs: Array = field(default_factory=lambda: np.zeros(0, np.int32))
    input_counts: Array = field(default_factory=lambda: np.zeros(0, int))

    @staticmethod
    def of(episodes: Sequence[Episode]) -> "Experience":
        lined = [it for episode in episodes for line in episode.lines for it in line]
        trials = [it for episode in episodes for it in episode.trials]
        positions: list[Position] = [*lined, *(it.other for it in trials)]
        row = {it: at for at, it in enumerate(positions)}
        return Experience(
            np.array([it.score for it in episodes]),
            *_table([it.features for it in positions]),
            np.array([it.group for it in positions]),
            np.array([np.nan if it.result is None else it.result for it in positions]),
            np.arange(len(positions)) < len(lined),
            *_table([it.difference for it in trials]),
            np.array([it.points for it in trials]),
            np.array(
                [[row[it.before], row[it.taken], row[it.other]] for it in trials], int
            ).reshape(-1, 3),
            np.array([number for it in positions for number in it.inputs], np.int32),
            np.array([len(it.inputs) for it in positions]),
        )

    @staticmethod
    def joined(parts: Sequence["Experience"]) -> "Experience":
        starts = np.cumsum([0, *(len(it.groups) for it in parts)])
        return Experience(
            np.concatenate([it.scores for it in parts]),
            *_stacked([(it.names, it.features) for it in parts]),
            np.concatenate([it.groups for it in parts]),
            np.concatenate([it.results for it in parts]),
            np.concatenate([it.in_a_line for it in parts]),
            *_stacked([(it.traits, it.differences) for it in parts]),
            np.concatenate([it.points for it in parts]),
            np.concatenate([it.rows + starts[at] for at, it in enumerate(parts)]),
            np.concatenate([it.inputs for it in parts]),
            np.concatenate([it.input_counts for it in parts]),
        )

    def targets(self, values: Array, trace: float, discount: float = 1.0) -> Array:
        """Temporal differences. A line ends in a settled position, which is its own target.

        Any other takes the share `trace` from its successor's target, and the rest from its value.
        """
        targets, now = values.tolist(), values.tolist()
        for row in np.flatnonzero(self.in_a_line & np.isnan(self.results))[::-1].tolist():
            targets[row] = discount * (trace * targets[row + 1] + (1 - trace) * now[row + 1])
        return np.array(targets)

    def to_bytes(self) -> bytes:
        file = BytesIO()
        np.savez_compressed(file, **{it.name: getattr(self, it.name) for it in fields(self)})
        return file.getvalue()

    @staticmethod
    def from_bytes(data: bytes) -> "Experience":
        with np.load(BytesIO(data)) as arrays:
            return Experience(**arrays)


def _table(rows: list[Features]) -> tuple[Array, Array]:
    names = sorted({name for row in rows for name in row})
    column = {name: at for at, name in enumerate(names)}
    table = np.zeros((len(rows), len(names)), np.float32)
    for at, row in enumerate(rows):
        table[at, [column[name] for name in row]] = list(row.values())
    return np.array(names, str), table


def _stacked(tables: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    names = np.unique(np.concatenate([it for it, _ in tables]))
    whole, start = np.zeros((sum(len(it) for _, it in tables), len(names)), np.float32), 0
    for own, table in tables:
        whole[start : start + len(table), np.searchsorted(names, own)] = table
        start += len(table)
    return names, whole
