"""Nemesis's side of the AI interfaces."""

from typing import cast

from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import Observer
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.rules.actions import Pay
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.text.aids.payment import suggested_payment
from gamenight.games.nemesis.views import progress
from gamenight.games.nemesis.views.observation import from_view
from gamenight.games.nemesis.views.observation.from_state import Row
from gamenight.games.nemesis.views.observation.parts import SEATS, ObservationLayout
from gamenight.games.nemesis.views.observation.regions import Regions, marks_of, regions_of
from gamenight.games.nemesis.views.view import Viewer


class NemesisObserver(Observer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.weights = dict(progress.WEIGHTS)
        self._catalog = cast(GameState, game.new_initial_state()).rules.catalog
        self._layout = ObservationLayout(self._catalog)
        self._seat = self.part("seat", range(game.players))
        for name, (_, most, axes) in self._layout.parts.items():
            self.part(name, *[self.players if it is SEATS else it for it in axes], most=most)
        self._size = len(self.most)
        self._regions: dict[int, Regions] = {}  # by seat, as are the rows
        self._rows: dict[int, Row] = {}

    def observe(self, state: State, seat: int) -> bytearray:
        if not isinstance(state, GameState):  # a bot at a served table has only its view
            return self.encode(state.view(seat))
        # It is put back only once it is whole, so no thread or error finds it half written.
        row = self._rows.pop(seat, None) or Row(state, self._regions_of(seat), self._blank(seat))
        observation = row.of(state, Viewer(state, seat))
        self._rows[seat] = row
        return observation

    def encode(self, view: Json) -> bytearray:
        seat: int = view["seat"]
        row, values = self._blank(seat), from_view.values(view, self._layout, self._catalog)
        for at, amount in marks_of(self._regions_of(seat), values).items():
            row[at] = amount
        return row

    def progress(self, state: State, seat: int) -> dict[str, float]:
        return progress.progress(cast(GameState, state), seat)

    def payment(self, state: State) -> int | None:
        s = cast(GameState, state)
        if s.actor < 0 or not isinstance(s.stack[-1], Pay):
            return None
        return s.notation.pay[suggested_payment(s, s.actor, 1)[0]]

    def _blank(self, seat: int) -> bytearray:
        row = bytearray(self._size)
        row[self._seat + seat] = 1
        return row

    def _regions_of(self, seat: int) -> Regions:
        if seat not in self._regions:
            self._regions[seat] = regions_of(self, self._layout, seat)
        return self._regions[seat]
