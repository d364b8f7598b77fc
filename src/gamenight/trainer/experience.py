"""Episodes as arrays, which travel from the workers and rest on disk."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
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
        )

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
