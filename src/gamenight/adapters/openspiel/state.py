"""A state, as OpenSpiel drives one."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

import pyspiel

from gamenight.adapters.openspiel.recall import Recall
from gamenight.core.engine.state import CHANCE, TERMINAL


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises one by copying or pickling each attribute."""

    def __init__(self, game: Any, start: Recall) -> None:
        super().__init__(game)
        self.engine = start.state.clone()
        self._recall = start

    def current_player(self) -> int:
        return self.engine.actor

    def is_terminal(self) -> bool:
        return self.engine.actor == TERMINAL

    def is_chance_node(self) -> bool:
        return self.engine.actor == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        # The usual call skips the trip through C++ and back.
        if player is None:
            return self.engine.legal_actions()
        legal: list[int] = super().legal_actions(player)
        return legal

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.engine.chance_outcomes()

    def returns(self) -> list[float]:
        return self.engine.returns()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that the player cannot tell from this one. It has no history."""
        twin = self.engine.resample(player, Random(sampler()))
        # The others' memories would give the real secrets away.
        lines = [self._memory(it) if it == player else "" for it in range(twin.game.players)]
        return SpielState(self.get_game(), Recall(twin, lines))

    def _memory(self, player: int) -> str:
        if self._recall.steps < self.move_number():
            self._recall = self._recall.after(self.history())
        return self._recall.lines[player]

    def _legal_actions(self, player: int) -> list[int]:
        return self.engine.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        self.engine.apply_action(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.engine.action_to_string(action)

    def __str__(self) -> str:
        return str(self.engine)

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way would rebuild only the C++ half.
        return _deserialize, (self.get_game(), self.serialize())


def _deserialize(game: Any, text: str) -> Any:
    return game.deserialize_state(text)
