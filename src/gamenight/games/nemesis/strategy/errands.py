"""Where to go next, and what for. It is worked out afresh at every prompt."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.rules import pods
from gamenight.games.nemesis.rules.ammo import Load, weapon_of, weapons
from gamenight.games.nemesis.rules.base import Effect
from gamenight.games.nemesis.rules.belongings import PickUp
from gamenight.games.nemesis.rules.contamination import Operate
from gamenight.games.nemesis.rules.gadgets import Douse
from gamenight.games.nemesis.rules.leaving import BoardPod, Hibernate
from gamenight.games.nemesis.rules.looks import LookAtCoordinates, LookAtEngines
from gamenight.games.nemesis.rules.search import Search
from gamenight.games.nemesis.rules.systems import (
    Repair,
    Research,
    SendSignal,
    SetDestination,
    StartOrStopSelfDestruct,
    TakeEgg,
)
from gamenight.games.nemesis.rules.wounds import DressAllWounds, HealDressedWound
from gamenight.games.nemesis.strategy.aims import Aims
from gamenight.games.nemesis.strategy.outlook import FAR, Outlook

_MOVES_A_TURN: Final = 1.7
_SPARE_TURNS: Final = 2.0  # for a fight on the way, or a thwarted attempt to leave
_ENGINES_NEEDED: Final = 2
_COMMS_ROOM: Final = n.TILES.index("comms-room")
_FIRE_CONTROL: Final = n.TILES.index("fire-control")
_ARMORY: Final = n.TILES.index("armory")


class Errand:
    """`deed` is the kind of effect to bring about there, if any. `worth` is in moves."""

    def __init__(self, room: int, deed: type[Effect] | None, worth: float) -> None:
        self.room = room
        self.deed = deed
        self.worth = worth


class Agenda:
    """Every errand that is worth doing, and the one to do `next`."""

    def __init__(self, o: Outlook) -> None:
        self.o = o
        self.aims = Aims(o)
        self.errands: list[Errand] = []
        self.exit = self._way_out()
        self._objective()
        # With nobody else to let down, blowing up the ship is the surest way to open the pods.
        s = o.s
        scuttles = self.aims.wreck or (s.box.solo and not self.aims.needs_ship)
        if s.self_destruct:
            if s.self_destruct > s.box.irreversible and self.aims.needs_ship:
                self._visit(n.GENERATOR, StartOrStopSelfDestruct, 12)
        elif scuttles and self._may_scuttle():
            self._scuttle()
        elif self.exit.deed is Hibernate or self.aims.needs_ship:
            self._course()
            self._engines()
        self._upkeep()
        timely = [it for it in self.errands if self._has_time_for(it)]
        self.next = max(timely, key=self._appeal) if timely else self.exit
        self.hurried = not self._has_time_for(self.exit)

    def calls_for(self, effect: Effect) -> bool:
        """Whether an errand would be done by it, wherever that is."""
        return any(type(effect) is it.deed for it in [self.next, *self.errands])

    def gain(self, room: int) -> float:
        """The moves saved by being there instead of here."""
        o = self.o
        return o.distance(self.next.room) - o.ways_from(room)[self.next.room]

    def is_on_the_way(self, room: int) -> bool:
        """Whether the easiest way to the next errand leads through it."""
        return self.gain(room) >= self.o.distance(room) - 0.01

    def is_barred(self) -> bool:
        """Whether that way begins with a closed door."""
        s, here = self.o.s, self.o.me.room
        ahead = [it for it in s.ship.neighbours[here] if self.is_on_the_way(it)]
        doors = [door for room in ahead for door in s.ship.between(here, room)]
        return bool(doors) and all(s.is_closed(door) for door in doors)

    def needs_repair(self) -> bool:
        errand = self.next
        by_room = errand.deed not in (None, PickUp, Search)
        broken = errand.deed is Repair or (by_room and self.o.s.is_broken(errand.room))
        return broken and self.o.distance(errand.room) < 2

    def _appeal(self, errand: Errand) -> float:
        o, appeal = self.o, errand.worth - self.o.distance(errand.room)
        if o.s.box.open_hands and errand.deed is not Research:
            # Leave it to whoever is nearer, so that the crew spreads out.
            ways = o.ways_from(errand.room)
            mine = (ways[o.me.room], o.seat)
            crew = [(ways[it.room], seat) for seat, it in enumerate(o.s.crew) if it.is_about()]
            appeal -= 4 * sum(other < mine for other in crew)
        return appeal

    def _has_time_for(self, errand: Errand) -> bool:
        o = self.o
        moves = o.distance(errand.room) + o.ways_from(self.exit.room)[errand.room]
        return (moves + 1) / _MOVES_A_TURN + _SPARE_TURNS <= o.turns_left()

    def _visit(self, tile: int, deed: type[Effect] | None, worth: float) -> None:
        """Go to that room, or look for it."""
        for room in self.o.places_for(tile):
            self.errands.append(Errand(room, deed if self.o.s.is_explored(room) else None, worth))

    # Leaving

    def _way_out(self) -> Errand:
        o, s = self.o, self.o.s
        bed = Errand(s.room_of(n.HIBERNATORIUM), Hibernate, 0)
        opening = s.self_destruct > s.box.irreversible
        sections = {
            pods.section(s, pod)
            for pod in pods.docked(s)
            if (opening or pods.is_unlocked(s, pod)) and len(pods.aboard(s, pod)) < pods.SEATS
        }
        hatches = [room for tile in sorted(sections) for room in o.places_for(tile)]
        if not hatches:
            return bed
        known = [o.find(tile) for tile in sections]
        hatch = min(hatches, key=lambda room: self._trouble(room) + 4 * (room not in known))
        too_far = o.distance(hatch) > _MOVES_A_TURN * o.turns_left()
        if not s.self_destruct and (too_far or self._is_shipshape()) and not self.aims.hoard:
            nearer = self._trouble(bed.room) < self._trouble(hatch) or hatch not in known
            if nearer and s.time <= s.box.hibernation:
                return bed
        return Errand(hatch, BoardPod if s.is_explored(hatch) else None, 0)

    def _trouble(self, room: int) -> float:
        """Of getting there and using it."""
        o = self.o
        inside = room == o.me.room and room in o.s.lairs  # elsewhere, the distance counts it
        return o.distance(room) + 2 * o.s.is_broken(room) + 2 * inside

    def _is_shipshape(self) -> bool:
        o = self.o
        working = [o.engine(it) for it in range(n.ENGINES)].count(n.WORKING)
        return working >= _ENGINES_NEEDED and o.course_for(self.aims.place) == o.s.destination

    def _may_scuttle(self) -> bool:
        s = self.o.s
        if any(it.status == n.HIBERNATING for it in s.crew) or not pods.docked(s):
            return False
        if self.exit.deed is not Hibernate:
            return self.aims.wreck
        return s.time > s.box.self_destruct - s.box.irreversible

    def _scuttle(self) -> None:
        """It comes last, and only once the way to a pod is known."""
        o = self.o
        if any(errand.worth >= 8 and self._has_time_for(errand) for errand in self.errands):
            return
        sections = sorted({pods.section(o.s, pod) for pod in pods.docked(o.s)})
        if any(o.find(tile) for tile in sections):
            self._visit(n.GENERATOR, StartOrStopSelfDestruct, 7)
        else:
            self._visit(sections[0], None, 7)

    # The ship

    def _course(self) -> None:
        o, s = self.o, self.o.s
        if any(it.status == n.HIBERNATING for it in s.crew):
            return
        course = o.course_for(self.aims.place)
        if course == NONE:
            self._visit(n.COCKPIT, LookAtCoordinates, 4 if s.coordinates_seen else 9)
        elif course != s.destination:
            self._visit(n.COCKPIT, SetDestination, 10)

    def _engines(self) -> None:
        conditions = [self.o.engine(it) for it in range(n.ENGINES)]
        if conditions.count(n.WORKING) >= _ENGINES_NEEDED:
            return
        for engine, condition in enumerate(conditions):
            if condition == n.DAMAGED:
                self._visit(n.ENGINE_1 + engine, Repair, 8)
            elif condition == NONE:
                checked = self.o.s.engines_seen[engine]  # by somebody who had reason to mend it
                self._visit(n.ENGINE_1 + engine, LookAtEngines, 4 if checked else 7)

    # The objective

    def _objective(self) -> None:
        o, s, aims = self.o, self.o.s, self.aims
        if aims.signal:
            self._visit(_COMMS_ROOM, SendSignal, 9)
        if aims.explore:
            self.errands += [Errand(it, None, 8) for it in s.ship.rooms if not s.is_explored(it)]
        if aims.hoard > len(o.me.belongings()):
            stocked = [it for it in s.ship.rooms if s.counters[it] or not s.is_explored(it)]
            self.errands += [Errand(it, Search if s.counters[it] else None, 8) for it in stocked]
        carried = [thing for thing in o.me.held if aims.wants(thing)]
        if any(thing in aims.samples for thing in carried):
            self._visit(n.LABORATORY, Research, 10)
        elif aims.post_mortem and n.BLUE_CORPSE in carried:
            self._visit(n.SURGERY, None, 10)
        elif not carried:
            self._fetch()

    def _fetch(self) -> None:
        s, aims = self.o.s, self.aims
        for room in s.ship.rooms:
            if any(aims.wants(thing) for thing in s.objects[room]):
                self.errands.append(Errand(room, PickUp, 10))
        fetched = s.box.coop and any(n.EGG in it.held for it in s.crew if it.status != n.DEAD)
        if aims.wants(n.EGG) and s.nest_eggs and not fetched:
            self._visit(n.NEST, TakeEgg, 9)

    # Keeping alive

    def _upkeep(self) -> None:
        """Only in rooms that have been found, and not far out of the way."""
        o, me = self.o, self.o.me
        needs: list[tuple[int, type[Effect], float]] = []
        if o.is_infected():
            needs.append((n.SURGERY, Operate, 9))
        if me.serious_wounds() >= 2:
            needs.append((n.EMERGENCY_ROOM, DressAllWounds if me.wounds else HealDressedWound, 9))
        if o.ammo() < 2 and any(weapon_of(o.s, it).energy for it in weapons(o.s, o.seat)):
            needs.append((_ARMORY, Load, 7))
        if o.s.fire:
            needs.append((_FIRE_CONTROL, Douse, 8 + o.s.fire.bit_count()))
        for tile, deed, worth in needs:
            room = o.s.room_of(tile)
            distance = o.distance(room) if room else FAR
            if distance < worth / 2 and not o.s.is_broken(room):
                self.errands.append(Errand(room, deed, worth))
