"""The two bots. Both plan the same way, and the expert looks further ahead."""

from random import Random
from typing import ClassVar, Final

from gamenight.core.bot import Bot, Searcher
from gamenight.core.state import Perspective
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.actions import Declare, open_plans, plans_for
from gamenight.games.nemesis.rules.turn import Round
from gamenight.games.nemesis.strategy import reasons, talk
from gamenight.games.nemesis.strategy.agenda import Agenda
from gamenight.games.nemesis.strategy.gains import NEVER
from gamenight.games.nemesis.strategy.intruding import rate_intrusion
from gamenight.games.nemesis.strategy.outlook import Outlook
from gamenight.games.nemesis.strategy.planner import Option, Planner
from gamenight.games.nemesis.strategy.prompts import rate_answers

# The chance of passing in place of an action that house rules make free. With no cards to run out
# of, it could otherwise pace between two rooms, or work a door, for ever.
_TIRING: Final = 0.1


def _is_acting(o: Outlook) -> bool:
    in_pod = o.me.is_awake() and o.me.pod > 0
    return isinstance(o.s.stack[-1], Round | Declare) and not in_pod


def _next_step(o: Outlook, option: Option) -> int:
    return option.steps[len(o.s.declared) if isinstance(o.s.stack[-1], Declare) else 0]


def options(o: Outlook, actions: list[int]) -> list[Option]:
    """The best first."""
    s = o.s
    if not _is_acting(o):
        values = rate_answers(o, actions)
        found = [Option((action,), values[at]) for at, action in enumerate(actions)]
    elif o.seat != s.intruder_player:
        return Planner(Agenda(o)).options(actions)
    else:
        found = [] if s.declared else [Option((w.PASS,), 0.0)]
        for act in s.declared[:1] or [it for it in actions if it != w.PASS]:
            plans = open_plans(s) if s.declared else plans_for(s, o.seat, act)
            assert not isinstance(plans, str)
            found += [Option((act, *it), rate_intrusion(o, act, it)) for it in plans]
    return sorted(found, key=lambda it: -it.value)


def _outlook(perspective: Perspective, rng: Random, expert: bool) -> Outlook:
    s = perspective.resample(rng)
    assert isinstance(s, Pieces)
    return Outlook(s, perspective.seat, perspective.claims(), expert)


def _costs_nothing(o: Outlook, act: int) -> bool:
    lasting = w.is_item_use(act) and not o.s.box.items[act - w.USE].once
    return (act < w.PLAY or lasting) and not o.s.box.acts[act].cost


def _choose(perspective: Perspective, rng: Random, expert: bool) -> int:
    actions = perspective.legal_actions()
    if len(actions) == 1:
        return actions[0]
    o = _outlook(perspective, rng, expert)
    best = _next_step(o, options(o, actions)[0])
    free = isinstance(o.s.stack[-1], Round) and _costs_nothing(o, best)
    return w.PASS if free and rng.random() < _TIRING else best


def _explain(perspective: Perspective, action: int, expert: bool) -> str:
    o = _outlook(perspective, Random(0), expert)
    if not _is_acting(o):
        return reasons.for_answer(type(o.s.stack[-1]).__name__, action)
    found = [it for it in options(o, perspective.legal_actions()) if _next_step(o, it) == action]
    if not found or found[0].value <= NEVER / 2:
        return ""
    if o.seat == o.s.intruder_player:
        return reasons.for_intrusion(found[0].steps)
    return reasons.for_action(Agenda(o), found[0].steps)


def _speak(perspective: Perspective, expert: bool) -> list[str]:
    alone = perspective.game.players == 1
    return [] if alone else talk.claims(_outlook(perspective, Random(0), expert))


class Casual(Bot):
    blurb: ClassVar[str] = "Works on its objective, fights or flees, and tells the truth."

    def choose(self, perspective: Perspective) -> int:
        return _choose(perspective, self.rng, False)

    def explain(self, perspective: Perspective, action: int) -> str:
        return _explain(perspective, action, False)

    def speak(self, perspective: Perspective) -> list[str]:
        return _speak(perspective, False)


class Expert(Searcher):
    """It works its turn out from the odds in a few milliseconds, so any budget is enough."""

    blurb: ClassVar[str] = "Plans its whole turn, counts cards, and will lie and sabotage to win."

    def choose(self, perspective: Perspective) -> int:
        return _choose(perspective, self.rng, True)

    def explain(self, perspective: Perspective, action: int) -> str:
        return _explain(perspective, action, True)

    def speak(self, perspective: Perspective) -> list[str]:
        return _speak(perspective, True)
