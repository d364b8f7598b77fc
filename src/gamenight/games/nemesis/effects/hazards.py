"""Causing and ending fires, malfunctions and slime."""

from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.rules.hazards import break_room, can_break, extinguish, slime
from gamenight.games.nemesis.engine.state import GameState


class GetSlimed(Effect):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        slime(s, seat)


class Wash(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.crew[seat].slimed else "You are not slimed."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.crew[seat].slimed = False
        s.tell("washed", seat=seat)


class PutOutFire(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.is_burning(s.crew[seat].room) else "There is no fire here."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        extinguish(s, s.crew[seat].room)


class BreakRoom(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if can_break(s, s.crew[seat].room) else "This room cannot take a malfunction."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        break_room(s, s.crew[seat].room)


class BreakComputerRoom(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        rooms = [it for it in s.ship.rooms if s.is_computer_room(it)]
        return one_of(s.notation.room, rooms, "No explored room has a working computer.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        break_room(s, s.operand[plan[0]])


class FixMalfunction(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.is_broken(s.crew[seat].room) else "There is no malfunction here."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        room = s.crew[seat].room
        s.malfunctions &= ~(1 << room)
        s.tell("repaired", seat=seat, room=room)
