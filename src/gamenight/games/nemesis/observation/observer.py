"""Writes a seat's view into a row of bytes. It reads only the view, so it holds no more."""

from typing import Any, cast

from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import FULL, Axis, Observer
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.aids.payment import suggested
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.observation import parts, progress
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.actions import Pay

Offsets = dict[object, int]  # how far along the row each label of an axis lies


class NemesisObserver(Observer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.weights = dict(progress.WEIGHTS)
        self._seat = self.part("seat", range(game.players))
        self._axes: dict[str, list[Axis]] = {}
        for name, (most, axes) in parts.parts().items():
            self.part(name, *[self.players if it is parts.SEATS else it for it in axes], most=most)
            self._axes[name] = axes
        self._offsets: dict[int, dict[str, list[Offsets]]] = {}  # by observing seat

    def observe(self, state: State, seat: int) -> bytearray:
        return self.encode(state.view(seat))

    def encode(self, view: Json) -> bytearray:
        seat: int = view["seat"]
        if seat not in self._offsets:
            self._offsets[seat] = {name: self._measure(it, seat) for name, it in self._axes.items()}
        offsets = self._offsets[seat]
        row = bytearray(len(self.most))
        row[self._seat + seat] = 1
        for name, value in parts.values(view).items():
            self._write(row, self.parts[name][0], offsets[name], value)
        return row

    def progress(self, state: State, seat: int) -> dict[str, float]:
        return progress.progress(state.view(seat))

    def payment(self, state: State) -> int | None:
        s = cast(Pieces, state)
        if s.actor < 0 or not isinstance(s.stack[-1], Pay):
            return None
        return w.PAY + suggested(s, s.actor, 1)[0]

    def _measure(self, axes: list[Axis], seat: int) -> list[Offsets]:
        players = self.game.players
        measured: list[Offsets] = []
        stride = 1
        for axis in reversed(axes):
            labels = axis
            if axis is parts.SEATS:
                labels = [(seat + later) % players for later in range(players)]
            offsets: Offsets = {label: place * stride for place, label in enumerate(labels)}
            # JSON writes a room as a number, but as a text where it is a key.
            for label in labels:
                offsets[str(label)] = offsets[label]
            measured.insert(0, offsets)
            stride *= len(labels)
        return measured

    def _write(self, row: bytearray, at: int, axes: list[Offsets], value: Any) -> None:
        if value is None:
            return
        if not axes:
            row[at] = min(row[at] + int(value), FULL)
        elif isinstance(value, list):
            for each in value:
                self._write(row, at, axes, each)
        elif isinstance(value, dict):
            inner = axes[1:]
            for label, each in value.items():
                self._write(row, at + axes[0][label], inner, each)
        elif value == "all":
            self._write(row, at, axes, list(range(self.game.players)))
        else:
            at += axes[0][value]
            row[at] = min(row[at] + 1, FULL)
