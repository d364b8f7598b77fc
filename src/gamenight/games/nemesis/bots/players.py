"""The three bots. All plan the same way, and the expert looks further ahead."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Final

from mypy_extensions import trait

from gamenight.core.definition.bot import Bot, Searcher
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.state import Perspective
from gamenight.games.nemesis.bots import deciding, talk
from gamenight.games.nemesis.bots.choices import favours
from gamenight.games.nemesis.bots.knowledge import hearsay
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Recollection
from gamenight.games.nemesis.bots.plans import judge
from gamenight.games.nemesis.bots.social import answering
from gamenight.games.nemesis.bots.weights import SHIPPED, Weights
from gamenight.games.nemesis.engine.state import GameState

_TEMPERAMENTS: Final = {
    "loyal": "Never lies, keeps its word, and goes out of its way to help.",
    "loner": "Bargains, asks little, and lies only when its objective calls for it.",
    "schemer": "Lies, breaks its word and does harm whenever that raises its own chance.",
}


@trait
class _Planning(Bot):
    """A trait, since a compiled class has only one base, and the expert's is `Searcher`."""

    weights: Weights = SHIPPED
    _memory: Recollection | None = None

    def choose(self, perspective: Perspective) -> int:
        actions = perspective.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return deciding.choose(self._outlook(perspective, self.rng), actions, self.rng)

    def explain(self, perspective: Perspective, action: int) -> str:
        o = self._outlook(perspective, Random(0))
        return deciding.explain(o, perspective.legal_actions(), action)

    def chance(self, perspective: Perspective) -> float:
        """The seat's chance of winning among experts, from what it knows. It need not be asked."""
        return judge.chance_of(self._outlook(perspective, Random(0)))

    def speak(self, perspective: Perspective) -> Sequence[str | Say]:
        if perspective.game.players == 1:
            return []
        o = self._outlook(perspective, Random(0))
        return talk.lines(o) if o.others and _can_talk(o) else []

    def answer(self, perspective: Perspective, line: Line) -> str | None:
        o = self._outlook(perspective, Random(0))
        return answering.answer(o, line) if _can_talk(o) else None

    def __getstate__(self) -> dict[str, object]:
        """Without its memory, which it can work out again. Compiled, that would not unpickle."""
        return {name: it for name, it in Bot.__getstate__(self).items() if name != "_memory"}

    def _outlook(self, perspective: Perspective, rng: Random) -> Outlook:
        s = perspective.resample(rng)
        assert isinstance(s, GameState)
        o = Outlook(
            s,
            perspective.seat,
            self._recall(perspective),
            isinstance(self, Searcher),
            self.weights,
            "gentle" if isinstance(self, Gentle) else perspective.temperament or "loyal",
        )
        hearsay.place_rooms(o)
        favours.take_on(o)
        return o

    def _recall(self, perspective: Perspective) -> Recollection:
        """It comes to the same for a bot that is made anew at each step."""
        lines, events, memory = perspective.talk(), perspective.events(), self._memory
        if memory is None or not memory.leads_to(lines, events):
            memory = self._memory = Recollection()
        memory.catch_up(lines, events)
        return memory


def _can_talk(o: Outlook) -> bool:
    return o.me.is_awake() and o.s.turn > 0 and not o.s.is_terminal()


class Gentle(_Planning):
    blurb: ClassVar[str] = "Never lies or harms, and helps when asked. For a first game."


class Casual(_Planning):
    blurb: ClassVar[str] = "Works on its objective, fights or flees, and does not look ahead."
    temperaments: ClassVar[Mapping[str, str]] = _TEMPERAMENTS


class Expert(Searcher, _Planning):
    """It works its turn out from the odds in a few milliseconds, so any budget is enough."""

    blurb: ClassVar[str] = "Plans its whole turn, counts cards, and plays to win."
    temperaments: ClassVar[Mapping[str, str]] = _TEMPERAMENTS
