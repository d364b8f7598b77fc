"""What fire and malfunctions are expected to cost, in points, since either can destroy the ship."""

from typing import Final

from gamenight.games.nemesis.bots.costs.health import LONG, points
from gamenight.games.nemesis.bots.costs.survivors import crew_stake
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.ship import ROOMS, across

# The chance that malfunctions, coming one by one, outrun that many spare markers.
_TRICKLE: Final[tuple[float, ...]] = (0.6, 0.36, 0.2, 0.1, 0.05, 0.02, 0.007, 0.0)
_ROOMS_TO_A_MARKER: Final = 7  # beyond that trickle, and net of repairs


class Upkeep:
    def __init__(self, o: Outlook, voyage: int) -> None:
        """For a ship that has to last so many turns."""
        self.o = o
        self.voyage = min(o.turns, voyage)
        self.stake = crew_stake(o)
        self._bursts = self._foresee_bursts()

    def strain(self, fewer: int) -> float:
        """Of one more malfunction, if there were that many fewer now."""
        s = self.o.s
        spare = s.rules.malfunction - s.malfunctions.bit_count() + fewer
        if self.o.allies:  # between them, they will open nearly every room
            spare -= (ROOMS - s.explored.bit_count()) // _ROOMS_TO_A_MARKER
        worse = points(1 - self._wreck(spare - 1)) - points(1 - self._wreck(spare))
        return self.stake * self.o.w.malfunction * worse

    def _wreck(self, spare: int) -> float:
        """The chance of needing more malfunction markers than are spare."""
        chance, steady = 0.0, self.voyage / LONG
        for burst, odds in self._bursts:
            left = spare - burst
            chance += odds * (0.9 if left < 0 else steady * _TRICKLE[min(left, len(_TRICKLE) - 1)])
        return chance

    def _foresee_bursts(self) -> list[tuple[int, float]]:
        """The malfunctions that may come at once, from the events that break many rooms."""
        s, bursts = self.o.s, [(0, 1.0)]
        deck = s.event_deck
        drawn = min(1.0, self.voyage / max(1, deck.size()))
        for event, tiles in self.o.foes.breakdowns.items():
            if event not in deck.removed and event not in deck.discards:
                rooms = [self.o.find(tile) for tile in tiles]
                count = len([it for it in rooms if it and not s.malfunctions >> it & 1])
                spared = [(burst, odds * (1 - drawn)) for burst, odds in bursts]
                bursts = spared + [(burst + count, odds * drawn) for burst, odds in bursts]
        return bursts

    def blaze(self, fire: int, shut: int = NONE) -> float:
        """Of these fires spreading until the ship is lost, with one more door `shut`."""
        if not fire:
            return 0.0
        s, deck = self.o.s, self.o.s.event_deck
        once, twice = 0.0, 0.0  # the chances that they spread at least so often
        for event in self.o.foes.fires:
            drawn = min(1.0, self.voyage / max(1, deck.size()))
            if event in deck.discards:  # some events shuffle it back in
                drawn = self.o.w.reshuffled * (self.voyage / LONG) ** 2
            once, twice = once + (1 - once) * drawn, twice + (once - twice) * drawn
        cost = 0.0
        for spreads, chance in enumerate((1.0, once, twice)):
            if fire.bit_count() > s.rules.fire:
                return self.o.w.blaze * (cost + self.stake * points(1 - 0.9 * chance))
            cost += 1.5 * chance * fire.bit_count() * (spreads < 2)
            fire = self._spread(fire, shut)
        return self.o.w.blaze * cost

    def peril(self) -> float:
        """Of one more event, which may be the fire that destroys the ship."""
        s, deck = self.o.s, self.o.s.event_deck
        if self._spread(s.fire, NONE).bit_count() <= s.rules.fire:
            return 0.0
        cards = sum(it not in deck.discards for it in self.o.foes.fires)
        return points(1 - min(0.5, cards / max(1, deck.size())))

    def _spread(self, fire: int, shut: int) -> int:
        s = self.o.s
        for room in bits(fire):
            for door in s.ship.doors[room]:
                if not s.is_closed(door) and door != shut:
                    fire |= 1 << across(door, room)
        return fire

    def doused(self, room: int) -> float:
        fire = self.o.s.fire
        return self.blaze(fire) - self.blaze(fire & ~(1 << room))
