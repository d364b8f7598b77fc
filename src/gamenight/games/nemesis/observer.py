"""Writes a seat's view into a row of bytes. It reads only the view, so it holds no more."""

from typing import Any, cast

from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import FULL, Axis, Observer
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.rules.actions import Pay
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.text.aids.payment import suggested_payment
from gamenight.games.nemesis.views import progress
from gamenight.games.nemesis.views.observation import SEATS, ObservationLayout

Offsets = dict[object, int]  # how far along the row each label of an axis lies


class NemesisObserver(Observer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.weights = dict(progress.WEIGHTS)
        self._layout = ObservationLayout(cast(GameState, game.new_initial_state()).rules.catalog)
        self._seat = self.part("seat", range(game.players))
        for name, (_, most, axes) in self._layout.parts.items():
            self.part(name, *[self.players if it is SEATS else it for it in axes], most=most)
        # By observing seat, each part: the value that goes in it, where it starts, and its axes.
        self._places: dict[int, list[tuple[str, int, list[Offsets]]]] = {}

    def observe(self, state: State, seat: int) -> bytearray:
        return self.encode(state.view(seat))

    def encode(self, view: Json) -> bytearray:
        seat: int = view["seat"]
        if seat not in self._places:
            self._places[seat] = [
                (key, self.parts[name][0], self._measure(axes, seat))
                for name, (key, _, axes) in self._layout.parts.items()
            ]
        row, values = bytearray(len(self.most)), self._layout.values(view)
        row[self._seat + seat] = 1
        for key, start, offsets in self._places[seat]:
            if (value := values.get(key)) is not None:
                self._write(row, start, offsets, value)
        return row

    def progress(self, state: State, seat: int) -> dict[str, float]:
        return progress.progress(state.view(seat))

    def payment(self, state: State) -> int | None:
        s = cast(GameState, state)
        if s.actor < 0 or not isinstance(s.stack[-1], Pay):
            return None
        return s.notation.pay[suggested_payment(s, s.actor, 1)[0]]

    def _measure(self, axes: list[Axis], seat: int) -> list[Offsets]:
        players = self.game.players
        measured: list[Offsets] = []
        stride = 1
        for axis in reversed(axes):
            labels = axis
            if axis is SEATS:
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
                # A label that this part lacks is in its appended part. Most values are empty.
                if (each or each == 0) and label in axes[0]:
                    self._write(row, at + axes[0][label], inner, each)
        elif value == "all":
            self._write(row, at, axes, list(range(self.game.players)))
        elif value in axes[0]:
            at += axes[0][value]
            row[at] = min(row[at] + 1, FULL)
