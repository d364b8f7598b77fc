"""Room actions (9.1), and the ship's systems: engines, course, self-destruct and Signal."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Choice, Effect, Modified, Plan, Plans, behind
from gamenight.games.nemesis.rules.belongings import take
from gamenight.games.nemesis.rules.eggs import empty_nest
from gamenight.games.nemesis.rules.face_down import SettleEngine
from gamenight.games.nemesis.rules.hazards import FixMalfunction
from gamenight.games.nemesis.rules.looks import SeeEngine, engine_here
from gamenight.games.nemesis.rules.noise import RollNoise


def _action_of(s: Pieces, room: int) -> Effect | None:
    """A position that is written by hand may have a character in an unexplored room."""
    return s.box.rooms[s.tiles[room]].effect if s.is_explored(room) else None


def _room_plans(s: Pieces, seat: int, room: int) -> Plans:
    effect = _action_of(s, room)
    if effect is None:
        return "This room has no action."
    return "A malfunction disables this room." if s.is_broken(room) else effect.plans(s, seat)


def _use_room(s: Pieces, seat: int, room: int, plan: Plan) -> None:
    effect = _action_of(s, room)
    assert effect is not None
    effect.resolve(s, seat, plan)


class RoomAction(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return _room_plans(s, seat, s.crew[seat].room)

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _use_room(s, seat, s.crew[seat].room, plan)


class PilotsRoomAction(RoomAction):
    def plans(self, s: Pieces, seat: int) -> Plans:
        room = s.crew[seat].room
        fits = s.tile(room) == n.COCKPIT or s.is_computer_room(room)
        return super().plans(s, seat) if fits else "It needs a room with a working computer."


class ManualRoomAction(RoomAction):
    def plans(self, s: Pieces, seat: int) -> Plans:
        computer = s.box.rooms[s.tile(s.crew[seat].room)].computer
        return "It needs a room without a computer." if computer else super().plans(s, seat)


class RemoteRoomAction(Effect):
    """An intruder in that room does not bar it."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        rooms = [room for room in s.ship.rooms if s.is_computer_room(room)]
        plans = [plan for it in rooms for plan in behind(w.ROOM + it, _room_plans(s, seat, it))]
        return plans or "No explored computer room can do anything now."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _use_room(s, seat, plan[0] - w.ROOM, plan[1:])


class Repair(Effect):
    """Remove the room's malfunction, or set its engine (9.2)."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        plans = behind(_MALFUNCTION, _FIX.plans(s, seat))
        if engine_here(s, seat) != NONE:
            plans.append((_ENGINE,))
        return plans or "There is no malfunction or engine here."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        if plan[0] == _MALFUNCTION:
            _FIX.resolve(s, seat, ())
        else:
            engine = engine_here(s, seat)
            s.push(SettleEngine(engine), SeeEngine(seat, engine), SetEngine(seat, engine))


_FIX: Final = FixMalfunction()
_MALFUNCTION: Final = w.way("malfunction")
_ENGINE: Final = w.way("engine")


class SetEngine(Choice):
    """Seat, engine."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.SET_ENGINE + n.WORKING, w.SET_ENGINE + n.DAMAGED]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        engine, condition = self.ints[1], action - w.SET_ENGINE
        s.tell("sets-engine", seat=seat, engine=engine + 1, changed=s.engines[engine] != condition)
        s.engines[engine] = condition


def _anyone_sleeps(s: Pieces) -> bool:
    return any(character.status == n.HIBERNATING for character in s.crew)


class SetDestination(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        if _anyone_sleeps(s):  # 9.3
            return "The course is fixed, now that somebody hibernates."
        return [(w.DESTINATION + it,) for it in range(len(n.DESTINATIONS)) if it != s.destination]

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.destination = plan[0] - w.DESTINATION
        s.tell("sets-destination", seat=seat, destination=n.DESTINATIONS[s.destination])


def start_self_destruct(s: Pieces) -> None:
    if not s.self_destruct:
        s.self_destruct = s.box.self_destruct
        s.tell("self-destruct", count=s.self_destruct)


class StartOrStopSelfDestruct(Effect):
    """9.7."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        if not s.self_destruct:
            return "It cannot be armed while somebody hibernates." if _anyone_sleeps(s) else ALWAYS
        return ALWAYS if s.self_destruct > s.box.irreversible else "It is too late to stop it."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        if s.self_destruct:
            s.self_destruct = 0
            s.tell("self-destruct-stopped", seat=seat)
        else:
            start_self_destruct(s)


class SendSignal(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return "You have sent your Signal." if s.crew[seat].signal else ALWAYS

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.crew[seat].signal = True
        s.tell("signal", seat=seat)


class TakeEgg(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if s.nest_eggs else "The Nest has no egg left."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.tell("takes-egg", seat=seat)
        empty_nest(s, 1)
        s.push(RollNoise(seat))
        take(s, seat, n.EGG)


class InComputerRoom(Modified):
    def plans(self, s: Pieces, seat: int) -> Plans:
        if not s.is_computer_room(s.crew[seat].room):
            return "It needs a room with a working computer."
        return self.effect.plans(s, seat)


class AtAnyComputer(InComputerRoom):
    """In a computer room, or anywhere with the Holo Computer."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        if n.HOLO_COMPUTER in s.crew[seat].held:
            return self.effect.plans(s, seat)
        return super().plans(s, seat)
