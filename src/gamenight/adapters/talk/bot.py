"""Seats a policy that was trained in a talk environment."""

from functools import lru_cache
from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from gamenight.adapters.talk.observer import TalkObserver
from gamenight.adapters.talk.speech import Draft, may_talk
from gamenight.core.definition.bot import Bot
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import IllegalAction

__all__ = ["TalkingBot"]

_observer = lru_cache(maxsize=8)(TalkObserver)  # by game


class TalkingBot(Bot):
    """A subclass has only to `act`, and is asked just what the environment would ask."""

    def act(self, observation: NDArray[np.uint8], mask: NDArray[np.int8]) -> SupportsIndex:
        """An action that the mask allows."""
        raise NotImplementedError

    def choose(self, perspective: Perspective) -> int:
        return self._ask(perspective, None)

    def speak(self, perspective: Perspective) -> list[Say]:
        return self._compose(perspective, None)

    def answer(self, perspective: Perspective, line: Line) -> str | None:
        return next((it.phrase for it in self._compose(perspective, line)), None)

    def _compose(self, known: Perspective, question: Line | None) -> list[Say]:
        observer = _observer(known.game)
        if not may_talk(known):
            return []
        draft = Draft(observer.vocabulary, known.talk(), known.seat, question)
        while draft.options:
            draft.take(self._ask(known, draft) - observer.first_step)
        return draft.said()

    def _ask(self, known: Perspective, draft: Draft | None) -> int:
        observer = _observer(known.game)
        mask = observer.action_mask(known, draft)
        legal = mask.nonzero()[0]
        action = index(self.act(observer.observation(known, draft), mask))
        if action not in legal:
            raise IllegalAction(f"{type(self).__name__}.act returned {action}, which is masked.")
        return action
