"""The cheapest ways through the ship as it is now."""

from heapq import heapify, heappop, heappush
from typing import Final

from gamenight.games.nemesis.bots.costs.risks import Risks
from gamenight.games.nemesis.engine.ship import ROOMS, across

FAR: Final = 9999.0


class Routes:
    """In points, at a given price for a card."""

    def __init__(self, risks: Risks, price: float, wait: float, needed: int = 0) -> None:
        """`wait` is for an intruder to wander off, as it must from the `needed` rooms (a mask)."""
        o, s = risks.o, risks.o.s
        self.s = s
        self.opens_doors = o.holds(o.kit.door_cards) or o.owns(o.kit.door_items)
        self.door = price * (1.3 if self.opens_doors else o.w.door)
        self.tolls = [0.0]  # for entering, by room
        for room in s.ship.rooms:
            noisy = s.noise & s.ship.corridor_mask[room]
            toll = price * (o.w.hop + (0.3 if noisy else -0.3)) + risks.hazards[room]
            if noisy == s.ship.corridor_mask[room]:
                toll += 0.8 * risks.encounter(3, True)  # too loud for a Careful Move
            if room in risks.lairs:
                past = o.w.in_the_way * min(risks.threat(room) + o.w.nuisance, wait)
                toll += wait if needed >> room & 1 else past
            self.tolls.append(toll + 0.5 * risks.burn * s.is_burning(room))

    def outward(self, start: int) -> list[float]:
        """By room, the cost of getting there."""
        return self._spread([(0.0, start, start)], True)[0]

    def inward(self, ends: list[tuple[float, int]]) -> tuple[list[float], list[int]]:
        """By room, the cost of getting to the best of these, each with a cost of its own, and
        which that is.
        """
        return self._spread([(cost, room, room) for cost, room in ends], False)

    def _spread(
        self, queue: list[tuple[float, int, int]], outward: bool
    ) -> tuple[list[float], list[int]]:
        doors, closed, tolls = self.s.ship.doors, self.s.closed, self.tolls
        costs, sources = [FAR] * (ROOMS + 1), [0] * (ROOMS + 1)
        heapify(queue)
        while queue:
            cost, room, source = heappop(queue)
            if costs[room] == FAR:
                costs[room], sources[room] = cost, source
                for door in doors[room]:
                    beyond = across(door, room)
                    if costs[beyond] == FAR:
                        step = tolls[beyond if outward else room]
                        if closed >> door & 1:
                            step += self.door
                        heappush(queue, (cost + step, beyond, source))
        return costs, sources
