"""The points that each card is worth in hand, and each item in the pack."""

from typing import Final

from gamenight.games.nemesis.bots.costs.health import LONG
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.engine.rules.belongings import free_hands
from gamenight.games.nemesis.engine.rules.weapons import weapon_of, weapons

_CARGO: Final = 60.0
_HOARDED: Final = 12.0
_CARDS: Final = {
    "reconnaissance": 0.6,
    "old-friend": 0.4,
    "piloting": 0.3,
    "intranet": 0.3,
    "computer-skills": 0.3,
    "demolition": 0.25,
    "blocking-access": 0.2,
    "technical-corridors": 0.2,
    "interruption": 0.0,
    "order": 0.0,
}
_ITEMS: Final = {
    "medkit": 5.0,
    "bandages": 4.5,
    "tools": 4.5,
    "duct-tape": 4.0,
    "smoke-grenade": 6.0,
    "taser": 8.0,
    "armor": 10.0,
    "antidote": 9.0,
    "red-evacuation-key": 12.0,
    "evacuation-key": 12.0,
    "self-destruct-key": 4.0,
    "red-energy-charge": 3.0,
    "yellow-energy-charge": 3.0,
    "extended-magazine": 2.5,
    "autoloader": 2.0,
    "yellow-clothes": 3.0,
    "green-clothes": 3.0,
    "alcohol": 4.5,
    "chemicals": 2.0,
    "grenade": 2.0,
    "synthetic-food": 1.5,
    "recon-drone": 1.5,
    "nemesis-plans": 2.0,
    "technical-corridors-plans": 3.0,
    "space-suit": 2.0,
    "plasma-torch": 3.0,
    "laboratory-equipment": 1.0,
    "orbital-maneuvering-system": 1.0,
}


def of_card(agenda: Agenda, card: int) -> float:
    o, s = agenda.o, agenda.o.s
    if card in kit.COVER_CARDS:
        return o.w.keep_cover * (o.ammo > 0) * agenda.risks.attack(s.rules.common_kind) / 12
    if card == kit.NERVES_OF_STEEL:
        return 0.6 * o.w.keep_cover * agenda.risks.attack(s.rules.common_kind) / 12
    if card in kit.REPAIR_CARDS and not o.owns(kit.TOOLS):
        within = agenda.repairs_within()
        urgency = o.w.keep_needed if within < 5 else o.w.keep_soon if within < 9 else 0.3
        return urgency * agenda.price / o.w.card
    if card in kit.DOOR_CARDS and is_barred(agenda):
        return o.w.keep_needed * agenda.price / o.w.card
    if card in kit.SEARCH_CARDS:
        return o.w.keep_search * (1 + 3 * (agenda.aim.hoard > 0))
    if card in kit.COMBAT_CARDS:
        return o.w.keep_shot * (o.ammo > 0)
    if card == kit.PYROTECHNICS and s.fire:
        return 1.0
    return _CARDS.get(s.names.cards[card], 0.1)


def is_barred(agenda: Agenda) -> bool:
    """Whether a closed door lies on the next two moves of the way."""
    s, to_go, tolls = agenda.o.s, agenda.to_go, agenda.routes.tolls
    room = agenda.o.here
    for _ in range(2 if s.closed else 0):
        beyond = min(s.ship.neighbours[room], key=lambda it: to_go[it] + tolls[it])
        if to_go[beyond] >= to_go[room]:
            break
        if all(s.is_closed(door) for door in s.ship.between(room, beyond)):
            return True
        room = beyond
    return False


def of_item(agenda: Agenda, item: int) -> float:
    o, s, aim = agenda.o, agenda.o.s, agenda.aim
    if s.rules.is_object[item]:
        return _CARGO if item in aim.cargo and o.me.held.count(item) < 2 else 0
    hoarded = _HOARDED * (o.items <= aim.hoard)
    if s.rules.items[item].heavy and item not in o.me.held:
        hands = free_hands(s, o.seat) - sum(it.kind in (e.FETCH, e.TAKE_EGG) for it in aim.errands)
        if hands < 1:
            return 0.2
    return hoarded + o.w.item * _usefulness(agenda, item)


def _usefulness(agenda: Agenda, item: int) -> float:
    o, s, health = agenda.o, agenda.o.s, agenda.risks.health
    if item in kit.POD_KEYS and (s.unlocked or agenda.aim.place):
        return 2.0
    fading = health.ahead / LONG  # little of it will be needed in the last turns
    if item == kit.EXTINGUISHER:
        return 7.0 * fading + agenda.risks.upkeep.blaze(s.fire) / 3
    if item == kit.MOTION_SCANNER:
        return 9.0 * fading
    if s.rules.items[item].weapon is None:
        fellows = kit.DRESSINGS if item in kit.DRESSINGS else (item,)
        spares = sum(it in fellows for it in o.me.inventory) - (item in o.me.inventory)
        return _ITEMS.get(s.names.items[item], 0.5) * fading / (1 + spares / 2)
    if item in weapons(s, o.seat):
        return 3 + o.w.ammo * s.ammo[item] + weapon_of(s, item).capacity / 2
    return 7.0 * fading if weapon_of(s, item).burns else 2.0
