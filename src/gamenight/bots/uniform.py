"""The bot that every game has."""

from typing import ClassVar

from gamenight.core.definition.bot import Bot
from gamenight.core.engine.state import Perspective


class RandomBot(Bot):
    blurb: ClassVar[str] = "Picks any legal move."

    def choose(self, perspective: Perspective) -> int:
        return self._any(perspective.legal_actions())
