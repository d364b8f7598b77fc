"""Where to go next, and what for. It is worked out afresh at every prompt."""

from math import exp, inf, log
from typing import Final

from gamenight.bots.coach import Features
from gamenight.games.nemesis.bots.costs.health import DEATH, LONG
from gamenight.games.nemesis.bots.costs.risks import Risks
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans import prospects
from gamenight.games.nemesis.bots.plans.aims import HOPELESS, Aim, aims
from gamenight.games.nemesis.bots.plans.detours import detours
from gamenight.games.nemesis.bots.plans.errands import Errand, Scheme
from gamenight.games.nemesis.bots.plans.exits import Exits
from gamenight.games.nemesis.bots.plans.itinerary import Clock, Itinerary, needs_repair
from gamenight.games.nemesis.bots.plans.routes import Routes
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules import pods

_SAFE: Final = 0.7  # a chance that the crew has its survivor
_RIVAL_PLAN: Final = 25.0  # points by which a plan may trail the best, and still be judged
_LASTING: Final = (e.SURGERY, e.TAKE_EGG, e.FETCH)


class Agenda:
    """The best scheme, the `price` of a card under it, and each room's cost `to_go`, in points.

    `goal` is the room to make for, `goals` the same from each room, and `due` are the errands that
    may be done now. Given an `objective`, it plans to meet that one if it can be met at all.
    """

    def __init__(self, o: Outlook, objective: int = NONE) -> None:
        self.o = o
        self.risks = self.long_risks = risks = Risks(o, LONG, LONG)
        self.clock = Clock(risks)
        card = self.clock.card
        outward = Routes(risks, card, card * o.w.outwait).outward(o.here)
        self.distance = [cost / card for cost in outward]  # in cards
        if o.here in risks.lairs and not risks.is_overgrown(o.here):
            # an errand here means leaving, waiting and coming back
            self.distance[o.here] = o.w.outwait + 2 * o.w.hop
        self.aim, self.trip = self._choose(objective)
        trip = self.trip
        risks = self._nearer_the_end()
        self.price = trip.cost_of(trip.cards + 0.5) - trip.cost_of(trip.cards - 0.5)
        self.needed = sum({1 << it.room for it in trip.errands if it.kind != e.EXPLORE})
        delay = trip.cost_of(trip.cards + o.w.outwait) - trip.cost_of(trip.cards)
        self.blockage = o.w.blockage + DEATH * (1 - exp(-delay / DEATH))
        self.routes = Routes(risks, self.price, self.blockage, self.needed)
        for room in [it for it in risks.lairs if self.besieges(it)]:
            self.routes.tolls[room] -= self.blockage  # there is no waiting for it to go
        self.routes.tolls[trip.exit.room] += o.w.litter_exit / 2
        self.due = [it for it in trip.due if it is not trip.exit or self._may_leave()]
        self.ends = [(self.price * cards, room) for room, cards in trip.firsts]
        self.to_go, self.goals = self.routes.inward(self.ends)
        self._add_detours()
        self.goal = self.goals[o.here]
        if self._has_cause_to_turn_back():
            self.due = [it for it in self.due if it is not trip.exit]
        self._loiter()

    def _choose(self, objective: int) -> tuple[Aim, Itinerary]:
        exits, clock = Exits(self.o), self.clock
        if objective == NONE:
            options = aims(self.o, self.o.me.live_objectives())
        else:
            options = aims(self.o, (objective,))
            options[-1].penalty = HOPELESS
        ways: dict[tuple[int, int, bool], tuple[Aim, Itinerary]] = {}
        # Allies have to agree on a plan, so they leave the choice to the planner.
        least, margin = inf, _RIVAL_PLAN * (self.o.expert and not self.o.allies)
        for number, aim in enumerate(sorted(options, key=lambda it: it.penalty)):
            if aim.penalty >= least + margin:
                break
            for floor, scheme in sorted(map(self._floored, exits.schemes(aim)), key=_first):
                way = (number, scheme.errands[-1].kind, scheme.has(e.SCUTTLE))
                if floor >= least + margin or (way in ways and floor >= ways[way][1].cost):
                    continue
                trip = Itinerary(clock, scheme, self.distance)
                if (way not in ways or trip.cost < ways[way][1].cost) and not trip.is_pointless():
                    ways[way], least = (aim, trip), min(least, trip.cost)
        close = [it for it in ways.values() if it[1].cost <= least + margin]
        if not close:
            return options[-1], Itinerary(clock, exits.last_resort(), self.distance)
        return min(close, key=self._judged) if margin and len(close) > 1 else close[0]

    def _judged(self, plan: tuple[Aim, Itinerary]) -> float:
        """In points, by the planner and the model together."""
        o, (aim, trip) = self.o, plan
        features = prospects.of_plan(self.long_risks, aim, trip)
        chance = prospects.chance(o.w, prospects.group_of(o), features)
        return trip.cost - o.w.second_opinion * 100 * log(chance)

    def features(self) -> Features:
        return prospects.of_plan(self.long_risks, self.aim, self.trip)

    def _nearer_the_end(self) -> Risks:
        """Wounds, items and fires matter less to one who will soon be gone."""
        o, trip = self.o, self.trip
        ahead = int(o.w.ahead + o.w.overrun * max(trip.cards, trip.wait) / self.clock.pace)
        if ahead < min(o.turns, LONG):
            stays = o.s.rules.coop or trip.exit.kind == e.HIBERNATE or bool(self.aim.place)
            self.risks = Risks(o, ahead, LONG if o.others and stays else ahead)
        return self.risks

    def stands_by(self) -> bool:
        """Whether an ally has yet to carry off what the crew needs. Until then its own escape wins
        nothing, may take their pod, and leaves nobody to take over if they fall.
        """
        o, bearers = self.o, self.aim.bearers()
        gone = any(o.s.crew[it].has_left() for it in bearers)
        return bool(o.allies) and o.seat not in bearers and not gone

    def _may_leave(self) -> bool:
        o, trip = self.o, self.trip
        if self.stands_by():
            return o.turns <= 2 and (trip.exit.kind != e.BOARD or len(self._berths()) > 1)
        if o.turns <= 2:
            return True
        if o.items < self.aim.hoard:
            return False
        # A sleeper fixes the course, and bars the self-destruct. One survivor is enough for all.
        return not trip.pending or (trip.exit.kind == e.BOARD and self.aim.secured() < _SAFE)

    def _has_cause_to_turn_back(self) -> bool:
        """Whether a detour that would still count after leaving is worth it, even from the exit."""
        errand = self.errand_in(self.goals[self.trip.exit.room])
        if errand is None or self.o.turns <= 2:
            return False
        return errand.kind in _LASTING or any(it.room == errand.room for it in self.o.favours)

    def _add_detours(self) -> None:
        price, added = self.price, []
        for errand, stake in detours(self.risks, self.aim, self.trip):
            if self.detour(errand.room, errand.cards) < stake:
                gain = max(price * 0.5, stake - price * errand.cards)
                added.append((self.to_go[errand.room] - gain, errand.room))
                self.due.append(errand)
        if added:
            self.ends += added
            self.to_go, self.goals = self.routes.inward(self.ends)

    def _loiter(self) -> None:
        """With nothing to do but wait, any safe room near the goal is as good as the next."""
        o, trip, goal, to_go = self.o, self.trip, self.goal, self.to_go
        nearest, waits = to_go[goal], trip.wait > trip.cards or self.stands_by()
        if any(it.room == goal for it in o.favours) or self.risks.is_overgrown(goal):
            return
        if goal in self.risks.lairs and goal != o.here and o.turns > 2:
            nearest += self.routes.tolls[goal]
            reach = o.w.hop
        elif goal == trip.exit.room and not self.is_open() and waits:
            reach = 2 * o.w.hop
        else:
            return
        for room in o.s.ship.rooms:
            spare = min(max(0.0, to_go[room] - nearest), reach * self.price)
            to_go[room] -= (1 - o.w.loiter) * spare

    def route(self) -> list[int]:
        """The rooms on the way to the goal."""
        rooms, to_go, tolls = [self.o.here], self.to_go, self.routes.tolls
        while True:
            beyond = min(self.o.s.ship.neighbours[rooms[-1]], key=lambda it: to_go[it] + tolls[it])
            if to_go[beyond] >= to_go[rooms[-1]]:
                return rooms[1:]
            rooms.append(beyond)

    def errand(self, kind: int) -> Errand | None:
        """One that is due, wherever it is."""
        return next((it for it in self.due if it.kind == kind), None)

    def errand_in(self, room: int) -> Errand | None:
        return next((it for it in self.due if it.room == room), None)

    def cards_for(self, room: int) -> int:
        """To see to that room's errand with what is at hand, or 99."""
        o, errand = self.o, self.errand_in(room)
        if errand is None or errand.kind == e.EXPLORE or not o.s.is_explored(room):
            return 0 if not o.s.is_explored(room) else 99
        repairs = [1 + o.s.rules.cards[it].cost for it in o.kit.repair_cards if it in o.me.hand]
        repair = 1 if o.owns(o.kit.tools) else min(repairs, default=99)
        if errand.kind in (e.MEND_ENGINE, e.BREAK_ENGINE, e.REPAIR):
            unseen = (
                errand.kind != e.REPAIR and o.engine(o.s.rules.rooms[errand.tile].engine) == NONE
            )
            return min(repair, 2) if unseen and not o.s.is_broken(room) else repair
        if needs_repair(o, errand):
            return repair
        if errand is self.trip.exit and not self.is_open():
            return 99
        return min(2, int(errand.cards))

    def is_open(self) -> bool:
        """Whether the way out could be taken by one who stood at it."""
        s, way_out = self.o.s, self.trip.exit
        if way_out not in self.due or s.is_broken(way_out.room):
            return False
        if way_out.kind == e.HIBERNATE:
            return s.time <= s.rules.hibernation
        has_key = self.o.owns(self.o.kit.pod_keys)
        return has_key or any(pods.is_unlocked(s, pod) for pod in self._berths())

    def _berths(self) -> list[int]:
        """The pods at the way out."""
        s = self.o.s
        return [pod for pod in pods.docked(s) if pods.section(s, pod) == self.trip.exit.tile]

    def repairs_within(self) -> float:
        """The cards from here to the nearest errand that takes a repair, or 99."""
        return min(
            [
                self.distance[it.room]
                for it in self.trip.errands + self.due
                if it.kind in (e.MEND_ENGINE, e.BREAK_ENGINE) or needs_repair(self.o, it)
            ],
            default=99.0,
        )

    def detour(self, room: int, cards: float) -> float:
        """The points that it would cost to go there on the way, and spend so many cards."""
        trip = self.trip
        back = (self.to_go[room] - self.to_go[self.o.here]) / self.price
        extra = max(0.0, self.distance[room] + cards + back)
        return trip.cost_of(trip.cards + extra) - trip.cost_of(trip.cards)

    def besieges(self, room: int) -> bool:
        """Whether it needs that room, and so must kill what will never leave it."""
        return bool(self.needed >> room & 1) and self.risks.is_overgrown(room)

    def injuring(self, target: int) -> float:
        """The gain from one injury to that intruder, if it lives."""
        s = self.o.s
        if s.rules.intruders[target].rooted and self.besieges(s.lairs[target]):
            return self.o.w.hunt
        return self.aim.injuring(s.rules.kind_of[target])

    def is_lost(self) -> bool:
        """Whether it sees no way left to win, and plans only to stay alive."""
        return self.aim.forfeits

    def _floored(self, scheme: Scheme) -> tuple[float, Scheme]:
        """With the least that it could cost."""
        cards = sum([it.cards + 1 for it in scheme.errands], 0.0)
        return scheme.penalty + self.o.w.card * cards / 2, scheme


def _first(pair: tuple[float, Scheme]) -> float:
    return pair[0]
