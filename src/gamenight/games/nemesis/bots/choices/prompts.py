"""Answers to every prompt but the choice of an action and its targets."""

from math import log
from typing import Final

from gamenight.games.nemesis.bots.choices import favours, sabotage, trading, worth
from gamenight.games.nemesis.bots.choices.intruding import harm
from gamenight.games.nemesis.bots.choices.planner import Planner
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans import judge
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.aims import HOPELESS, wants_its_own_death
from gamenight.games.nemesis.effects import triggers
from gamenight.games.nemesis.effects.doors import SwitchDoors
from gamenight.games.nemesis.effects.intruder_player import ChooseAttack, ChooseEvent
from gamenight.games.nemesis.effects.looks import PlaceEvent
from gamenight.games.nemesis.effects.movement import ChooseNoise
from gamenight.games.nemesis.effects.search import KeepItem
from gamenight.games.nemesis.effects.systems import (
    SetDestination,
    SetEngine,
    StartOrStopSelfDestruct,
)
from gamenight.games.nemesis.effects.trade import Confirm, Offer
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules import noise
from gamenight.games.nemesis.engine.rules.actions import Consent, Interrupt, Pay
from gamenight.games.nemesis.engine.rules.attacks import Defend
from gamenight.games.nemesis.engine.rules.belongings import MakeRoom
from gamenight.games.nemesis.engine.rules.cards import DiscardActionCard, DiscardAny
from gamenight.games.nemesis.engine.rules.combat import OfferReroll, injuries_dealt
from gamenight.games.nemesis.engine.rules.doors import CloseDoor
from gamenight.games.nemesis.engine.rules.eggs import BreakEggs
from gamenight.games.nemesis.engine.rules.follow_up import FollowUp
from gamenight.games.nemesis.engine.rules.injuries import NextIntruder
from gamenight.games.nemesis.engine.rules.objectives import ChooseObjectives
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.views.declaration import Declaration

# Where nothing else settles it.
_HABITS: Final = ("launch", "accept", "done", "step-out", "leave-on-top")
_HARMLESS: Final = ("regeneration", "bulkheads-open", "lurking", "hatching", "nest")


def rate_answers(o: Outlook, actions: list[int]) -> list[float]:
    step = o.s.stack[-1]
    if isinstance(step, Pay | DiscardAny | DiscardActionCard | KeepItem | MakeRoom):
        agenda = Agenda(o)
        return [_belongings(agenda, action) for action in actions]
    if isinstance(step, Interrupt):
        objects = _objects(o, step.played)
        return [float((action != o.s.notation.decline) == objects) for action in actions]
    if isinstance(step, ChooseNoise):
        return Planner(Agenda(o)).rate_noise([o.s.operand[action] for action in actions])
    if isinstance(step, FollowUp) and step.suggestion(o.s) is None:
        return _following_up(o, step, actions)
    if (chosen := _planned(o, actions)) != NONE:
        return [float(action == chosen) for action in actions]
    return [_answer(o, action) for action in actions]


def _following_up(o: Outlook, step: FollowUp, actions: list[int]) -> list[float]:
    """Each target, by the best plan that goes on with it."""
    planner, effect, place = Planner(Agenda(o)), step.effect(o.s), len(step.chosen)
    costs = [(plan[place], planner.sequel(effect, plan, o.cards)) for plan in step.plans(o.s)]
    return [-min([cost for target, cost in costs if target == it]) for it in actions]


def _planned(o: Outlook, actions: list[int]) -> int:
    """The one answer that its agenda calls for, or NONE."""
    step = o.s.stack[-1]
    if isinstance(step, Choice) and (suggested := step.suggestion(o.s)) is not None:
        return suggested[0]
    if isinstance(step, Offer | Confirm):
        return trading.answer(Agenda(o))
    if isinstance(step, SetEngine):
        return o.s.notation.set_engine[ids.DAMAGED if sabotage.wrecks(Agenda(o)) else ids.WORKING]
    return o.s.notation.wait if o.s.notation.wait in actions and favours.holds_the_pod(o) else NONE


def _belongings(agenda: Agenda, action: int) -> float:
    step = agenda.o.s.stack[-1]
    if isinstance(step, KeepItem):
        return worth.of_find(agenda, agenda.o.s.operand[action])
    if isinstance(step, MakeRoom):
        return -worth.of_item(agenda, agenda.o.s.operand[action])
    if isinstance(step, DiscardAny):
        return (
            0
            if action == agenda.o.s.notation.done
            else _shedding(agenda, agenda.o.s.operand[action])
        )
    return -worth.of_card(agenda, agenda.o.s.operand[action])


def _shedding(agenda: Agenda, card: int) -> float:
    """A card is kept against surprise attacks, or else makes way for a better one."""
    o, s, risks = agenda.o, agenda.o.s, agenda.risks
    hand = len(o.me.hand)
    chance = risks.stirring * risks.die.encounter(o.here, s.noise) * (not s.in_combat(o.seat))
    guard = chance * (risks.encounter(hand - 1, True) - risks.encounter(hand, True))
    if card >= ids.CONTAMINATION:
        return agenda.price - guard
    if o.items < agenda.aim.hoard and card not in o.kit.search_cards and not guard:
        return agenda.price  # only a Search brings it any nearer
    if s.others_with(o.seat) and s.in_combat(o.seat):
        return -1.0  # the attack falls on the smallest hand
    pile = o.me.deck or o.me.discards
    draws = [worth.of_card(agenda, it) if it < ids.CONTAMINATION else -agenda.price for it in pile]
    drawn = sum(draws, 0.0) / max(1, len(draws))
    return drawn - worth.of_card(agenda, card) - guard - o.w.inertia


def _keeping(o: Outlook, objective: int) -> float:
    """One that it could meet only by outliving everybody comes after any that it can still meet."""
    agenda = Agenda(o, objective)
    rating = -o.w.planners_say * agenda.trip.cost
    if o.expert:
        rating += 100 * log(judge.chance(agenda))
    unkind = o.gentle and o.s.rules.objectives[objective].names_a_victim
    return rating - HOPELESS * (
        2 * agenda.is_lost() + (unkind or wants_its_own_death(o, objective))
    )


def _answer(o: Outlook, action: int) -> float:
    s, step = o.s, o.s.stack[-1]
    if isinstance(step, ChooseObjectives):
        return _keeping(o, s.operand[action])
    if isinstance(step, Consent):
        return (action == s.notation.accept) == s.in_combat(o.seat)
    if isinstance(step, Defend):
        # The card comes back, and the Armor does not.
        return (
            0 if action == s.notation.decline else 2 if s.notation.has_verb(action, "play") else 1
        )
    if isinstance(step, OfferReroll):
        dealt = injuries_dealt(s, step.weapon, step.target, step.face, step.extra)
        return (action == s.notation.decline) == bool(dealt)
    if isinstance(step, triggers.OfferScanner):
        heard = noise.outcome(s, o.here, step.face, o.me.slimed)
        lured = heard == noise.DANGER and bool(noise.answering(s, o.here))
        return (action != s.notation.decline) == (heard == noise.ENCOUNTER or lured)
    if isinstance(step, BreakEggs):
        return action == s.notation.eggs  # only these count toward destroying the Nest
    if isinstance(step, NextIntruder):
        return s.rules.kind_of[s.operand[action]]  # the worst menace first
    if isinstance(step, CloseDoor):
        return s.is_closed(s.operand[action])
    if isinstance(step, SwitchDoors):
        return 0.5 if action == s.notation.done else _switching(o, step.room, s.operand[action])
    if isinstance(step, PlaceEvent):
        return (action == s.notation.leave_on_top) == (
            s.names.events[s.event_deck.top[0][0]] in _HARMLESS
        )
    if isinstance(step, ChooseEvent):
        return s.names.events[s.operand[action]] not in _HARMLESS
    if isinstance(step, ChooseAttack):
        if s.notation.has_verb(action, "put-under"):
            return -harm(o, s.operand[action], step.intruder)
        return harm(o, s.operand[action], step.intruder)
    text = s.notation.texts[action]
    return len(_HABITS) - _HABITS.index(text) if text in _HABITS else 0


def _switching(o: Outlook, room: int, door: int) -> float:
    """It shuts another in, or lets itself out, but not to an intruder if it has the choice."""
    if room != o.here:
        return float(not o.s.is_closed(door))
    return o.s.is_closed(door) * (0.25 if across(door, room) in o.s.lairs else 1.0)


def _objects(o: Outlook, interruptions: int) -> bool:
    """It stands up for its own action, and stops what would ruin its plans."""
    s = o.s
    if s.go == o.seat:
        return interruptions % 2 == 1
    if s.rules.coop or o.gentle or interruptions % 2:
        return False
    agenda = Agenda(o)
    declaration = Declaration(s, s.go, s.declared[0], s.declared[1:])
    if isinstance(declaration.effect, StartOrStopSelfDestruct):
        if s.self_destruct:
            return agenda.trip.exit.kind == e.BOARD and not agenda.aim.place
        return not (agenda.aim.wreck or agenda.trip.scheme.has(e.SCUTTLE))
    if isinstance(declaration.effect, SetDestination) and (places := o.places()):
        return places[s.destination] == (agenda.aim.place or "earth")
    return sabotage.thwarts(agenda, s.go, declaration)
