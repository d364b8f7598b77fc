"""Room actions (9.1), and the ship's systems: engines, course, self-destruct and Signal."""

from typing import Final

from gamenight.games.nemesis.effects.combining import Modified, behind
from gamenight.games.nemesis.effects.hazards import FixMalfunction
from gamenight.games.nemesis.effects.looks import SeeEngine, engine_here
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.belongings import take
from gamenight.games.nemesis.engine.rules.eggs import lose_own_eggs
from gamenight.games.nemesis.engine.rules.face_down import SettleEngine
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.engine.triggers import adjust

AT_A_COMPUTER: Final = "at-a-computer"  # a moment: 1 if the seat can reach any computer (seat)
_NO_COMPUTER: Final = "It needs a room with a working computer."


def _action_of(s: GameState, room: int) -> Effect | None:
    """A position that is written by hand may have a character in an unexplored room."""
    return s.rules.rooms[s.tiles[room]].effect if s.is_explored(room) else None


def _room_plans(s: GameState, seat: int, room: int) -> Plans:
    effect = _action_of(s, room)
    if effect is None:
        return "This room has no action."
    return "A malfunction disables this room." if s.is_broken(room) else effect.plans(s, seat)


def _use_room(s: GameState, seat: int, room: int, plan: Plan) -> None:
    effect = _action_of(s, room)
    assert effect is not None
    effect.resolve(s, seat, plan)


class RoomAction(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return _room_plans(s, seat, s.crew[seat].room)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        _use_room(s, seat, s.crew[seat].room, plan)


class PilotsRoomAction(RoomAction):
    """The action of a computer room, or of the one other room that is named."""

    def __init__(self, also: str) -> None:
        self.also = also

    def plans(self, s: GameState, seat: int) -> Plans:
        room = s.crew[seat].room
        fits = s.is_computer_room(room) or s.tile(room) == s.names.tiles.index(self.also)
        return super().plans(s, seat) if fits else _NO_COMPUTER


class ManualRoomAction(RoomAction):
    def plans(self, s: GameState, seat: int) -> Plans:
        computer = s.rules.rooms[s.tile(s.crew[seat].room)].computer
        return "It needs a room without a computer." if computer else super().plans(s, seat)


class RemoteRoomAction(Effect):
    """An intruder in that room does not bar it."""

    def plans(self, s: GameState, seat: int) -> Plans:
        rooms = [room for room in s.ship.rooms if s.is_computer_room(room)]
        # One that only passes the action on would add nothing.
        rooms = [it for it in rooms if not isinstance(_action_of(s, it), RemoteRoomAction)]
        plans = [
            plan for it in rooms for plan in behind(s.notation.room[it], _room_plans(s, seat, it))
        ]
        return plans or "No explored computer room can do anything now."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        _use_room(s, seat, s.operand[plan[0]], plan[1:])


class Repair(Effect):
    """Remove the room's malfunction, or set its engine (9.2)."""

    def plans(self, s: GameState, seat: int) -> Plans:
        plans = behind(s.notation.way["malfunction"], _FIX.plans(s, seat))
        if engine_here(s, seat) != NONE:
            plans.append((s.notation.way["engine"],))
        return plans or "There is no malfunction or engine here."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if plan[0] == s.notation.way["malfunction"]:
            _FIX.resolve(s, seat, ())
        else:
            engine = engine_here(s, seat)
            s.push(SettleEngine(engine), SeeEngine(seat, engine), SetEngine(seat, engine))


_FIX: Final = FixMalfunction()


class SetEngine(Choice):
    def __init__(self, seat: int, engine: int) -> None:
        self.seat, self.engine = seat, engine

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.set_engine[ids.WORKING], s.notation.set_engine[ids.DAMAGED]]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        engine, condition = self.engine, s.operand[action]
        before, s.engines[engine] = s.engines[engine], condition
        s.tell("sets-engine", seat=seat, engine=engine + 1, changed=before != condition)


def _anyone_sleeps(s: GameState) -> bool:
    return any(character.status == ids.HIBERNATING for character in s.crew)


class SetDestination(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        if _anyone_sleeps(s):  # 9.3
            return "The course is fixed, now that somebody hibernates."
        return [(it,) for it in s.notation.destination if s.operand[it] != s.destination]

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.destination = s.operand[plan[0]]
        s.tell("sets-destination", seat=seat, destination=ids.DESTINATIONS[s.destination])


def start_self_destruct(s: GameState) -> None:
    if not s.self_destruct:
        s.self_destruct = s.rules.self_destruct
        s.tell("self-destruct", count=s.self_destruct)


class StartOrStopSelfDestruct(Effect):
    """9.7: the countdown can be stopped only before it has gone too far."""

    def plans(self, s: GameState, seat: int) -> Plans:
        if not s.self_destruct:
            return "It cannot be armed while somebody hibernates." if _anyone_sleeps(s) else ALWAYS
        return ALWAYS if s.self_destruct > s.rules.irreversible else "It is too late to stop it."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if s.self_destruct:
            s.self_destruct = 0
            s.tell("self-destruct-stopped", seat=seat)
        else:
            start_self_destruct(s)


class SendSignal(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return "You have sent your Signal." if s.crew[seat].signal else ALWAYS

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.crew[seat].signal = True
        s.tell("signal", seat=seat)


class TakeEgg(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if s.nest_eggs else "The Nest has no egg left."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.tell("takes-egg", seat=seat)
        lose_own_eggs(s, 1)
        s.push(RollNoise(seat))
        take(s, seat, s.rules.egg)


class InComputerRoom(Modified):
    def plans(self, s: GameState, seat: int) -> Plans:
        if not s.is_computer_room(s.crew[seat].room):
            return _NO_COMPUTER
        return self.effect.plans(s, seat)


class AtAnyComputer(InComputerRoom):
    """In a computer room, or wherever a trigger brings one within reach."""

    def plans(self, s: GameState, seat: int) -> Plans:
        if adjust(s, AT_A_COMPUTER, 0, seat):
            return self.effect.plans(s, seat)
        return super().plans(s, seat)
