"""Fire, malfunctions and slime."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import across
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Effect, Plan, Plans


def ignite(s: Pieces, room: int) -> None:
    """4.4."""
    if s.is_burning(room) or s.halted:
        return
    if s.fire.bit_count() == s.box.fire:
        s.tell("no-marker", room=room, fire=True)
        s.halt(n.BURNT)
        return
    s.fire |= 1 << room
    s.tell("fire", room=room)


def extinguish(s: Pieces, room: int) -> None:
    if s.is_burning(room):
        s.fire &= ~(1 << room)
        s.tell("fire-out", room=room)


def spread_fire(s: Pieces, rooms: list[int]) -> None:
    """To their neighbours, but never through a closed door or a technical corridor."""
    ways = [(door, room) for room in rooms for door in s.ship.doors[room]]
    for room in sorted({across(door, room) for door, room in ways if not s.is_closed(door)}):
        ignite(s, room)


def can_break(s: Pieces, room: int) -> bool:
    """4.4 and 4.6."""
    return s.tile(room) not in (NONE, n.NEST, n.SLIME_ROOM) and not s.is_broken(room)


def break_room(s: Pieces, room: int) -> None:
    if not can_break(s, room) or s.halted:
        return
    if s.malfunctions.bit_count() == s.box.malfunction:
        s.tell("no-marker", room=room, fire=False)
        s.halt(n.BROKEN)
        return
    s.malfunctions |= 1 << room
    s.tell("malfunction", room=room)


def slime(s: Pieces, seat: int) -> None:
    """4.7."""
    if not s.crew[seat].slimed:
        s.crew[seat].slimed = True
        s.tell("slimed", seat=seat)


class Wash(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].slimed else "You are not slimed."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.crew[seat].slimed = False
        s.tell("washed", seat=seat)


class PutOutFire(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.is_burning(s.crew[seat].room) else "There is no fire here."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        extinguish(s, s.crew[seat].room)


class BreakRoom(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if can_break(s, s.crew[seat].room) else "This room cannot take a malfunction."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        break_room(s, s.crew[seat].room)


class BreakComputerRoom(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        rooms: list[Plan] = [(w.ROOM + it,) for it in s.ship.rooms if s.is_computer_room(it)]
        return rooms or "No explored room has a working computer."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        break_room(s, plan[0] - w.ROOM)


class FixMalfunction(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.is_broken(s.crew[seat].room) else "There is no malfunction here."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        room = s.crew[seat].room
        s.malfunctions &= ~(1 << room)
        s.tell("repaired", seat=seat, room=room)
