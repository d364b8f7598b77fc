"""The points that each card is worth in hand, and each item in the pack, by what it does."""

from itertools import pairwise
from typing import Final

from gamenight.games.nemesis.bots.costs.health import LONG
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.detours import fallen
from gamenight.games.nemesis.bots.weights import Weights
from gamenight.games.nemesis.effects import (
    ammo,
    cards,
    contamination,
    crafting,
    doors,
    gadgets,
    hazards,
    healing,
    leaving,
    looks,
    movement,
    search,
    systems,
)
from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.effect import Effect
from gamenight.games.nemesis.engine.rules.belongings import free_hands
from gamenight.games.nemesis.engine.rules.weapons import weapon_of, weapons
from gamenight.games.nemesis.views.uses import card_worth, does, verbs

_CARGO: Final = 60.0
_USUAL_ATTACK: Final = 12.0
_SECOND_USE: Final = 0.15  # the share that counts of an item's other uses


def of_card(agenda: Agenda, card: int) -> float:
    """What it is worth to anyone in this room, and more if the plan has a use for it."""
    return agenda.o.w.keep_any * card_worth(agenda.o.s, agenda.o.seat, card) + _need(agenda, card)


def _need(agenda: Agenda, card: int) -> float:
    o, w = agenda.o, agenda.o.w
    if card in o.kit.cover_cards or card in o.kit.defence_cards:
        peril = agenda.risks.attack(o.usual_kind) / _USUAL_ATTACK
        return peril * (
            w.keep_nerves if card in o.kit.defence_cards else w.keep_cover * (o.ammo > 0)
        )
    if card in o.kit.repair_cards and not o.owns(o.kit.tools):
        within = agenda.repairs_within()
        urgency = w.keep_needed if within < 5 else w.keep_soon if within < 9 else 0.0
        return urgency * agenda.price / w.card
    if card in o.kit.door_cards and is_barred(agenda):
        return w.keep_needed * agenda.price / w.card
    if card in o.kit.scan_cards:
        return agenda.risks.health.rest_in_hand()
    if card in o.kit.search_cards:
        return w.keep_soon * (agenda.aim.hoard > 0)
    if card in o.kit.fire_cards:
        return w.keep_soon * bool(o.s.fire)
    works_a_room = does(o.s.rules.cards[card].effect, systems.RoomAction, systems.RemoteRoomAction)
    return w.keep_room_action * works_a_room


def is_barred(agenda: Agenda) -> bool:
    """Whether a closed door lies on the next two moves of the way."""
    s = agenda.o.s
    rooms = [agenda.o.here, *agenda.route()[:2]] if s.closed else []
    return any(all(s.is_closed(it) for it in s.ship.between(a, b)) for a, b in pairwise(rooms))


def of_item(agenda: Agenda, item: int) -> float:
    o, s, aim = agenda.o, agenda.o.s, agenda.aim
    if s.rules.is_object[item]:
        if item in fallen(o):
            return o.w.weapon
        return _CARGO if item in aim.cargo and o.me.held.count(item) < 2 else 0
    hoarded = o.w.hoarded * (o.items <= aim.hoard)
    if s.rules.items[item].heavy and item not in o.me.held:
        hands = free_hands(s, o.seat) - sum(it.kind in (e.FETCH, e.TAKE_EGG) for it in aim.errands)
        if hands < 1:
            return 0.0
    return hoarded + o.w.item * _usefulness(agenda, item)


def of_find(agenda: Agenda, item: int) -> float:
    """With the need that it would meet at once, and what it could be turned into."""
    return of_item(agenda, item) + _urgency(agenda, item) + _as_a_part(agenda, item)


def _urgency(agenda: Agenda, item: int) -> float:
    o, health = agenda.o, agenda.risks.health
    if item in o.kit.dressings:
        wound = max([0.0, *(health.open_wound(it) for it in o.me.wounds)])
        return wound + health.wear / 2 + o.w.slime * o.me.slimed * (item in o.kit.washes)
    if item in o.kit.tools:
        return o.w.wanted * (agenda.repairs_within() < 99 and not o.owns(o.kit.tools))
    if item in o.kit.charges:
        return o.w.wanted * (o.ammo < 2)
    return health.sickness / 4 * (item in o.kit.cures)


def _as_a_part(agenda: Agenda, item: int) -> float:
    """Of the quest that it would activate, or of what it would make with another item in hand."""
    o, s = agenda.o, agenda.o.s
    items, own, best = s.rules.items, of_item(agenda, item), 0.0
    for quest in o.me.quests:
        activation = items[quest].activation
        if isinstance(activation, crafting.Discarding) and items[item].name in activation.items:
            best = max(best, of_item(agenda, quest) - own)
    for product in s.rules.products:
        for other in o.me.inventory:
            if sorted([items[item].icon, items[other].icon]) == sorted(items[product].recipe):
                made = of_item(agenda, product) + _urgency(agenda, product)
                best = max(best, made - own - of_item(agenda, other))
    return o.w.as_a_part * best


def _usefulness(agenda: Agenda, item: int) -> float:
    o, s, w = agenda.o, agenda.o.s, agenda.o.w
    if item in o.kit.pod_keys and (s.unlocked or agenda.aim.place):
        return 2.0
    fading = agenda.risks.health.ahead / LONG  # little of it will be needed in the last turns
    if item in weapons(s, o.seat):
        only = len(weapons(s, o.seat)) == 1
        return w.weapon * (1 + only) + w.ammo * s.ammo[item] + weapon_of(s, item).capacity / 2
    if item in o.kit.weapons and not s.rules.items[item].heavy:  # it is made full
        return (w.weapon + w.ammo * weapon_of(s, item).capacity) * fading
    if item in o.kit.weapons:
        return w.sure_weapon * fading if weapon_of(s, item).at_least_one else 2.0
    if item in o.kit.scanners:
        return w.scanner * fading
    uses = [_of_verb(w, it) for it in verbs(s.rules.items[item].effect)]
    uses += [_of_trigger(o, it.moment) for it in s.rules.items[item].triggers]
    best = max([w.armor * (item in o.kit.armors), w.oddment, *uses])
    best += _SECOND_USE * max(0.0, sum(uses, 0.0) - best)
    fellows = o.kit.dressings if item in o.kit.dressings else (item,)
    spares = sum(it in fellows for it in o.me.inventory) - (item in o.me.inventory)
    fire = agenda.risks.upkeep.blaze(s.fire) / 3 if item in o.kit.extinguishers else 0.0
    return fire + best * fading / (1 + spares / 2)


def _of_trigger(o: Outlook, moment: str) -> float:
    """Of a lasting say in that moment."""
    if moment == moments.SLIMED:
        return o.w.slime * (LONG if o.me.slimed else 1)
    if moment == moments.BURNS:
        return o.w.dressing + o.w.scorch * bool(o.s.fire)
    return o.w.sure_weapon * (moment == moments.REROLLS)


def _of_verb(w: Weights, verb: Effect) -> float:
    """Of being able to do that once, with a long way still to go."""
    if isinstance(verb, healing.HealDressedWound | healing.HealLightWounds):
        return w.healing
    if isinstance(verb, healing.DressWound | hazards.Wash):
        return w.dressing
    if isinstance(verb, systems.Repair):
        return w.tool
    if isinstance(verb, movement.SmokeOut | gadgets.DriveOff):
        return w.getaway
    if isinstance(verb, gadgets.Tase | contamination.Cure | contamination.Operate):
        return w.lifesaver
    if isinstance(verb, contamination.ScanOneCard):
        return w.disinfectant
    if isinstance(verb, leaving.LockOrUnlockPod):
        return w.pod_key
    if isinstance(verb, systems.StartOrStopSelfDestruct):
        return w.pod_key / 3
    if isinstance(verb, ammo.Charge | ammo.Fit | doors.OpenOrCloseDoor | movement.Crawl):
        return w.charge
    if isinstance(verb, gadgets.ThrowGrenade | ammo.Refuel | movement.Spacewalk | search.Search):
        return w.gadget
    if isinstance(verb, looks.LookAtTiles | cards.DrawCards | gadgets.Lure | hazards.PutOutFire):
        return w.convenience
    return w.oddment
