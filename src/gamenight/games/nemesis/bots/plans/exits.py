"""The ways off the ship, each with what must be seen to first."""

from itertools import combinations, product
from typing import Final

from gamenight.games.nemesis.bots.costs.health import points
from gamenight.games.nemesis.bots.costs.survivors import crew_stake, one_more
from gamenight.games.nemesis.bots.knowledge import hearsay, kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.aims import HOPELESS, Aim
from gamenight.games.nemesis.bots.plans.errands import Errand, Scheme
from gamenight.games.nemesis.bots.plans.tours import hops
from gamenight.games.nemesis.effects.crafting import BeingIn
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules import pods

EITHER_SECTION: Final = -2  # in place of a tile
_ENGINES_TO_DECIDE: Final = 2  # as many working save the ship, and as many damaged destroy it
_SURE: Final = 0.99


class Exits:
    def __init__(self, o: Outlook) -> None:
        self.o = o
        self.works = [hearsay.engine_works(o, engine) for engine in range(ids.ENGINES)]
        self._voyages: dict[str, list[Scheme]] = {}
        self._by_pod = self._pods()

    def schemes(self, aim: Aim) -> list[Scheme]:
        o, s = self.o, self.o.s
        found: list[Scheme] = []
        if not aim.wreck and not aim.hoard:
            bed = Errand(e.HIBERNATE, o.find(s.rules.start_tile), 2, s.rules.start_tile, True)
            risk = o.w.sleep_in_company * bool(o.others and not s.rules.coop)
            sleep = Scheme([bed], risk, s.time - s.rules.hibernation)
            found += [it.plus(sleep) for it in self._voyage(aim.place or "earth")]
        for escape in self._by_pod:
            if aim.place:
                if not escape.has(e.SCUTTLE):
                    found += [it.plus(escape) for it in self._voyage(aim.place)]
            elif aim.wreck and not s.self_destruct and not escape.has(e.SCUTTLE):
                # A crew that works together has to agree, so it keeps to the self-destruct.
                if not (o.allies and self._may_scuttle()):
                    found += [it.plus(escape) for it in self._engines(e.BREAK_ENGINE)]
            else:
                opposed = bool(o.others) and not (aim.wreck and s.rules.coop)
                risk = o.w.scuttle_in_company * (opposed and escape.has(e.SCUTTLE))
                found.append(Scheme([], risk).plus(escape))
        schemes = [aim.plus(it) for it in found + self._staying(aim)]
        for scheme in schemes:
            scheme.penalty += self._promises_left_out(scheme)
            if o.honest:
                scheme.penalty += o.w.scruple * self._does_harm(aim, scheme)
        return [it for it in schemes if not (o.gentle and self._does_harm(aim, it))]

    def _promises_left_out(self, scheme: Scheme) -> float:
        """Their worth. Allies count none, since they have to agree on a scheme."""
        worth = 0.0
        for favour in [] if self.o.allies else self.o.favours:
            if favour.job in e.PROMISES and all(it.room != favour.room for it in scheme.errands):
                worth += favour.points
        return worth

    def _does_harm(self, aim: Aim, scheme: Scheme) -> bool:
        """Whether it would wreck or divert a ship that rivals are still aboard."""
        o = self.o
        if o.s.rules.coop or not (o.others or o.anyone(ids.HIBERNATING)):
            return False
        diverts = aim.place not in ("", "earth")
        return diverts or scheme.has(e.SCUTTLE) or scheme.has(e.BREAK_ENGINE)

    def _staying(self, aim: Aim) -> list[Scheme]:
        """Once a co-op crew has its survivor, the rest may give their lives to finish the work."""
        o, secured = self.o, aim.secured()
        if not secured:
            return []
        loss = one_more(o, secured) * (o.seat in aim.bearers())
        stay = Scheme([Errand(e.STAY, 0, 0, last=True)], loss)
        if aim.place:
            return [it.plus(stay) for it in self._voyage(aim.place)]
        if not aim.wreck or o.s.self_destruct:
            return [stay]
        if self._may_scuttle():
            return [Scheme([self._scuttling(0)]).plus(stay)]
        return [it.plus(stay) for it in self._engines(e.BREAK_ENGINE)]

    def last_resort(self) -> Scheme:
        room = self.o.find(self.o.s.rules.start_tile)
        return Scheme([Errand(e.HIBERNATE, room, 2, self.o.s.rules.start_tile, True)], 3 * HOPELESS)

    # Saving the ship

    def _voyage(self, place: str) -> list[Scheme]:
        """Each mix of checks made and chances taken that could bring the ship there."""
        if place not in self._voyages:
            parts = product(self._defusing(), self._course(place), self._engines(e.MEND_ENGINE))
            self._voyages[place] = [one.plus(two).plus(three) for one, two, three in parts]
        return self._voyages[place]

    def _defusing(self) -> list[Scheme]:
        s, room = self.o.s, self.o.find(kit.GENERATOR)
        if not s.self_destruct:
            return [Scheme([])]
        stoppable = room and s.self_destruct > s.rules.irreversible
        own = s.self_destruct == s.rules.self_destruct and not self.o.others  # it has just armed it
        defuse = Scheme([Errand(e.DEFUSE, room, 2, kit.GENERATOR)], self.o.w.about_turn * own)
        return [defuse] if stoppable else []

    def _course(self, place: str) -> list[Scheme]:
        o = self.o
        chance = hearsay.headed_for(o, place)
        found = [Scheme([], crew_stake(o) * points(chance))]
        if chance < _SURE and not o.anyone(ids.HIBERNATING):
            cards = 2 if o.places() else 4 - 2 * chance
            errand = Errand(e.COURSE, o.find(kit.COCKPIT), cards, kit.COCKPIT, shared=True)
            found.append(Scheme([errand]))
        return found

    def _engines(self, kind: int) -> list[Scheme]:
        right = self.works if kind == e.MEND_ENGINE else [1 - it for it in self.works]
        doubtful = [engine for engine, chance in enumerate(right) if chance < _SURE]
        found = []
        for count in range(_ENGINES_TO_DECIDE + 1 - (ids.ENGINES - len(doubtful))):
            rounds = [self._round_of(kind, it, right) for it in combinations(doubtful, count)]
            # Left to choose, each ally would count on the engine that another is nearest to.
            found += [min(rounds, key=self._crew_effort)] if self.o.allies else rounds
        return found or [Scheme([])]

    def _round_of(self, kind: int, visited: tuple[int, ...], right: list[float]) -> Scheme:
        """Those engines are seen to, and the others are `right` only by these chances."""
        a, b, c = [1.0 if at in visited else it for at, it in enumerate(right)]
        two_of_three = a * b + a * c + b * c - 2 * a * b * c
        tiles = [kit.ENGINE_ROOMS[engine] for engine in visited]
        errands = [Errand(kind, self.o.find(it), 3, it, shared=True) for it in tiles]
        return Scheme(errands, crew_stake(self.o) * points(two_of_three))

    def _crew_effort(self, scheme: Scheme) -> float:
        """The same from every seat."""
        s = self.o.s
        rooms = [it.room for it in s.crew if it.is_awake()]
        moves = sum(min(hops(s.ship)[at][it.room] for at in rooms) for it in scheme.errands)
        barred = sum(it.room in s.lairs for it in scheme.errands)
        return scheme.penalty + self.o.w.card * (self.o.w.hop * moves + self.o.w.outwait * barred)

    # Leaving it

    def _pods(self) -> list[Scheme]:
        s = self.o.s
        docked = [pod for pod in pods.docked(s) if len(pods.aboard(s, pod)) < pods.SEATS]
        unlocked = [pod for pod in docked if pods.is_unlocked(s, pod)]
        found = self._boarding(unlocked, Scheme([]))
        served = [pods.section(s, pod) for pod in unlocked]
        locked = [pod for pod in docked if pods.section(s, pod) not in served]
        for opening in self._openings() if locked else []:
            found += self._boarding(locked, opening)
        if found and self._may_scuttle():  # for an aim that wants the ship destroyed
            open_now = [it for it in found if not it.has(e.SCUTTLE)]
            found += [Scheme([self._scuttling(0)]).plus(it) for it in open_now]
        return found

    def _may_scuttle(self) -> bool:
        return not self.o.s.self_destruct and not self.o.anyone(ids.HIBERNATING)

    def _scuttling(self, wait: float) -> Errand:
        return Errand(e.SCUTTLE, self.o.find(kit.GENERATOR), 2 + wait, kit.GENERATOR, True)

    def _openings(self) -> list[Scheme]:
        """The ways to unlock a pod."""
        o, s = self.o, self.o.s
        found = []
        fuse = s.rules.self_destruct - s.rules.irreversible
        if s.self_destruct > s.rules.irreversible:
            found.append(Scheme([], 0, s.self_destruct - s.rules.irreversible))
        elif self._may_scuttle() and s.time > fuse:
            found.append(Scheme([self._scuttling(o.w.fuse_wait)], o.w.scuttle))
        if o.owns(o.kit.pod_keys):
            found.append(Scheme([], o.w.card))
        for key in [] if o.owns(o.kit.pod_keys) else o.me.quests:
            activation = s.rules.items[key].activation
            if key in o.kit.pod_keys and isinstance(activation, BeingIn):
                tile = s.names.tiles.index(activation.room)
                found.append(Scheme([Errand(e.FETCH_KEY, o.find(tile), 2, tile)]))
        if room := o.find(kit.HATCH_CONTROL):
            found.append(Scheme([Errand(e.UNLOCK, room, 2, kit.HATCH_CONTROL, shared=True)]))
        if o.others and s.first_dead == NONE:
            chance = 1 - (1 - o.w.first_death) ** (len(o.others) * (o.turns - 1))
            found.append(Scheme([], points(chance), o.turns // 2))
        return found

    def _boarding(self, berths: list[int], opening: Scheme) -> list[Scheme]:
        o, s = self.o, self.o.s
        sections = [pods.section(s, pod) for pod in berths]
        tiles = sorted(set(sections))
        if len(tiles) > 1 and not any(o.find(tile) for tile in tiles):
            tiles = [EITHER_SECTION]
        found = []
        for tile in tiles:
            room = o.find(tile)
            risk = self._rivalry(room, sections.count(tile) or len(sections))
            found.append(opening.plus(Scheme([Errand(e.BOARD, room, 2, tile, True)], risk)))
        return found

    def _rivalry(self, room: int, berths: int) -> float:
        """Whoever launches first may leave the other seat empty."""
        o, s = self.o, self.o.s
        if s.rules.coop:
            return 0.0
        table = hops(s.ship)[room]
        ahead = sum(table[s.crew[it].room] <= table[o.here] for it in o.others)
        return o.w.rival * ahead / berths / (1 if room else 2)
