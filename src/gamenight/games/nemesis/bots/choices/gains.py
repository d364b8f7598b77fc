"""The points gained by an action that neither moves a character nor fights."""

from typing import Final

from gamenight.games.nemesis.bots.choices import trading, worth
from gamenight.games.nemesis.bots.costs.health import LONG, SERIOUS, Health
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.trust import goodwill
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.detours import fallen, operation
from gamenight.games.nemesis.bots.plans.exits import EITHER_SECTION
from gamenight.games.nemesis.bots.plans.itinerary import needs_repair
from gamenight.games.nemesis.effects import (
    ammo,
    belongings,
    cards,
    combat,
    combining,
    contamination,
    crafting,
    gadgets,
    hazards,
    healing,
    leaving,
    looks,
    research,
    search,
    systems,
    trade,
)
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Effect, Plan
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules import pods
from gamenight.games.nemesis.engine.rules.hazards import is_slimed, wounding_rooms
from gamenight.games.nemesis.engine.rules.intruders import around
from gamenight.games.nemesis.engine.rules.weapons import capacity
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.views.declaration import Declaration

NEVER: Final = -9999.0
_MOST_EGGS_AT_ONCE: Final = 3  # that one blow can break
_FEW_ITEMS: Final = 3
_CHANCE_VISITS: Final = 0.5  # by each character, to a room that no plan of its own needs


def gain(agenda: Agenda, declaration: Declaration) -> float:
    for judge in (_supplies, _errand, _ship, _last_rest, _care):
        value = judge(agenda, declaration)
        if value is not None:
            return value
    return _disarming(agenda, declaration)


def rooms_made_safe(o: Outlook, declaration: Declaration) -> list[int]:
    """Of those known to wound. It tries the effect on a copy, with any choice as suggested."""
    before = wounding_rooms(o.s, o.seat)
    if not before:
        return []
    after = o.s.clone()
    declaration.effect.resolve(after, declaration.patient, declaration.targets)
    step = after.stack[-1]
    if isinstance(step, Choice) and (suggested := step.suggestion(after)) is not None:
        step.choose(after, step.seat, suggested[0])
    return bits(before & ~wounding_rooms(after, o.seat))


def _disarming(agenda: Agenda, declaration: Declaration) -> float:
    """A wound is spared for each time that the crew is likely to be there."""
    o, rooms = agenda.o, rooms_made_safe(agenda.o, declaration)
    if not rooms:
        return NEVER
    needed = [it for it in rooms if it == o.here or it in agenda.route() or agenda.needed >> it & 1]
    visits = len(needed) + _CHANCE_VISITS * len(rooms) * (1 + len(o.allies))
    return visits * min(agenda.risks.health.wounded(1), o.w.errand)


def _due(agenda: Agenda, kind: int, cards: float = 2) -> float:
    """For an errand of that kind, which would take that many cards later."""
    return NEVER if agenda.errand(kind) is None else agenda.o.w.errand + agenda.price * (cards + 1)


def _noise(agenda: Agenda, declaration: Declaration) -> float:
    """Of rolling for it here."""
    o = agenda.o
    left = o.cards - declaration.cards
    chance = agenda.risks.die.encounter(o.here, o.s.noise)
    return chance * agenda.risks.encounter(left + o.clutter, left > 0)


# The objective, and leaving


def _errand(agenda: Agenda, declaration: Declaration) -> float | None:
    o, s, effect, targets = agenda.o, agenda.o.s, declaration.effect, declaration.targets
    if isinstance(effect, leaving.Hibernate | leaving.BoardPod):
        due = agenda.trip.exit in agenda.due and agenda.trip.exit.room == o.here
        # The roll has to be made some time, so only a thin hand is a reason to put it off.
        full = agenda.risks.die.encounter(o.here, s.noise) * agenda.risks.encounter(3, True)
        return _leaving(agenda) + full - _noise(agenda, declaration) if due else NEVER
    if isinstance(effect, systems.SendSignal):
        return _due(agenda, e.SIGNAL)
    if isinstance(effect, systems.TakeEgg):
        return _due(agenda, e.TAKE_EGG) + o.w.egg - _noise(agenda, declaration)
    if isinstance(effect, belongings.PickUp):
        thing = s.operand[targets[0]]
        if thing in fallen(o) and any(
            it.kind == e.REVIVE and it.room == o.here for it in agenda.due
        ):
            return _due(agenda, e.REVIVE)
        errands = [it for it in agenda.aim.errands if not it.last] + agenda.due
        wanted = any(it.kind in (e.FETCH, e.TAKE_EGG) for it in errands)
        new = all(research.sample_of(s, it) != research.sample_of(s, thing) for it in _objects(o))
        needed = wanted and thing in agenda.aim.cargo and (new or thing == kit.BLUE_CORPSE)
        return o.w.errand + 2 * agenda.price if needed else NEVER
    if isinstance(effect, research.Research):
        living = s.notation.has_verb(targets[0], "player")
        wanted = (living or s.operand[targets[0]] in agenda.aim.cargo) and agenda.aim.has(
            e.RESEARCH
        )
        return o.w.errand + 3 * agenda.price if wanted else 3.0
    if isinstance(effect, gadgets.ThrowGrenade) and s.notation.has_verb(targets[0], "intruder"):
        target = s.operand[targets[0]]
        if s.characters_in(s.lairs[target]):
            return NEVER
        gone = sum(agenda.risks.fate(target, s.injuries[target] + effect.injuries), 0.0)
        hurt = effect.injuries * agenda.aim.injuring(s.rules.kind_of[target])
        return hurt + gone * (o.w.riddance + 2 * agenda.blockage * (s.lairs[target] == agenda.goal))
    if isinstance(effect, combat.Melee | combat.Shoot | gadgets.ThrowGrenade):
        if s.notation.eggs not in targets or (
            len(targets) > 1 and targets[0] == s.notation.eggs and _near(o, declaration)
        ):
            return NEVER
        if agenda.aim.has(e.TAKE_EGG) and s.nest_eggs <= _MOST_EGGS_AT_ONCE:
            return NEVER
        eggs = 2 if isinstance(effect, gadgets.ThrowGrenade) else 0.8
        return eggs * _due(agenda, e.SMASH_EGGS, 1) - _noise(agenda, declaration) / 2
    if isinstance(effect, systems.StartOrStopSelfDestruct):
        if s.self_destruct:
            return _due(agenda, e.DEFUSE)
        return _due(agenda, e.SCUTTLE)
    if isinstance(effect, leaving.LockOrUnlockPod):
        return _unlocking(agenda, s.operand[targets[0]])
    return None


def _leaving(agenda: Agenda) -> float:
    return 2 * agenda.o.w.errand + 5 * agenda.price


def _objects(o: Outlook) -> list[int]:
    return [it for it in o.me.held if o.s.rules.is_object[it]]


def _near(o: Outlook, declaration: Declaration) -> bool:
    """Whether anyone stands where a grenade would land."""
    return bool(o.s.characters_in(o.s.operand[declaration.targets[1]]))


def _unlocking(agenda: Agenda, pod: int) -> float:
    s, way_out = agenda.o.s, agenda.trip.exit
    section = pods.section(s, pod)
    fellows = [it for it in pods.docked(s) if pods.section(s, it) == section]
    if any(pods.is_unlocked(s, it) for it in fellows) or s.self_destruct:
        urgent = s.self_destruct and not any(pods.is_unlocked(s, it) for it in fellows)
        return agenda.o.w.errand * (way_out.tile == section) if urgent else NEVER
    if way_out.kind == e.BOARD and way_out.tile in (section, EITHER_SECTION):
        return agenda.o.w.errand + 3 * agenda.price + (way_out.tile == section)
    return (2.0 + bool(agenda.o.find(section))) * (not s.unlocked)


# The ship


def _ship(agenda: Agenda, declaration: Declaration) -> float | None:
    o, s, effect, targets = agenda.o, agenda.o.s, declaration.effect, declaration.targets
    if isinstance(effect, systems.Repair):
        return _repair(agenda, targets[0] == s.notation.way["engine"])
    if isinstance(effect, looks.LookAtEngines):
        if len(effect.engines) > 1:
            unknown = sum(o.engine(it) == NONE for it in effect.engines)
            return 3.5 * agenda.price * unknown * agenda.trip.scheme.has(e.MEND_ENGINE)
        errand = agenda.errand_in(o.here)
        return NEVER if errand is None else (o.w.errand + 4 * agenda.price) / 2
    if isinstance(effect, looks.LookAtCoordinates):
        if o.places():  # a pack may allow a second look
            return NEVER
        remote = o.here != o.find(kit.COCKPIT) and agenda.trip.scheme.has(e.COURSE)
        return 4 * agenda.price if remote else max(_due(agenda, e.COURSE), 1.0)
    if isinstance(effect, systems.SetDestination):
        places = o.places()
        right = places and places[s.operand[targets[0]]] == (agenda.aim.place or "earth")
        return _due(agenda, e.COURSE) if right else NEVER
    if isinstance(effect, hazards.PutOutFire):
        return agenda.risks.upkeep.doused(o.here) + agenda.risks.burn / 2 + _keen(agenda, e.DOUSE)
    if isinstance(effect, gadgets.Lure):
        return _luring(agenda, s.operand[targets[0]])
    if isinstance(effect, gadgets.Douse):
        room = s.operand[targets[0]]
        needed = [it.room for it in agenda.trip.errands if it.kind != e.HUNT]
        barring = room in s.lairs and room in needed
        fire = agenda.risks.upkeep.blaze(s.fire) / s.fire.bit_count() if s.is_burning(room) else 0.0
        keen = _keen(agenda, e.DOUSE) if fire else 0.0
        return fire + keen + 0.1 * agenda.risks.upkeep.doused(room) + 3 * agenda.price * barring
    if isinstance(effect, looks.LookAtTiles):
        rooms = [s.operand[it] for it in targets if agenda.trip.unseen >> (s.operand[it]) & 1]
        return sum(
            [o.w.peek * agenda.price / o.w.card - 0.05 * agenda.distance[it] for it in rooms], 0.0
        )
    if isinstance(effect, looks.LookAtNextEvent):
        return NEVER if s.event_deck.top else 2.0
    return None


def _luring(agenda: Agenda, room: int) -> float:
    """Drawing intruders into that room, out of those that it needs or must pass through."""
    o, s = agenda.o, agenda.o.s
    lairs = {s.lairs[it] for it in around(s, room)}
    if any(s.characters_in(it) for it in (room, *lairs)):
        return NEVER
    free = [it for it in lairs if not all(s.is_closed(door) for door in s.ship.between(it, room))]
    freed = sum([_obstacle(agenda, it) for it in free], 0.0)
    return freed - _obstacle(agenda, room) - agenda.risks.threat(free[0] if free else o.here) / 4


def _obstacle(agenda: Agenda, room: int) -> float:
    """What an intruder there costs."""
    if agenda.needed >> room & 1:
        return agenda.blockage
    return agenda.blockage / 2 * (room in agenda.route())


def _keen(agenda: Agenda, kind: int) -> float:
    """It has come here for this, so it does not go away again without."""
    errand = agenda.errand_in(agenda.o.here)
    return (
        agenda.o.w.errand + 2 * agenda.price if errand is not None and errand.kind == kind else 0.0
    )


def _repair(agenda: Agenda, of_engine: bool) -> float:
    o = agenda.o
    errands = [it for it in agenda.due if it.room == o.here]
    if of_engine:
        due = any(it.kind in (e.MEND_ENGINE, e.BREAK_ENGINE) for it in errands)
        return o.w.errand + 4 * agenda.price if due else NEVER
    needed = any(needs_repair(o, it) for it in errands + agenda.trip.errands if it.room == o.here)
    useful = o.s.tile(o.here) in (kit.GENERATOR, o.s.rules.start_tile, kit.COCKPIT)
    own = o.w.errand + 4 * agenda.price if needed else _for_allies(agenda)
    return agenda.risks.upkeep.strain(1) + 2 * useful + own


def _for_allies(agenda: Agenda) -> float:
    """The gain from repairing this room, if one of them has a use for it."""
    o, s = agenda.o, agenda.o.s
    if s.tile(o.here) == kit.SURGERY:
        return o.w.errand * any(o.of(it).larva for it in o.allies)
    errands = [it for it in agenda.trip.scheme.errands if it.room == o.here and o.allies]
    return o.w.broken * o.w.card * any(it.kind == e.HELP or needs_repair(o, it) for it in errands)


# Health


def _care(agenda: Agenda, declaration: Declaration) -> float | None:
    effect, act, targets = declaration.effect, declaration.act, declaration.targets
    if isinstance(effect, healing.ForTwoPatients):
        each = effect.treatments(agenda.o.s, targets)
        return sum([_treating(agenda, act, *it) or 0.0 for it in each], 0.0)
    return _treating(agenda, act, declaration.patient, effect, targets)


def _treating(
    agenda: Agenda, act: int, patient: int, effect: Effect, targets: Plan
) -> float | None:
    o, health = agenda.o, agenda.risks.health
    share = 1.0
    if patient != o.seat:
        health = Health(o.of(patient))
        share = min(1.0, goodwill(o, patient))
    me = health.o.me
    treated = _keen(agenda, e.TREATMENT) * (o.s.notation.verb[act] != "use" and patient == o.seat)
    if isinstance(effect, healing.DressWound):
        healable = sum(it in o.kit.medkits for it in o.me.inventory) > any(
            act == o.s.notation.use[it] for it in o.kit.medkits
        )
        later = health.healed(SERIOUS) * (0.5 * healable * (not me.dressed) + 0.1)
        return share * (health.open_wound(o.s.operand[targets[0]]) + later)
    if isinstance(effect, healing.DressAllWounds):
        dressing = sum([health.open_wound(it) for it in set(me.wounds)], 0.0)
        return dressing + health.healed(SERIOUS) / 2 + treated
    if isinstance(effect, healing.HealDressedWound):
        return share * health.healed(SERIOUS) + treated
    if isinstance(effect, healing.HealLightWounds):
        return share * health.healed(me.light_wounds) + treated
    if isinstance(effect, contamination.Operate):
        gained = operation(health)
        return share * gained + _keen(agenda, e.SURGERY) if gained > 0 else NEVER
    if isinstance(effect, contamination.Cure):
        return o.w.infection * health.cured(1)
    if isinstance(effect, contamination.ScanHand):
        return _scanning(agenda)
    if isinstance(effect, contamination.ScanOneCard):
        card = o.s.operand[targets[0]]
        unscanned = health.unscanned - (card == ids.CONTAMINATION) + (card == ids.INFECTED)
        infected = health.infected > (card == ids.INFECTED)
        after = health.sick(
            unscanned, health.dirty - (card != ids.INFECTED), infected, health.o.stage
        )
        return (health.sickness - after) * (0.8 if card == ids.CONTAMINATION else 1)
    if isinstance(effect, contamination.AndMayScanHand):
        washes = isinstance(effect.effect, hazards.Wash)
        first = _washing(agenda) if washes else _resting(agenda, effect.effect, targets)
        return first + (_scanning(agenda) if targets[0] == o.s.notation.accept else 0)
    if isinstance(effect, hazards.Wash):
        return _washing(agenda)
    return None


def _resting(agenda: Agenda, effect: Effect, targets: Plan) -> float:
    """Of the half of a rest that is not the scan."""
    o, health = agenda.o, agenda.risks.health
    healed = health.healed(min(1, o.me.light_wounds))
    if not o.affliction.is_restful(effect):
        return healed
    calmed = -o.w.errand if agenda.aim.unripe else health.rested(o.s.notation.accept in targets)
    return calmed + healed * isinstance(effect, combining.Modified)


def _last_rest(agenda: Agenda, declaration: Declaration) -> float | None:
    """Of resting at the open way out, with the cards to take it. Only the final check counts."""
    o, effect, targets = agenda.o, declaration.effect, declaration.targets
    is_rest = isinstance(effect, contamination.ScanHand | contamination.AndMayScanHand)
    leaves = o.here == agenda.trip.exit.room and agenda.is_open()
    if not (agenda.risks.shock and is_rest and leaves and o.cards - declaration.cards >= 2):
        return None
    health = Health(o, 1)
    calms = isinstance(effect, contamination.AndMayScanHand) and o.affliction.is_restful(
        effect.effect
    )
    scans = o.s.notation.accept in targets
    gained = health.rested(scans) * calms + health.scanned(False) * scans
    return gained + _leaving(agenda) if gained > agenda.price else NEVER


def _scanning(agenda: Agenda) -> float:
    o = agenda.o
    surgery = any(it.tile == kit.SURGERY for it in agenda.due)
    return agenda.risks.health.scanned(o.turns > 2 and (surgery or o.owns(o.kit.cures)))


def _washing(agenda: Agenda) -> float:
    return agenda.o.w.slime * agenda.risks.health.ahead * is_slimed(agenda.o.s, agenda.o.seat)


# Items, ammo and cards


def _supplies(agenda: Agenda, declaration: Declaration) -> float | None:
    o, s, effect, targets = agenda.o, agenda.o.s, declaration.effect, declaration.targets
    health = agenda.risks.health
    if isinstance(effect, search.Search | search.SearchAnyDeck):
        deck = s.operand[targets[0]] if targets else s.colour(o.here)
        needs = (
            o.ammo < 2 and not o.owns(o.kit.charges),
            agenda.repairs_within() < 99 and not o.owns(o.kit.tools),
            health.wear > 1 or health.dirty > 0,
        )
        need = any(needs) if deck == ids.WHITE else needs[deck]
        hoarding = 12 * (o.items < agenda.aim.hoard)
        endless = isinstance(effect, search.SearchAnyDeck)  # so it could stay there all game
        find = o.w.find / (1 + o.w.glut * endless * max(0, o.items - _FEW_ITEMS))
        return find * (0.85 + 0.4 * need + 0.02 * deck) * health.ahead / LONG + hoarding
    if isinstance(effect, ammo.Load):
        weapon = s.operand[targets[0]]
        rounds = min(effect.ammo, capacity(s, weapon) - s.ammo[weapon])
        return (
            1.3 * o.w.ammo * rounds + (o.w.last_round + 2) * (not o.ammo) + _keen(agenda, e.RELOAD)
        )
    if isinstance(effect, ammo.Fit):
        return NEVER if agenda.aim.hoard else 3 * o.w.ammo
    if isinstance(effect, cards.Motivate):
        return 0.2 + len(s.others_with(o.seat)) * s.rules.coop if o.me.deck else NEVER
    if isinstance(effect, cards.DrawCards):
        return _drawing(agenda, declaration, effect)
    if isinstance(effect, crafting.Activate):
        item = s.operand[targets[0]]
        keyed = item in o.kit.pod_keys and agenda.errand(e.FETCH_KEY) is not None
        return _exchange(agenda, item, targets[1:]) + keyed * _due(agenda, e.FETCH_KEY)
    if isinstance(effect, crafting.Craft):
        item = s.operand[targets[0]]
        cure = max(0.0, o.w.infection * health.cured(1) - 6) * (item in o.kit.antidotes)
        return NEVER if item in o.me.belongings() else _exchange(agenda, item, targets[1:]) + cure
    if isinstance(effect, trade.Trade):
        return trading.prospect(agenda)
    return None


def _drawing(agenda: Agenda, declaration: Declaration, effect: cards.DrawCards) -> float:
    """The planner counts the seat's own new cards."""
    o, patient = agenda.o, declaration.patient
    spent = o.w.ammo + o.w.last_round if isinstance(declaration.outer, ammo.ForAmmo) else 0.0
    if patient == o.seat:
        return -spent
    share = min(1.0, goodwill(o, patient)) * (not o.s.crew[patient].passed)
    return share * effect.count * o.w.card - spent


def _exchange(agenda: Agenda, item: int, given: tuple[int, ...]) -> float:
    return worth.of_item(agenda, item) - sum(
        [worth.of_item(agenda, agenda.o.s.operand[it]) for it in given], 0.0
    )
