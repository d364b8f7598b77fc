"""What a seat knows of the ship, and how far away everything is."""

from heapq import heappop, heappush
from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import ROOMS, across
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules import noise
from gamenight.games.nemesis.rules.ammo import weapons
from gamenight.games.nemesis.view import Eyes

FAR: Final = 99.0

# Obstacles, as the moves that it is worth spending to go round them.
_CLOSED_DOOR: Final = 1.6
_INTRUDER: Final = 3.0
_FIRE: Final = 0.7
_SLIME: Final = 0.7


class Outlook:
    """The state is a resample, so every face-down piece is read through `eyes`."""

    def __init__(self, s: Pieces, seat: int) -> None:
        self.s = s
        self.seat = seat
        self.me = s.crew[seat]
        self.eyes = Eyes(s, seat)
        self._ways: dict[int, list[float]] = {}

    def find(self, tile: int) -> int:
        """The room where that tile has been seen, or 0."""
        s = self.s
        room = s.tiles.index(tile) if tile in s.tiles else 0
        return room if self.eyes.saw(s.tiles_seen[room]) else 0

    def places_for(self, tile: int) -> list[int]:
        """Its room, or else all in which it could turn up."""
        if room := self.find(tile):
            return [room]
        s, slot = self.s, self.s.box.rooms[tile].tile_set
        unseen = [it for it in s.ship.rooms if not self.eyes.saw(s.tiles_seen[it])]
        return [it for it in unseen if s.ship.slot[it] == slot]

    def engine(self, engine: int) -> int:
        return self.s.engines[engine] if self.eyes.saw(self.s.engines_seen[engine]) else NONE

    def course_for(self, place: str) -> int:
        """The destination that leads there, or NONE until the coordinates have been seen."""
        if not self.eyes.saw(self.s.coordinates_seen):
            return NONE
        return n.COORDINATES[self.s.coordinates].split("-").index(place)

    def turns_left(self) -> int:
        """This one included."""
        return min(self.s.time, self.s.self_destruct or self.s.time)

    def ammo(self) -> int:
        return sum(self.s.ammo[weapon] for weapon in weapons(self.s, self.seat))

    def is_infected(self) -> bool:
        return self.me.larva or n.INFECTED in self.me.all_cards()

    def encounter_chance(self, room: int) -> float:
        """Of a noise roll there."""
        die = self.s.box.noise_die
        heard = [noise.outcome(self.s, room, face - w.NOISE, self.me.slimed) for face in die]
        lured = heard.count(noise.DANGER) if noise.answering(self.s, room) else 0
        return (heard.count(noise.ENCOUNTER) + lured) / len(die)

    def surprise_chance(self, cards: int) -> float:
        """That an Adult, the usual visitor, catches out a hand of that size."""
        numbers = self.s.box.numbers[n.ADULT]
        return sum(cards < number for number in numbers) / len(numbers)

    def toll(self, room: int) -> float:
        """What entering costs, in moves."""
        s = self.s
        slimy = s.tile(room) == n.SLIME_ROOM and not self.me.slimed
        return 1 + _INTRUDER * (room in s.lairs) + _FIRE * s.is_burning(room) + _SLIME * slimy

    def ways_from(self, start: int) -> list[float]:
        """By room, the cost of the easiest way there."""
        if start not in self._ways:
            s, costs = self.s, [FAR] * (ROOMS + 1)
            tolls = [self.toll(room) for room in range(ROOMS + 1)]
            queue = [(0.0, start)]
            while queue:
                cost, room = heappop(queue)
                if costs[room] == FAR:
                    costs[room] = cost
                    for door in s.ship.doors[room]:
                        beyond = across(door, room)
                        if costs[beyond] == FAR:
                            step = tolls[beyond] + _CLOSED_DOOR * s.is_closed(door)
                            heappush(queue, (cost + step, beyond))
            self._ways[start] = costs
        return self._ways[start]

    def distance(self, room: int) -> float:
        return self.ways_from(self.me.room)[room]
