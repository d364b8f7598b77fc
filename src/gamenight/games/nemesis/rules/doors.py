"""Doors (4.3), and the airlock procedure that depends on them."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.ship import CORRIDORS, ENDS
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Choice, Effect, Plan, Plans
from gamenight.games.nemesis.zones import bits


def open_door(s: Pieces, door: int) -> None:
    s.closed &= ~(1 << door)
    s.destroyed &= ~(1 << door)
    s.tell("door-opened", corridor=CORRIDORS[door])
    _breach(s, door)


def destroy_door(s: Pieces, door: int) -> None:
    s.closed &= ~(1 << door)
    s.destroyed |= 1 << door
    s.tell("door-destroyed", corridor=CORRIDORS[door])
    _breach(s, door)


def _breach(s: Pieces, door: int) -> None:
    if s.airlock in ENDS[door]:
        s.tell("airlock-foiled", room=s.airlock)
        s.airlock = 0


class CloseDoor(Choice):
    """Seat, door. It asks only if a token must first be taken from elsewhere."""

    def due(self, s: Pieces) -> bool:
        placed = s.closed | s.destroyed
        return not placed >> self.ints[1] & 1 and placed.bit_count() == s.box.doors

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.CORRIDOR + door for door in bits(s.closed | s.destroyed)]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        s.tell("door-token-taken", seat=seat, corridor=CORRIDORS[action - w.CORRIDOR])
        open_door(s, action - w.CORRIDOR)
        self.run(s)

    def run(self, s: Pieces) -> None:
        door = self.ints[1]
        if not s.is_closed(door):
            s.closed |= 1 << door
            s.destroyed &= ~(1 << door)
            s.tell("door-closed", corridor=CORRIDORS[door])


def _switch(s: Pieces, seat: int, door: int) -> None:
    if s.is_closed(door):
        open_door(s, door)
    else:
        s.push(CloseDoor(seat, door))


def _sound_doors(s: Pieces, room: int) -> list[int]:
    doors = s.ship.doors[room]
    return [door for door in doors if not s.is_destroyed(door)] if s.destroyed else doors


class OpenOrCloseDoor(Effect):
    def __init__(self, even_destroyed: bool = False) -> None:
        self.even_destroyed = even_destroyed

    def plans(self, s: Pieces, seat: int) -> Plans:
        room = s.crew[seat].room
        doors = s.ship.doors[room] if self.even_destroyed else _sound_doors(s, room)
        return [(w.CORRIDOR + door,) for door in doors] or "Every door here is destroyed."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _switch(s, seat, plan[0] - w.CORRIDOR)


class BreakDoor(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        closed = s.closed & s.ship.corridor_mask[s.crew[seat].room]
        return [(w.CORRIDOR + it,) for it in bits(closed)] if closed else "No door here is closed."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        destroy_door(s, plan[0] - w.CORRIDOR)


class ControlDoors(Effect):
    """Any one room: open or close each of its doors."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        return [(w.ROOM + room,) for room in s.ship.rooms if _sound_doors(s, room)]

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(SwitchDoors(seat, plan[0] - w.ROOM, 0))


class SwitchDoors(Choice):
    """Seat, room, and a mask of the doors switched so far."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        _, room, switched = self.ints
        doors = [w.CORRIDOR + door for door in _sound_doors(s, room) if not switched >> door & 1]
        return [*doors, w.DONE] if switched else doors

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        _, room, switched = self.ints
        if action != w.DONE:
            s.push(SwitchDoors(seat, room, switched | 1 << action - w.CORRIDOR))
            _switch(s, seat, action - w.CORRIDOR)


class StartAirlock(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        if s.airlock:
            return "An airlock procedure is already under way."
        rooms: list[Plan] = [
            (w.ROOM + room,)
            for room in s.ship.rooms
            if s.colour(room) == n.YELLOW
            and room != s.crew[seat].room
            and _sound_doors(s, room) == s.ship.doors[room]
        ]
        return rooms or "No other explored yellow room has all its doors whole."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.airlock = room = plan[0] - w.ROOM
        s.tell("airlock", seat=seat, room=room)
        s.push(*[CloseDoor(seat, door) for door in s.ship.doors[room]])
