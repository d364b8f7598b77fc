"""Opening, closing and destroying doors (4.3), and the airlock procedure."""

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.doors import CloseDoor, destroy_door, open_door
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice


def switch_door(s: GameState, seat: int, door: int) -> None:
    if s.is_closed(door):
        open_door(s, door)
    else:
        s.push(CloseDoor(seat, door))


def _sound_doors(s: GameState, room: int) -> list[int]:
    doors = s.ship.doors[room]
    return [door for door in doors if not s.is_destroyed(door)] if s.destroyed else doors


class OpenOrCloseDoor(Effect):
    def __init__(self, even_destroyed: bool = False) -> None:
        self.even_destroyed = even_destroyed

    def plans(self, s: GameState, seat: int) -> Plans:
        room = s.crew[seat].room
        doors = s.ship.doors[room] if self.even_destroyed else _sound_doors(s, room)
        return one_of(s.notation.corridor, doors, "Every door here is destroyed.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        switch_door(s, seat, s.operand[plan[0]])


class BreakDoor(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        closed = s.closed & s.ship.corridor_mask[s.crew[seat].room]
        return one_of(s.notation.corridor, bits(closed), "No door here is closed.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        destroy_door(s, s.operand[plan[0]])


class ControlDoors(Effect):
    """Any one room: open or close each of its doors."""

    def plans(self, s: GameState, seat: int) -> Plans:
        return [(s.notation.room[room],) for room in s.ship.rooms if _sound_doors(s, room)]

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(SwitchDoors(seat, s.operand[plan[0]], 0))


class SwitchDoors(Choice):
    """`switched` is a mask of the doors that are done."""

    def __init__(self, seat: int, room: int, switched: int) -> None:
        self.seat, self.room, self.switched = seat, room, switched

    def offer(self, s: GameState, seat: int) -> list[int]:
        doors = [
            s.notation.corridor[door]
            for door in _sound_doors(s, self.room)
            if not self.switched >> door & 1
        ]
        return [*doors, s.notation.done] if self.switched else doors

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action != s.notation.done:
            s.push(SwitchDoors(seat, self.room, self.switched | 1 << s.operand[action]))
            switch_door(s, seat, s.operand[action])


class StartAirlock(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        if s.airlock:
            return "An airlock procedure is already under way."
        rooms: list[Plan] = [
            (s.notation.room[room],)
            for room in s.ship.rooms
            if s.colour(room) == ids.YELLOW
            and room != s.crew[seat].room
            and _sound_doors(s, room) == s.ship.doors[room]
        ]
        return rooms or "No other explored yellow room has all its doors whole."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.airlock = room = s.operand[plan[0]]
        s.tell("airlock", seat=seat, room=room)
        s.push_all([CloseDoor(seat, door) for door in s.ship.doors[room]])
