"""Answers to every prompt but the choice of an action and its targets."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.deeds import Deed
from gamenight.games.nemesis.rules import noise, pods
from gamenight.games.nemesis.rules.actions import Consent, Interrupt, Pay
from gamenight.games.nemesis.rules.attacks import Defend
from gamenight.games.nemesis.rules.belongings import MakeRoom
from gamenight.games.nemesis.rules.cards import DiscardActionCard, DiscardAny
from gamenight.games.nemesis.rules.combat import OfferReroll, injuries_dealt
from gamenight.games.nemesis.rules.doors import CloseDoor, SwitchDoors
from gamenight.games.nemesis.rules.eggs import BreakEggs
from gamenight.games.nemesis.rules.goals import ChooseObjectives
from gamenight.games.nemesis.rules.injuries import NextIntruder
from gamenight.games.nemesis.rules.intruder_player import ChooseAttack, ChooseEvent
from gamenight.games.nemesis.rules.looks import PlaceEvent
from gamenight.games.nemesis.rules.movement import ChooseNoise
from gamenight.games.nemesis.rules.search import KeepItem
from gamenight.games.nemesis.rules.setup import ChooseRole
from gamenight.games.nemesis.rules.systems import SetDestination, SetEngine, StartOrStopSelfDestruct
from gamenight.games.nemesis.rules.trade import Confirm, Offer
from gamenight.games.nemesis.strategy.choices import sabotage, trading, worth
from gamenight.games.nemesis.strategy.choices.intruding import harm
from gamenight.games.nemesis.strategy.choices.planner import Planner
from gamenight.games.nemesis.strategy.knowledge import kit
from gamenight.games.nemesis.strategy.knowledge.outlook import Outlook
from gamenight.games.nemesis.strategy.plans import errands as e
from gamenight.games.nemesis.strategy.plans.agenda import Agenda

_FAVOURITES: Final = ("soldier", "scout", "captain", "mechanic", "pilot", "scientist")
# Where nothing else settles it.
_HABITS: Final = (w.LAUNCH, w.ACCEPT, w.DONE, w.STEP_OUT, w.LEAVE_ON_TOP)
_HARMLESS: Final = ("regeneration", "bulkheads-open", "lurking", "hatching", "nest")


def rate_answers(o: Outlook, actions: list[int]) -> list[float]:
    step = o.s.stack[-1]
    if isinstance(step, Pay | DiscardAny | DiscardActionCard | KeepItem | MakeRoom):
        agenda = Agenda(o)
        return [_belongings(agenda, action) for action in actions]
    if isinstance(step, Interrupt):
        objects = _objects(o, step.ints[2])
        return [float((action != w.DECLINE) == objects) for action in actions]
    if isinstance(step, ChooseNoise):
        return Planner(Agenda(o)).rate_noise([action - w.CORRIDOR for action in actions])
    if (chosen := _planned(o, actions)) != n.NONE:
        return [float(action == chosen) for action in actions]
    return [_answer(o, action) for action in actions]


def _planned(o: Outlook, actions: list[int]) -> int:
    """The one answer that its agenda calls for, or NONE."""
    step = o.s.stack[-1]
    if isinstance(step, Offer | Confirm):
        return trading.answer(Agenda(o))
    if isinstance(step, SetEngine):
        return w.SET_ENGINE + (n.DAMAGED if Agenda(o).aim.wreck else n.WORKING)
    return w.WAIT if w.WAIT in actions and _holds_the_pod(o) else n.NONE


def _belongings(agenda: Agenda, action: int) -> float:
    step = agenda.o.s.stack[-1]
    if isinstance(step, KeepItem):
        return worth.of_item(agenda, action - w.KEEP_ITEM) + _wanted(agenda, action - w.KEEP_ITEM)
    if isinstance(step, MakeRoom):
        return -worth.of_item(agenda, action - w.DROP)
    if isinstance(step, DiscardAny):
        return 0 if action == w.DONE else _shedding(agenda, action - w.DISCARD)
    return -worth.of_card(agenda, action - (w.PAY if isinstance(step, Pay) else w.DISCARD))


def _wanted(agenda: Agenda, item: int) -> float:
    """Beyond its usual worth, for a need that it would meet at once."""
    o, health = agenda.o, agenda.risks.health
    if item in kit.DRESSINGS:
        return max([0.0, *(health.open_wound(it) for it in o.me.wounds)]) + health.wear / 2
    if item in kit.TOOLS:
        return 3.0 * (agenda.repairs_within() < 99) + 3.0 * (n.ARMOR in o.me.quests)
    if item in kit.CHARGES:
        return 3.0 * (o.ammo < 2) + 3.0 * (n.MOTION_SCANNER in o.me.quests)
    return health.sickness / 4 * (n.ITEMS[item] == "alcohol")


def _shedding(agenda: Agenda, card: int) -> float:
    """A hand is kept against surprise attacks, unless it clogs the draw."""
    o, s = agenda.o, agenda.o.s
    if card >= n.CONTAMINATION:
        risks, hand = agenda.risks, len(o.me.hand)
        chance = risks.stirring * risks.die.encounter(o.here, s.noise)
        guard = chance * (risks.encounter(hand - 1, True) - risks.encounter(hand, True))
        return agenda.price - guard
    barred = worth.is_barred(agenda) and not agenda.routes.opens_doors
    broken = agenda.repairs_within() < 3 and not (o.holds(kit.REPAIR_CARDS) or o.owns(kit.TOOLS))
    stuck = (barred or broken) and not s.in_combat(o.seat)
    return 1 - worth.of_card(agenda, card) if stuck else -1


def _answer(o: Outlook, action: int) -> float:
    s, step = o.s, o.s.stack[-1]
    if isinstance(step, ChooseRole):
        return -_FAVOURITES.index(n.CHARACTERS[action - w.CHARACTER])
    if isinstance(step, ChooseObjectives):
        return -Agenda(o, action - w.KEEP_OBJECTIVE).trip.cost
    if isinstance(step, Consent):
        return (action == w.ACCEPT) == s.in_combat(o.seat)
    if isinstance(step, Defend):
        # The card comes back, and the Armor does not.
        return 0 if action == w.DECLINE else 2 if w.is_card_play(action) else 1
    if isinstance(step, OfferReroll):
        _, weapon, target, extra, face, _ = step.ints
        return (action == w.DECLINE) == bool(injuries_dealt(s, weapon, target, face, extra))
    if isinstance(step, noise.OfferScanner):
        heard = noise.outcome(s, o.here, step.ints[1], o.me.slimed)
        lured = heard == noise.DANGER and bool(noise.answering(s, o.here))
        return (action != w.DECLINE) == (heard == noise.ENCOUNTER or lured)
    if isinstance(step, BreakEggs):
        return action == w.EGGS  # only these count toward destroying the Nest
    if isinstance(step, NextIntruder):
        return n.KIND_OF[action - w.INTRUDER]  # the worst menace first
    if isinstance(step, CloseDoor):
        return s.is_closed(action - w.CORRIDOR)
    if isinstance(step, SwitchDoors):  # it only ever uses them to shut somebody in
        return 0.5 if action == w.DONE else not s.is_closed(action - w.CORRIDOR)
    if isinstance(step, PlaceEvent):
        return (action == w.LEAVE_ON_TOP) == (n.EVENTS[s.event_deck.top[0][0]] in _HARMLESS)
    if isinstance(step, ChooseEvent):
        return n.EVENTS[action - w.RESOLVE_EVENT] not in _HARMLESS
    if isinstance(step, ChooseAttack):
        if action >= w.BURY_ATTACK:
            return -harm(o, action - w.BURY_ATTACK, step.ints[1])
        return harm(o, action - w.RESOLVE_ATTACK, step.ints[1])
    return len(_HABITS) - _HABITS.index(action) if action in _HABITS else 0


def _holds_the_pod(o: Outlook) -> bool:
    """For somebody at the hatch who has yet to act, and has no other pod to take."""
    s = o.s
    if len(pods.aboard(s, o.me.pod)) == pods.SEATS or o.turns < 3 or o.me.passed:
        return False
    near = [it for it in s.characters_in(o.here) if not s.crew[it].passed]
    return bool(near) and len(pods.docked_by(s, o.seat)) == 1 and near != [Agenda(o).aim.victim]


def _objects(o: Outlook, interruptions: int) -> bool:
    """It stands up for its own action, and stops what would ruin its plans."""
    s = o.s
    if s.go == o.seat:
        return interruptions % 2 == 1
    if s.box.coop or interruptions % 2:
        return False
    agenda = Agenda(o)
    deed = Deed(s, s.go, s.declared[0], s.declared[1:])
    if isinstance(deed.effect, StartOrStopSelfDestruct):
        if s.self_destruct:
            return agenda.trip.exit.kind == e.BOARD and not agenda.aim.place
        return not (agenda.aim.wreck or agenda.trip.scheme.has(e.SCUTTLE))
    if isinstance(deed.effect, SetDestination) and (places := o.places()):
        return places[s.destination] == (agenda.aim.place or "earth")
    return sabotage.thwarts(agenda, s.go, deed)
