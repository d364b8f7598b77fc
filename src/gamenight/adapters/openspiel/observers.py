"""OpenSpiel's two kinds of observer: the present view, and all that a seat has known."""

from typing import Any

import numpy as np

from gamenight.adapters.openspiel.recall import view_text
from gamenight.adapters.openspiel.state import SpielState
from gamenight.adapters.tensors import split
from gamenight.core.definition.game import Game


class Observation:
    def __init__(self, game: Game) -> None:
        self._observer = game.observer()
        self.tensor = np.zeros(len(self._observer.most), np.float32)
        self.dict = split(self._observer, self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        row = self._observer.observe(state.engine, state.engine._seat(player))
        self.tensor[:] = np.frombuffer(row, np.uint8)

    def string_from(self, state: SpielState, player: int) -> str:
        return view_text(state.engine, player)


class InformationState:
    """Text only: a game has no useful bound on its length, so no tensor could hold it."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        pass

    def string_from(self, state: SpielState, player: int) -> str:
        view = view_text(state.engine, player)
        return state._memory(player) + view
