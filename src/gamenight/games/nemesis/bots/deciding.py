"""What to do at a prompt, and why."""

from math import exp
from random import Random
from typing import Final

from gamenight.bots.coach import Features
from gamenight.games.nemesis.bots import reasons
from gamenight.games.nemesis.bots.choices import traits
from gamenight.games.nemesis.bots.choices.gains import NEVER
from gamenight.games.nemesis.bots.choices.intruding import rate_intrusion
from gamenight.games.nemesis.bots.choices.planner import Option, Planner
from gamenight.games.nemesis.bots.choices.prompts import rate_answers
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import prospects
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.effects.movement import ChooseNoise
from gamenight.games.nemesis.effects.search import KeepItem
from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.rules.actions import Declare, open_plans, plans_for
from gamenight.games.nemesis.engine.rules.cards import DiscardAny
from gamenight.games.nemesis.engine.rules.setup import ChooseRole
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.views.declaration import Declaration

# The chance of passing in place of an action that house rules make free. With no cards to run out
# of, it could otherwise pace between two rooms, or work a door, for ever.
_TIRING: Final = 0.1
_CLOSE: Final = 9.0  # points by which a move may trail the planner's best, and still be judged
_MOST_JUDGED: Final = 6
_FEW_CARDS: Final = 2  # with more, only the planner passes, since the model underrates lost time
_TOSS_UP: Final = 0.15  # in log odds: characters as close as this are both worth drafting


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
        if o.expert:
            _judge_answers(o, found)
    elif o.seat != s.intruder_player:
        return judged(Planner(Agenda(o)), actions)
    else:
        found = [] if s.declared else [Option((s.notation.pass_,), 0.0)]
        for act in s.declared[:1] or [it for it in actions if it != s.notation.pass_]:
            plans = open_plans(s) if s.declared else plans_for(s, o.seat, act)
            assert not isinstance(plans, str)
            found += [Option((act, *it), rate_intrusion(o, act, it)) for it in plans]
    return sorted(found, key=lambda it: -it.value)


def _judge_answers(o: Outlook, found: list[Option]) -> None:
    step = o.s.stack[-1]
    agenda = Agenda(o) if isinstance(step, ChooseNoise) else None
    for option in found:
        thing = o.s.operand[option.steps[0]]
        if agenda is not None:
            _correct(o, option, traits.of_noise(agenda, thing))
        elif isinstance(step, KeepItem):
            _correct(o, option, traits.of_find(o, thing))
        elif isinstance(step, DiscardAny):
            done = option.steps[0] == o.s.notation.done
            _correct(o, option, {"keeps its hand": 1.0} if done else traits.of_discard(o, thing))


def judged(planner: Planner, actions: list[int]) -> list[Option]:
    """The planner proposes. An expert's model then puts the close ones in order."""
    found = planner.options(actions)
    floor = max(found[0].value - _CLOSE, NEVER / 2)
    # The model has seen too few fights beside comrades to judge them.
    beside_others = planner.fight is not None and planner.fight.shared > 1
    if not planner.o.expert or beside_others or len(found) < 2 or found[1].value <= floor:
        return found
    # Of two ways to do one thing, the planner knows the cheaper.
    close: dict[tuple[type, Plan, int], Option] = {}
    for option in found[:_MOST_JUDGED]:
        idles = option.steps[0] == planner.s.notation.pass_ and planner.o.cards > _FEW_CARDS
        if option.value > floor and not (idles and option is not found[0]):
            close.setdefault(_deed(planner.o, option.steps), option)
    for option in close.values():
        _correct(planner.o, option, traits.of_action(planner.agenda, option.steps))
    rest = [it for it in found if not it.traits]
    return sorted(close.values(), key=lambda it: -it.value) + rest


def _deed(o: Outlook, steps: Plan) -> tuple[type, Plan, int]:
    """Its verb, its targets and whom it is for."""
    if steps[0] == o.s.notation.pass_ or o.s.notation.has_verb(steps[0], "drop"):
        return Round, steps, o.seat
    declaration = Declaration(o.s, o.seat, steps[0], steps[1:])
    return type(declaration.effect), declaration.targets, declaration.patient


def _correct(o: Outlook, option: Option, features: Features) -> None:
    option.traits = features
    option.value += prospects.weigh(o.w.focused.get(o.s.rules.species.name, o.w.moves), features)


def _draft(o: Outlook, actions: list[int], rng: Random) -> int:
    """By lot, which an expert weights towards the character that wins more often."""
    model = o.w.chance[prospects.group_of(o)] if o.expert else {}
    roles = [prospects.of_character(o.s.rules, o.s.operand[it]) for it in actions]
    return rng.choices(actions, [exp(prospects.weigh(model, it) / _TOSS_UP) for it in roles])[0]


def _best_through(o: Outlook, step: int, rated: list[Option]) -> Plan:
    """The best action that goes on with that step. Empty if it would take none of them."""
    fitting = [it for it in rated if _next_step(o, it) == step and it.value > NEVER / 2]
    return fitting[0].steps if fitting else ()


def _costs_nothing(o: Outlook, act: int) -> bool:
    lasting = o.s.notation.has_verb(act, "use") and not o.s.rules.items[o.s.operand[act]].once
    return (act in o.s.notation.basic or lasting) and not o.s.rules.acts[act].cost


class Move:
    """The next step and those that would follow it, with what they were chosen from."""

    def __init__(self, steps: Plan, rated: list[Option], agenda: Agenda | None = None) -> None:
        self.steps = steps
        self.options = rated
        self.agenda = agenda


def choose(o: Outlook, actions: list[int], rng: Random) -> int:
    return move(o, actions, rng).steps[0]


def move(o: Outlook, actions: list[int], rng: Random) -> Move:
    s = o.s
    if isinstance(s.stack[-1], ChooseRole):
        return Move((_draft(o, actions, rng),), [])
    if not _is_acting(o) or o.seat == s.intruder_player:
        rated = options(o, actions)
        return Move((_next_step(o, rated[0]),), rated)
    planner = Planner(Agenda(o))
    rated = judged(planner, actions)
    steps = rated[0].steps
    if s.declared:
        return Move(steps[len(s.declared) :], [])
    if _costs_nothing(o, steps[0]) and rng.random() < _TIRING:
        return Move((s.notation.pass_,), [])
    return Move(steps + planner.payment(steps), rated, planner.agenda)


def explain(o: Outlook, actions: list[int], action: int) -> str:
    if not _is_acting(o):
        return reasons.for_answer(o.s, action)
    if o.seat == o.s.intruder_player:
        rated = options(o, actions)
        steps = _best_through(o, action, rated)
        reason = reasons.for_intrusion(o.s, steps) if steps else ""
    else:
        agenda = Agenda(o)
        rated = judged(Planner(agenda), actions)
        steps = _best_through(o, action, rated)
        reason = reasons.for_action(agenda, steps) if steps else ""
    # A person may ask halfway through an action that the bot would never have begun.
    finishes = isinstance(o.s.stack[-1], Declare) and action == _next_step(o, rated[0])
    return reason or (reasons.FINISHING if finishes else "")
