"""What event cards do (10.4)."""

from gamenight.games.nemesis.effects.systems import start_self_destruct
from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.doors import open_door
from gamenight.games.nemesis.engine.rules.encounters import Encounter, fill_with_noise
from gamenight.games.nemesis.engine.rules.hazards import break_room, ignite, is_slimed, spread_fire
from gamenight.games.nemesis.engine.rules.intruders import (
    heal,
    idle,
    move,
    passes_doors,
    vanish,
    way_to,
)
from gamenight.games.nemesis.engine.rules.noise import RollNoise, make_noise
from gamenight.games.nemesis.engine.rules.pods import docked, launch
from gamenight.games.nemesis.engine.state import GameState


def seats_in_rooms(s: GameState) -> list[int]:
    return [seat for seat in s.turn_order() if s.crew[seat].is_about()]


def is_among_the_eggs(s: GameState, seat: int) -> bool:
    return s.tile(s.crew[seat].room) == s.rules.egg_tile


class DamagingFire(EventEffect):
    def happen(self, s: GameState) -> None:
        burning = bits(s.fire)
        for room in burning:
            break_room(s, room)
        spread_fire(s, burning)


class ConsumingFire(EventEffect):
    def happen(self, s: GameState) -> None:
        burning = bits(s.fire)
        for room in burning:
            if s.counters[room]:
                s.counters[room] = 0
                s.tell("items-burnt", room=room)
        spread_fire(s, burning)


class FlammableCompounds(EventEffect):
    def happen(self, s: GameState) -> None:
        room = s.room_of(s.rules.start_tile)
        if s.is_burning(room):
            spread_fire(s, [room])
        else:
            ignite(s, room)


class Regeneration(EventEffect):
    def happen(self, s: GameState) -> None:
        for intruder in s.intruders():
            heal(s, intruder, 2)


class BulkheadsOpen(EventEffect):
    def happen(self, s: GameState) -> None:
        for door in bits(s.closed):
            open_door(s, door)


class CoolantLeak(EventEffect):
    """The self-destruct starts if the named room has a malfunction."""

    def __init__(self, room: str) -> None:
        self.room = room

    def happen(self, s: GameState) -> None:
        if s.is_broken(s.room_of(s.names.tiles.index(self.room))):
            start_self_destruct(s)


def closing_in(s: GameState, intruders: list[int], rooms: list[int]) -> list[tuple[int, int]]:
    """For each intruder that is next to one of those rooms, its way there.

    A way that it can pass comes first, and then the one to the lowest room.
    """
    moves = []
    for intruder in intruders:
        near = [it for it in s.ship.neighbours[s.lairs[intruder]] if it in rooms]
        if ways := [way_to(s, intruder, room) for room in near]:
            moves.append((intruder, ways[0] if passes_doors(s, intruder) else s.open_one_of(ways)))
    return moves


class Hunt(EventEffect):
    """Idle intruders of these kinds close in. With none named, those of the common token do."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds

    def is_for(self, s: GameState, kind: int) -> bool:
        if self.kinds:
            return s.names.kinds[kind] in self.kinds
        return s.rules.token_of[kind] == s.rules.common_kind

    def moves(self, s: GameState) -> list[tuple[int, int]]:
        hunters = [it for it in idle(s) if self.is_for(s, s.rules.kind_of[it])]
        return closing_in(s, hunters, [it.room for it in s.crew if it.is_about()])

    def happen(self, s: GameState) -> None:
        move(s, self.moves(s))


class Damage(EventEffect):
    """Each room with an intruder of these kinds malfunctions."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds

    def happen(self, s: GameState) -> None:
        big = [it for it in s.intruders() if s.rules.intruders[it].name in self.kinds]
        for room in sorted({s.lairs[it] for it in big}):
            break_room(s, room)


class EggProtection(EventEffect):
    def happen(self, s: GameState) -> None:
        thieves = [
            it
            for it in seats_in_rooms(s)
            if is_among_the_eggs(s, it) or s.rules.egg in s.crew[it].held
        ]
        s.push_all([Encounter(seat, True) for seat in thieves])


class BreakLowestRoom(EventEffect):
    def happen(self, s: GameState) -> None:
        break_room(s, bits(s.explored)[0])


class BreakRooms(EventEffect):
    def __init__(self, colour: int, computers_only: bool = False) -> None:
        self.colour = colour
        self.computers_only = computers_only

    def happen(self, s: GameState) -> None:
        for room in s.ship.rooms:
            if s.colour(room) == self.colour and (
                s.is_computer_room(room) or not self.computers_only
            ):
                break_room(s, room)


class ScentOfPrey(EventEffect):
    def happen(self, s: GameState) -> None:
        for seat in seats_in_rooms(s):
            if is_slimed(s, seat):
                fill_with_noise(s, s.crew[seat].room)


class NoisyNest(EventEffect):
    def happen(self, s: GameState) -> None:
        if nest := s.room_of(s.rules.egg_tile):
            fill_with_noise(s, nest)


class PodEjection(EventEffect):
    def happen(self, s: GameState) -> None:
        if pods := docked(s):
            launch(s, pods[0])


class Lurking(EventEffect):
    """Idle intruders of these kinds go back into the bag. With none named, all do."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds

    def happen(self, s: GameState) -> None:
        for intruder in idle(s):
            if not self.kinds or s.rules.intruders[intruder].name in self.kinds:
                vanish(s, intruder)


class TechnicalNoise(EventEffect):
    def happen(self, s: GameState) -> None:
        noisy = {network for network in s.ship.all_networks if s.is_noisy(network)}
        for network in s.ship.all_networks:
            if network not in noisy:
                make_noise(s, network)
        near = [it for it in seats_in_rooms(s) if noisy & set(s.ship.networks[s.crew[it].room])]
        s.push_all([RollNoise(seat) for seat in near])
