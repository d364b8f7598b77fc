"""What to do at a prompt, and why."""

from random import Random
from typing import Final

from gamenight.games.nemesis.bots import reasons
from gamenight.games.nemesis.bots.choices.gains import NEVER
from gamenight.games.nemesis.bots.choices.intruding import rate_intrusion
from gamenight.games.nemesis.bots.choices.planner import Option, Planner
from gamenight.games.nemesis.bots.choices.prompts import rate_answers
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.rules.actions import Declare, open_plans, plans_for
from gamenight.games.nemesis.engine.rules.setup import ChooseRole
from gamenight.games.nemesis.engine.rules.turn import Round

# The chance of passing in place of an action that house rules make free. With no cards to run out
# of, it could otherwise pace between two rooms, or work a door, for ever.
_TIRING: Final = 0.1


def _is_acting(o: Outlook) -> bool:
    in_pod = o.me.is_awake() and o.me.pod > 0
    return isinstance(o.s.stack[-1], Round | Declare) and not in_pod


def _drafts_by_lot(o: Outlook) -> bool:
    """So that every character turns up at a table of casual bots."""
    return not o.expert and isinstance(o.s.stack[-1], ChooseRole)


def _next_step(o: Outlook, option: Option) -> int:
    return option.steps[len(o.s.declared) if isinstance(o.s.stack[-1], Declare) else 0]


def _options(o: Outlook, actions: list[int]) -> list[Option]:
    """The best first."""
    s = o.s
    if not _is_acting(o):
        values = rate_answers(o, actions)
        found = [Option((action,), values[at]) for at, action in enumerate(actions)]
    elif o.seat != s.intruder_player:
        return Planner(Agenda(o)).options(actions)
    else:
        found = [] if s.declared else [Option((s.notation.pass_,), 0.0)]
        for act in s.declared[:1] or [it for it in actions if it != s.notation.pass_]:
            plans = open_plans(s) if s.declared else plans_for(s, o.seat, act)
            assert not isinstance(plans, str)
            found += [Option((act, *it), rate_intrusion(o, act, it)) for it in plans]
    return sorted(found, key=lambda it: -it.value)


def _best_through(o: Outlook, step: int, options: list[Option]) -> Plan:
    """The best action that goes on with that step. Empty if it would take none of them."""
    fitting = [it for it in options if _next_step(o, it) == step and it.value > NEVER / 2]
    return fitting[0].steps if fitting else ()


def _costs_nothing(o: Outlook, act: int) -> bool:
    lasting = o.s.notation.has_verb(act, "use") and not o.s.rules.items[o.s.operand[act]].once
    return (act in o.s.notation.basic or lasting) and not o.s.rules.acts[act].cost


def choose(o: Outlook, actions: list[int], rng: Random) -> int:
    return move(o, actions, rng, False)[0]


def move(o: Outlook, actions: list[int], rng: Random, with_payment: bool = True) -> Plan:
    """The next step, and those that would follow it if the bot were asked again."""
    s = o.s
    if _drafts_by_lot(o):
        return (actions[int(rng.random() * len(actions))],)
    if not _is_acting(o) or o.seat == s.intruder_player:
        return (_next_step(o, _options(o, actions)[0]),)
    planner = Planner(Agenda(o))
    steps = planner.options(actions)[0].steps
    if not s.declared and _costs_nothing(o, steps[0]) and rng.random() < _TIRING:
        return (s.notation.pass_,)
    return steps[len(s.declared) :] + (planner.payment(steps) if with_payment else ())


def explain(o: Outlook, actions: list[int], action: int) -> str:
    if not _is_acting(o):
        return "" if _drafts_by_lot(o) else reasons.for_answer(o.s, action)
    if o.seat == o.s.intruder_player:
        options = _options(o, actions)
        steps = _best_through(o, action, options)
        reason = reasons.for_intrusion(o.s, steps) if steps else ""
    else:
        agenda = Agenda(o)
        options = Planner(agenda).options(actions)
        steps = _best_through(o, action, options)
        reason = reasons.for_action(agenda, steps) if steps else ""
    # A person may ask halfway through an action that the bot would never have begun.
    finishes = isinstance(o.s.stack[-1], Declare) and action == _next_step(o, options[0])
    return reason or (reasons.FINISHING if finishes else "")
