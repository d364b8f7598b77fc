"""One rule of thumb for every action of a character. Passing rates 0, and a card about 1."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import ENDS, across
from gamenight.games.nemesis.rules import (
    ammo,
    belongings,
    cards,
    combat,
    contamination,
    crafting,
    doors,
    gadgets,
    hazards,
    leaving,
    looks,
    movement,
    passing,
    pods,
    search,
    systems,
    wounds,
)
from gamenight.games.nemesis.rules.base import Plan
from gamenight.games.nemesis.strategy import worth
from gamenight.games.nemesis.strategy.deeds import Deed
from gamenight.games.nemesis.strategy.errands import Agenda

NEVER: Final = -99.0
_ERRAND: Final = 9.0
_STEP: Final = 4.5  # one move nearer
_ENCOUNTER: Final = 6.0
_ATTACK: Final = 5.0
_RESERVE: Final = 2  # cards kept against a surprise attack
_MENACE: Final = (1.0, 0.6, 1.0, 1.3, 1.6)  # by kind of intruder, in attacks


def rate(agenda: Agenda, act: int, plan: Plan) -> float:
    o = agenda.o
    deed = Deed(o.s, o.seat, act, plan)
    for judge in (_travel, _fight, _errand, _care, _supplies):
        value = judge(agenda, deed)
        if value is not None:
            return value - _price(agenda, deed)
    return NEVER


def _price(agenda: Agenda, deed: Deed) -> float:
    o = agenda.o
    left = len(o.me.hand) - deed.cards
    price = 0.6 * deed.cards
    if not (agenda.hurried or o.s.in_combat(o.seat)):
        price += 0.7 * min(deed.cards, max(0, _RESERVE - left))
    used_up = w.is_item_use(deed.act) and o.s.box.items[deed.act - w.USE].once
    return price + 0.2 * worth.of_item(agenda, deed.act - w.USE) if used_up else price


def _threat(agenda: Agenda) -> float:
    """What one attack by each intruder here would cost."""
    o = agenda.o
    return _ATTACK * sum(_MENACE[n.KIND_OF[it]] for it in o.s.intruders_in(o.me.room))


# Getting about


def _travel(agenda: Agenda, deed: Deed) -> float | None:
    o, effect, targets = agenda.o, deed.effect, deed.targets
    if isinstance(effect, movement.MoveCarefully):
        room, corridor = targets[0] - w.ROOM, targets[-1] - w.CORRIDOR
        # The marker should lie where the fewest rolls will find it.
        exits = o.s.ship.exits[room].count(corridor)
        ahead = ENDS[corridor][0] > 0 and agenda.gain(across(corridor, room)) > agenda.gain(room)
        return _going(agenda, room) - 0.2 * exits - 0.3 * ahead
    if isinstance(effect, movement.Sneak):
        return _going(agenda, targets[0] - w.ROOM)
    if isinstance(effect, movement.Cover):
        if targets[1] != w.PLAYER + o.seat:
            return NEVER
        return _threat(agenda) - 1 + _entering(agenda, deed, targets[2] - w.ROOM)
    if isinstance(effect, movement.SmokeOut):
        return _threat(agenda) + _entering(agenda, deed, targets[0] - w.ROOM)
    if isinstance(effect, movement.Move):
        # A Larva is better stamped on than run from, since its attack never misses.
        larvae = any(n.KIND_OF[it] == n.LARVA for it in o.s.intruders_in(o.me.room))
        return _entering(agenda, deed, targets[0] - w.ROOM) - 2 * larvae
    if isinstance(effect, movement.Crawl | movement.Spacewalk):
        saved = agenda.gain(targets[0] - w.ROOM)
        return _entering(agenda, deed, targets[0] - w.ROOM) + saved if saved > 2 else NEVER
    if isinstance(effect, doors.BreakDoor | doors.OpenOrCloseDoor):
        door = targets[0] - w.CORRIDOR
        bars = o.s.is_closed(door) and agenda.is_on_the_way(across(door, o.me.room))
        return _STEP + 2 if bars and agenda.is_barred() else NEVER
    return None


def _going(agenda: Agenda, room: int) -> float:
    """Being there rather than here."""
    o, s = agenda.o, agenda.o.s
    value = _STEP * (1 + agenda.hurried) if agenda.is_on_the_way(room) else -1.0
    if s.in_combat(o.seat):
        # Staying is attacked as surely as leaving, and again next turn.
        value = value / 3 + 3
    if s.is_burning(o.me.room) and not s.is_burning(room):
        value += 3
    value -= s.is_burning(room)
    if room in s.lairs:
        cards, way_through = len(o.me.action_cards()), room != agenda.next.room
        ready = cards >= 4 and o.ammo() >= 2 and not s.in_combat(o.seat)
        desperate = agenda.hurried and cards >= 2 and (way_through or o.ammo() > 0)
        value -= 2 if ready or desperate else 3 * _ATTACK
    return value


def _entering(agenda: Agenda, deed: Deed, room: int) -> float:
    """With a noise roll."""
    o = agenda.o
    chance = o.encounter_chance(room) if movement.is_deserted(o.s, room, o.seat) else 0.0
    harm = _ENCOUNTER + _ATTACK * o.surprise_chance(len(o.me.hand) - deed.cards)
    return _going(agenda, room) - chance * harm * (0.3 if o.s.in_combat(o.seat) else 1.0)


# Intruders


def _fight(agenda: Agenda, deed: Deed) -> float | None:
    o, s, effect, targets = agenda.o, agenda.o.s, deed.effect, deed.targets
    if isinstance(effect, combat.Shoot):
        weapon, target = targets[0] - w.ITEM, targets[1] - w.INTRUDER
        if target == combat.EGGS:
            return NEVER
        extra, die = effect.extra(s, weapon), s.box.combat_die
        dealt = sum(combat.injuries_dealt(s, weapon, target, it - w.COMBAT, extra) for it in die)
        if n.KIND_OF[target] >= n.BREEDER:
            return 4 * dealt / len(die)
        bonus = effect.aimed + 0.5 * s.injuries[target] + 2 * (n.KIND_OF[target] == n.LARVA)
        return 3.5 + 3 * dealt / len(die) + bonus
    if isinstance(effect, combat.Melee):
        target = targets[0] - w.INTRUDER
        larva = target != combat.EGGS and n.KIND_OF[target] == n.LARVA
        return 5 if larva and not o.me.larva and o.me.serious_wounds() < 3 else NEVER
    if isinstance(effect, gadgets.Tase | gadgets.DriveOff):
        return _threat(agenda) + 3 if w.is_intruder(targets[0]) else NEVER
    if isinstance(effect, gadgets.ThrowGrenade):
        room = s.lairs[targets[0] - w.INTRUDER] if w.is_intruder(targets[0]) else 0
        return 6 if room and not s.characters_in(room) else NEVER
    if isinstance(effect, passing.Manoeuvre):
        return _threat(agenda) - 2
    return None


# The objective, the ship, and leaving it


def _errand(agenda: Agenda, deed: Deed) -> float | None:
    o, s, effect, targets = agenda.o, agenda.o.s, deed.effect, deed.targets
    due = _ERRAND if agenda.calls_for(effect) else NEVER
    if isinstance(effect, systems.Repair):
        return _repair(agenda, targets[0] == w.way("engine"))
    if isinstance(effect, systems.SetDestination):
        return due if targets[0] - w.DESTINATION == o.course_for(agenda.aims.place) else NEVER
    if isinstance(effect, looks.LookAtEngines):
        engine = s.tile(o.me.room) - n.ENGINE_1
        return NEVER if 0 <= engine < n.ENGINES and o.engine(engine) != NONE else due - 1
    if isinstance(effect, belongings.PickUp):
        return due if agenda.aims.wants(targets[0] - w.ITEM) else NEVER
    if isinstance(effect, leaving.Hibernate | leaving.BoardPod):
        return 2 * _ERRAND if type(effect) is agenda.next.deed else NEVER
    if isinstance(effect, pods.LockOrUnlockPod):
        locked = not pods.is_unlocked(s, targets[0] - w.POD)
        return 6 if locked and agenda.exit.deed is leaving.Hibernate else NEVER
    if isinstance(effect, systems.Research):
        return max(due, 3)
    if isinstance(effect, systems.StartOrStopSelfDestruct):
        return due if type(effect) is agenda.next.deed else NEVER
    if isinstance(effect, looks.LookAtCoordinates | systems.SendSignal | systems.TakeEgg):
        return due
    return None


def _repair(agenda: Agenda, of_engine: bool) -> float:
    o = agenda.o
    if of_engine:
        condition = o.engine(o.s.tile(o.me.room) - n.ENGINE_1)
        return NEVER if condition == n.WORKING else _ERRAND + 1
    if agenda.needs_repair() and agenda.next.room == o.me.room:
        return _ERRAND
    return 9 * o.s.malfunctions.bit_count() / o.s.box.malfunction  # too many wreck the ship


# Health


def _care(agenda: Agenda, deed: Deed) -> float | None:
    o, me, effect = agenda.o, agenda.o.me, deed.effect
    if deed.patient != o.seat:
        return 3 if o.s.box.coop else NEVER
    if isinstance(effect, wounds.DressWound):
        return 8 if deed.targets[0] == w.WOUND + n.BLEEDING else 6
    if isinstance(effect, wounds.DressAllWounds | wounds.HealDressedWound):
        return 4.0 + 2 * me.serious_wounds()
    if isinstance(effect, wounds.HealLightWounds):
        return 2.5 * me.light_wounds - 1
    if isinstance(effect, contamination.Operate | contamination.Cure):
        return _ERRAND if o.is_infected() and me.serious_wounds() < 3 else NEVER
    if isinstance(effect, contamination.ScanHand):
        # An infected card would bring a larva, or hatch one.
        return NEVER if me.larva or n.INFECTED in me.hand else 5.5
    if isinstance(effect, contamination.ScanOneCard):
        return 5.5
    if isinstance(effect, contamination.AndMayScanHand):
        scans = deed.targets[0] == w.ACCEPT
        return NEVER if scans and o.is_infected() else 3.0 + scans
    if isinstance(effect, hazards.Wash):
        return 4
    if isinstance(effect, hazards.PutOutFire):
        return _ERRAND  # a single fire can spread to five rooms at one event
    if isinstance(effect, gadgets.Douse):
        return _ERRAND if o.s.is_burning(deed.targets[0] - w.ROOM) else NEVER
    return None


# Items, ammo and cards


def _supplies(agenda: Agenda, deed: Deed) -> float | None:
    o, s, effect, targets = agenda.o, agenda.o.s, deed.effect, deed.targets
    if isinstance(effect, search.Search | search.SearchAnyDeck):
        needed = n.GREEN if o.me.serious_wounds() else n.RED if o.ammo() < 3 else n.YELLOW
        keen = 2 * (agenda.aims.hoard > 0) + 0.2 * (targets == (w.DECK + needed,))
        return NEVER if agenda.hurried else 6.5 - 1.5 * deed.cards + keen
    if isinstance(effect, ammo.Load):
        left = s.ammo[targets[0] - w.ITEM]
        return 7 if not left else 5 if left < 2 or w.is_card_play(deed.act) else 0
    if isinstance(effect, ammo.FitMagazine | ammo.FitAutoloader):
        return 5
    if isinstance(effect, cards.Motivate):
        return 5 if o.me.deck else NEVER  # or it might draw itself for ever
    if isinstance(effect, cards.DrawCards):
        return 3 if len(o.me.action_cards()) <= _RESERVE else NEVER
    if isinstance(effect, crafting.Activate):
        return 5 if targets[0] - w.ITEM in (n.ARMOR, n.AUTOLOADER) else 2 if len(targets) < 2 else 0
    if isinstance(effect, crafting.Craft):
        product = n.PRODUCTS[targets[0] - w.MAKE]
        if product == "flamethrower":
            return 5 if o.me.free_hands() > 0 else NEVER
        return 8 if product == "antidote" and o.is_infected() else NEVER
    if isinstance(effect, looks.LookAtTiles):
        return 2
    return None
