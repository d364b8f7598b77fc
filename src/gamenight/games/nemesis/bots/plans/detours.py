"""Errands that no scheme needs, each with the points that it would save."""

from typing import Final

from gamenight.games.nemesis.bots.costs.health import LONG, SERIOUS, Health
from gamenight.games.nemesis.bots.costs.risks import Risks
from gamenight.games.nemesis.bots.costs.survivors import any_survives, one_more
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.aims import Aim
from gamenight.games.nemesis.bots.plans.errands import Errand
from gamenight.games.nemesis.bots.plans.itinerary import Itinerary
from gamenight.games.nemesis.bots.plans.tours import hops
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.belongings import free_hands
from gamenight.games.nemesis.engine.rules.weapons import weapon_of, weapons
from gamenight.games.nemesis.engine.rules.wounds import MOST_SERIOUS

_TRIFLE: Final = 3.0
_BUSY: Final = 0.45  # the share of a stake that counts while the crew waits on its other work


def operation(health: Health) -> float:
    """The gain from Surgery, which leaves a light wound."""
    return health.cured(0) - health.wounded(1) if health.serious < MOST_SERIOUS else 0.0


def treatment(health: Health) -> float:
    """The most that one visit to the Emergency Room can do."""
    me = health.o.me
    dressing = sum([health.open_wound(it) for it in set(me.wounds)], 0.0)
    healing = health.healed(SERIOUS) if me.serious_wounds() else 0.0
    return max(dressing + healing / 2, healing * bool(me.dressed), health.healed(me.light_wounds))


def detours(risks: Risks, aim: Aim, trip: Itinerary) -> list[tuple[Errand, float]]:
    o, s, health = risks.o, risks.o.s, risks.health
    needs = []
    if (health.dirty or o.larva) and trip.exit.kind != e.STAY:
        needs.append((e.SURGERY, kit.SURGERY, 3.0, operation(health)))
    if health.wear:
        needs.append((e.TREATMENT, kit.EMERGENCY_ROOM, 2.0, treatment(health)))
    if s.fire:
        needs.append(
            (e.DOUSE, kit.FIRE_CONTROL, 2.0, risks.upkeep.blaze(s.fire) / s.fire.bit_count())
        )
    if not o.ammo and any(weapon_of(s, it).energy for it in weapons(s, o.seat)):
        stake = 2 * o.w.ammo + o.w.last_round + 2 + aim.injuring(o.foes.queen)
        needs.append((e.RELOAD, kit.ARMORY, 2.0, stake))
    found: list[tuple[Errand, float]] = []
    for kind, tile, cards, stake in needs:
        room = o.find(tile)
        if stake < _TRIFLE or room in risks.lairs:
            continue
        if room:
            found.append((Errand(kind, room, cards + o.w.broken * s.is_broken(room), tile), stake))
        else:
            share = stake / max(1, o.unseen.bit_count())
            rooms = bits(o.unseen) if share > _TRIFLE else []
            found += [(Errand(e.EXPLORE, it, 0, tile), share) for it in rooms]
    if o.owns(o.kit.extinguishers):
        found += [(Errand(e.DOUSE, it, 1), risks.upkeep.doused(it)) for it in bits(s.fire)]
    if risks.upkeep.strain(1) > 2 * _TRIFLE:
        found += [(Errand(e.REPAIR, it, 3), risks.upkeep.strain(1)) for it in bits(s.malfunctions)]
    if o.items < aim.hoard:
        for room in s.ship.rooms:
            if s.counters[room] or room == o.find(kit.STORAGE):
                found.append((Errand(e.STOCK_UP, room, 2), o.w.hoarded + 2))
            elif not s.is_explored(room):
                found.append((Errand(e.EXPLORE, room, 1), o.w.hoarded))
    found += _second_egg(o, aim, trip) + _revival(risks, trip) + _foraging(risks, trip)
    found = [it for it in found if it[0].room not in risks.lairs]
    for it in o.favours:
        kind = e.FAVOUR if it.job == NONE else it.job
        found.append((Errand(kind, it.room, it.cards, s.tile(it.room)), it.points))
    return found


def _second_egg(o: Outlook, aim: Aim, trip: Itinerary) -> list[tuple[Errand, float]]:
    """A co-op crew that needs an egg carried off loses with its bearer, unless it has another."""
    s, bearers = o.s, aim.bearers()
    wanted = s.rules.coop and aim.keepsake == s.rules.egg and bearers and o.seat not in bearers
    if not wanted or free_hands(s, o.seat) < 1 or trip.exit.kind == e.STAY:
        return []
    stake = one_more(o, any_survives(o, bearers)) * (1.0 if trip.is_idle() else _BUSY)
    found = [(Errand(e.FETCH, it, 1), stake) for it in s.ship.rooms if s.rules.egg in s.objects[it]]
    if s.nest_eggs and o.find(s.rules.egg_tile):
        found.append(
            (Errand(e.TAKE_EGG, o.find(s.rules.egg_tile), 2, s.rules.egg_tile), stake - o.w.egg)
        )
    return [it for it in found if it[1] > _TRIFLE]


def fallen(o: Outlook) -> list[int]:
    """The corpses of the allies who could be brought back (13.3)."""
    crew = enumerate(o.s.crew if o.s.rules.coop else [])
    return [o.s.rules.corpses[seat] for seat, it in crew if it.status == ids.DEAD]


def _revival(risks: Risks, trip: Itinerary) -> list[tuple[Errand, float]]:
    """To the Emergency Room with a corpse, or first to the corpse."""
    o, s = risks.o, risks.o.s
    corpses, ward = fallen(o), o.find(s.rules.revival_tile)
    if not corpses or not ward or o.turns < 3:
        return []
    stake = o.w.revival * min(1.0, (o.turns - 2) / LONG)
    mending = o.w.broken * s.is_broken(ward)
    if any(it in corpses for it in o.me.held):
        return [(Errand(e.REVIVE, ward, 1 + mending, s.rules.revival_tile), stake)]
    if mending and any(it in corpses for it in s.objects[ward]):
        return [(Errand(e.REPAIR, ward, mending), stake)]
    rooms = [
        it for it in s.ship.rooms if it != ward and any(one in corpses for one in s.objects[it])
    ]
    return [
        (
            Errand(e.REVIVE, it, 1),
            stake - trip.clock.card * (mending + o.w.hop * hops(s.ship)[it][ward]),
        )
        for it in (rooms if free_hands(s, o.seat) > 0 else [])
    ]


def _foraging(risks: Risks, trip: Itinerary) -> list[tuple[Errand, float]]:
    """One who must wait anyway looks for items nearby."""
    o, s = risks.o, risks.o.s
    if trip.wait < trip.cards + trip.clock.pace or not o.holds(o.kit.search_cards):
        return []
    near = [it for it in s.ship.rooms if s.counters[it] and hops(s.ship)[o.here][it] <= 2]
    return [(Errand(e.STOCK_UP, it, 1), o.w.forage) for it in near]
