"""Where each value goes in one seat's row."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from gamenight.core.definition.observation import FULL, Axis, Observer
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import SPECTATOR
from gamenight.games.nemesis.views.observation.parts import SEATS, ObservationLayout

Marks = dict[int, int]  # some bytes, by their places in the row


class Offsets:
    """How far along the row each label of one axis of a part lies."""

    def __init__(self, labels: Axis, stride: int, every_label: Axis) -> None:
        self.by_label: dict[object, int] = {}
        for place, label in enumerate(labels):
            if label != "":
                # JSON writes a room as a number, but as a text where it is a key.
                self.by_label[label] = self.by_label[str(label)] = place * stride
        self.by_id = tuple([self.by_label.get(it, NONE) for it in every_label])


Span = tuple[int, list[Offsets]]  # where it starts, and its axes


class Region:
    """The bytes of one value. A released part and its "more_" parts each give it a span.

    `axes` has the labels of all the spans together, by the ids that the state has for them.
    """

    def __init__(self, axes: list[Axis], spans: list[Span]) -> None:
        self.axes, self.spans = axes, spans

    def at(self, label: object) -> Region:
        """It has no bytes if the label is not on the first axis."""
        spans = [
            (start + axes[0].by_label[label], axes[1:])
            for start, axes in self.spans
            if label in axes[0].by_label
        ]
        return Region(self.axes[1:], spans)

    def each(self) -> list[Region]:
        return [self.at(label) for label in self.axes[0]]

    def marks(self, value: Any) -> Marks:
        found: Marks = {}
        self.mark(value, found)
        return found

    def mark(self, value: Any, marks: Marks) -> None:
        """A value is a number, a label on the last axis, a list of values, or a dict by label."""
        if value is None:
            return
        if not self.axes:
            for at, _ in self.spans:
                marks[at] = min(marks.get(at, 0) + int(value), FULL)
        elif isinstance(value, list):
            for each in value:
                self.mark(each, marks)
        elif isinstance(value, dict):
            for label, each in value.items():
                if each or each == 0:  # most are empty, and 0 is a seat
                    self.at(label).mark(each, marks)
        elif value == "all":
            self.mark(list(self.axes[0]), marks)
        else:
            self.at(value).mark(1, marks)


Regions = dict[str, Region]


def regions_of(observer: Observer, layout: ObservationLayout, seat: int) -> Regions:
    """By the key of each value."""
    players = observer.game.players
    seats = [(seat + later) % players for later in range(players)]
    regions = {key: Region([_by_id(it) for it in axes], []) for key, axes in layout.axes.items()}
    for name, (key, _, axes) in layout.parts.items():
        measured: list[Offsets] = []
        stride = 1
        for axis, every_label in zip(axes[::-1], regions[key].axes[::-1], strict=True):
            labels = tuple(seats if axis is SEATS else axis)
            measured.insert(0, _offsets(labels, stride, tuple(every_label)))
            stride *= len(labels)
        regions[key].spans.append((observer.parts[name][0], measured))
    return regions


def marks_of(regions: Regions, values: dict[str, Any]) -> Marks:
    marks: Marks = {}
    for key, value in values.items():
        regions[key].mark(value, marks)
    return marks


def _by_id(axis: Axis) -> Axis:
    """A seat or a number is its own id."""
    if axis is SEATS:
        return range(SPECTATOR + 1)
    return range(axis.stop) if isinstance(axis, range) else axis


@lru_cache(maxsize=512)
def _offsets(labels: tuple[object, ...], stride: int, every_label: tuple[object, ...]) -> Offsets:
    """Parts, seats and observers share them, so that they stay in the processor's cache."""
    return Offsets(labels, stride, every_label)
