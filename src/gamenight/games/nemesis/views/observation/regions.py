"""Where each value goes in one seat's row."""

from __future__ import annotations

from typing import Any

from gamenight.core.definition.observation import FULL, Axis, Observer
from gamenight.games.nemesis.engine.piles import SPECTATOR
from gamenight.games.nemesis.views.observation.parts import SEATS, ObservationLayout

Offsets = dict[object, int]  # how far along the row each label of an axis lies
Marks = dict[int, int]  # some bytes, by their places in the row


class Region:
    """The bytes of one value. A released part and its "more_" parts each give it a span.

    A span is where it starts, and the offsets along each of its axes.
    """

    def __init__(self, axes: list[Axis], spans: list[tuple[int, list[Offsets]]]) -> None:
        self._axes, self._spans = axes, spans

    def starts(self) -> list[int]:
        return [start for start, _ in self._spans]

    def labels(self) -> Axis:
        """Those of its first axis, by the ids that the state has. A number is its own id."""
        axis = self._axes[0]
        if axis is SEATS:
            return range(SPECTATOR + 1)
        return range(axis.stop) if isinstance(axis, range) else axis

    def at(self, label: object) -> Region:
        """It has no bytes if the label is not on the first axis."""
        spans = [(at + axes[0][label], axes[1:]) for at, axes in self._spans if label in axes[0]]
        return Region(self._axes[1:], spans)

    def each(self) -> list[Region]:
        return [self.at(label) for label in self.labels()]

    def marks(self, value: Any) -> Marks:
        found: Marks = {}
        self.mark(value, found)
        return found

    def mark(self, value: Any, marks: Marks) -> None:
        """A value is a number, a label on the last axis, a list of values, or a dict by label."""
        if isinstance(value, list):
            for each in value:
                self.mark(each, marks)
        elif isinstance(value, dict):
            for label, each in value.items():
                if each or each == 0:  # most are empty, and 0 is a seat
                    self.at(label).mark(each, marks)
        elif value is None:
            return
        elif not self._axes:
            for at in self.starts():
                marks[at] = min(marks.get(at, 0) + int(value), FULL)
        elif value == "all":
            self.mark(list(self.labels()), marks)
        else:
            self.at(value).mark(1, marks)


Regions = dict[str, Region]


def regions_of(observer: Observer, layout: ObservationLayout, seat: int) -> Regions:
    """By the key of each value."""
    players = observer.game.players
    seats = [(seat + later) % players for later in range(players)]
    spans: dict[str, list[tuple[int, list[Offsets]]]] = {key: [] for key in layout.axes}
    for name, (key, _, axes) in layout.parts.items():
        offsets = _measure([seats if axis is SEATS else axis for axis in axes])
        spans[key].append((observer.parts[name][0], offsets))
    return {key: Region(axes, spans[key]) for key, axes in layout.axes.items()}


def marks_of(regions: Regions, values: dict[str, Any]) -> Marks:
    marks: Marks = {}
    for key, value in values.items():
        regions[key].mark(value, marks)
    return marks


def _measure(axes: list[Axis]) -> list[Offsets]:
    measured: list[Offsets] = []
    stride = 1
    for axis in reversed(axes):
        offsets: Offsets = {}
        for place, label in enumerate(axis):
            if label != "":
                # JSON writes a room as a number, but as a text where it is a key.
                offsets[label] = offsets[str(label)] = place * stride
        measured.insert(0, offsets)
        stride *= len(axis)
    return measured
