"""The casual bot: it rates what it could do now, and never looks ahead."""

from typing import ClassVar, Final

from gamenight.core.bot import Bot
from gamenight.core.state import Perspective
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.actions import Declare, open_plans, plans_for
from gamenight.games.nemesis.rules.base import Plan
from gamenight.games.nemesis.rules.turn import Round
from gamenight.games.nemesis.strategy.errands import Agenda
from gamenight.games.nemesis.strategy.intruding import rate_intrusion
from gamenight.games.nemesis.strategy.outlook import Outlook
from gamenight.games.nemesis.strategy.prompts import rate_answers
from gamenight.games.nemesis.strategy.rating import NEVER, rate

# The chance of passing in place of a basic action that house rules make free. With no cards to
# run out of, it could otherwise pace between two rooms for ever.
_TIRING: Final = 0.1


class Casual(Bot):
    blurb: ClassVar[str] = "Works on its objective, fights or flees, and tries to leave in time."

    def choose(self, perspective: Perspective) -> int:
        actions = perspective.legal_actions()
        if len(actions) == 1:
            return actions[0]
        s = perspective.resample(self.rng)
        assert isinstance(s, Pieces)
        o = Outlook(s, perspective.seat)
        in_pod = o.me.is_awake() and o.me.pod > 0
        if isinstance(s.stack[-1], Round | Declare) and not in_pod:
            values = _rate_actions(o, actions)
        else:
            values = rate_answers(o, actions)
        best = self._best(actions, lambda action: values[actions.index(action)])
        free = best < w.PLAY and not s.box.acts[best].cost
        return w.PASS if free and self.rng.random() < _TIRING else best


def _rate_actions(o: Outlook, actions: list[int]) -> list[float]:
    """An action, or its next target, is as good as the best plan that it leaves open."""
    s = o.s
    agenda = None if o.seat == s.intruder_player else Agenda(o)
    under_way = open_plans(s) if s.declared else []
    values: list[float] = []
    for action in actions:
        if s.declared:
            plans = [plan for plan in under_way if plan[len(s.declared) - 1] == action]
            values.append(_best_of(o, agenda, s.declared[0], plans))
        elif action == w.PASS:
            values.append(0.0)
        elif action >= w.DROP:
            values.append(_rate_drop(agenda, action - w.DROP))
        else:
            found = plans_for(s, o.seat, action)
            values.append(NEVER if isinstance(found, str) else _best_of(o, agenda, action, found))
    return values


def _best_of(o: Outlook, agenda: Agenda | None, act: int, plans: list[Plan]) -> float:
    if agenda is None:
        return max(rate_intrusion(o, act, plan) for plan in plans)
    return max(rate(agenda, act, plan) for plan in plans)


def _rate_drop(agenda: Agenda | None, item: int) -> float:
    """Only the corpse that an objective wants in the Surgery, once it has no other use."""
    if agenda is None or item != n.BLUE_CORPSE or item in agenda.aims.samples:
        return NEVER
    arrived = agenda.o.s.tile(agenda.o.me.room) == n.SURGERY
    return -NEVER if arrived and agenda.aims.post_mortem else NEVER
