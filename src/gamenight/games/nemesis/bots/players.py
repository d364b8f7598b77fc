"""The two bots. Both plan the same way, and the expert looks further ahead."""

from random import Random
from typing import ClassVar

from mypy_extensions import trait

from gamenight.core.definition.bot import Bot, Searcher
from gamenight.core.engine.state import Perspective
from gamenight.games.nemesis.bots import deciding, talk
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.weights import SHIPPED, Weights
from gamenight.games.nemesis.engine.state import GameState


@trait
class _Planning(Bot):
    """A trait, since a compiled class has only one base, and the expert's is `Searcher`."""

    weights: Weights = SHIPPED

    def choose(self, perspective: Perspective) -> int:
        actions = perspective.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return deciding.choose(self._outlook(perspective, self.rng), actions, self.rng)

    def explain(self, perspective: Perspective, action: int) -> str:
        o = self._outlook(perspective, Random(0))
        return deciding.explain(o, perspective.legal_actions(), action)

    def speak(self, perspective: Perspective) -> list[str]:
        alone = perspective.game.players == 1
        return [] if alone else talk.claims(self._outlook(perspective, Random(0)))

    def _outlook(self, perspective: Perspective, rng: Random) -> Outlook:
        s = perspective.resample(rng)
        assert isinstance(s, GameState)
        return Outlook(
            s, perspective.seat, perspective.claims(), isinstance(self, Searcher), self.weights
        )


class Casual(_Planning):
    blurb: ClassVar[str] = "Works on its objective, fights or flees, and tells the truth."


class Expert(Searcher, _Planning):
    """It works its turn out from the odds in a few milliseconds, so any budget is enough."""

    blurb: ClassVar[str] = "Plans its whole turn, counts cards, and will lie and sabotage to win."
