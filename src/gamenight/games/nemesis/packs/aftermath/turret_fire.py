"""The turrets aboard: where they stand, what they are set to, and when they fire."""

from typing import Final

from gamenight.games.nemesis.effects.movement import ChooseNoise
from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.codecs import Place
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import EVERYONE, bits
from gamenight.games.nemesis.engine.rules.attacks import Attack
from gamenight.games.nemesis.engine.rules.encounters import Surprise
from gamenight.games.nemesis.engine.rules.injuries import Injure
from gamenight.games.nemesis.engine.rules.pods import spoil_departure
from gamenight.games.nemesis.engine.rules.wounds import LightWound, together
from gamenight.games.nemesis.engine.ship import ROOMS
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule
from gamenight.games.nemesis.engine.variables import ExtraDeck, Variable

_MOST: Final = 3
# Each turret has a card of every status.
STATUSES: Final = ExtraDeck("turret", ("inactive", "target-all", "target-intruders") * _MOST)
INACTIVE: Final = STATUSES.faces.index("inactive")
TARGET_ALL: Final = STATUSES.faces.index("target-all")
TARGET_INTRUDERS: Final = STATUSES.faces.index("target-intruders")


class Turret:
    """Its room is 0 while it is not aboard."""

    def __init__(self, number: int) -> None:
        self.room = Variable(f"turret_{number}_room", Place(1, ROOMS, none=0))
        self.status = STATUSES.secret(f"turret_{number}")

    def is_face_up(self, s: GameState) -> bool:
        return bool(self.status.seen.get(s) == EVERYONE)

    def turn_up(self, s: GameState) -> int:
        """Gives its status."""
        status: int = self.status.get(s)
        if not self.is_face_up(s):
            self.status.put(s, status, EVERYONE)
            s.tell("turret-revealed", room=self.room.get(s), shown=STATUSES.faces[status])
        return status

    def destroy(self, s: GameState) -> None:
        self.room.set(s, 0)
        self.status.take(s)


TURRETS: Final = tuple(Turret(number + 1) for number in range(_MOST))


def turret_in(s: GameState, room: int) -> Turret | None:
    """For room 0, one that is not aboard."""
    return next((it for it in TURRETS if it.room.get(s) == room), None)


def turret_rooms(s: GameState) -> list[int]:
    return sorted(room for it in TURRETS if (room := it.room.get(s)))


def _wound(s: GameState, seats: list[int]) -> None:
    if seats:
        together(s, [LightWound(seat, "turret") for seat in seats])


class ShootEntrants(Rule):
    """Those of the two masks who have entered the room, and are still there."""

    def __init__(self, room: int, intruders: int, seats: int) -> None:
        self.room, self.intruders, self.seats = room, intruders, seats

    def run(self, s: GameState) -> None:
        turret = turret_in(s, self.room)
        if turret is None or (status := turret.turn_up(s)) == INACTIVE:
            return
        if status == TARGET_ALL:
            _wound(s, [it for it in s.characters_in(self.room) if self.seats >> it & 1])
        s.push(*[ShootIntruder(it, self.room) for it in bits(self.intruders)])


class ShootIntruder(Rule):
    def __init__(self, intruder: int, room: int) -> None:
        self.intruder, self.room = intruder, room

    def run(self, s: GameState) -> None:
        if s.lairs[self.intruder] == self.room:
            s.tell(
                "shot-by", by="turret", intruder=s.names.intruders[self.intruder], room=self.room
            )
            s.push(Injure(self.intruder, 1))


def _take_aim(s: GameState, room: int, intruders: int, seats: int) -> None:
    """The shot waits for all else that the entering brings, and one step has all who come in."""
    for at, step in enumerate(s.stack):
        if isinstance(step, ShootEntrants) and step.room == room:
            s.stack[at] = ShootEntrants(room, step.intruders | intruders, step.seats | seats)
            return
    at = len(s.stack)
    while at and _is_part_of_entering(s.stack[at - 1], intruders):
        at -= 1
    s.stack.insert(at, ShootEntrants(room, intruders, seats))


def _is_part_of_entering(step: object, intruders: int) -> bool:
    if isinstance(step, Attack | Surprise):
        return intruders >> step.intruder & 1 == 1
    return isinstance(step, ChooseNoise)


class AimsAtCharacter(Trigger):
    """The room's token has not been resolved yet, and may bring the turret."""

    def __init__(self, token: str) -> None:
        self.moment, self.token = moments.ENTERED, token

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        room = s.crew[at.seat].room
        token = s.tokens[room]
        if turret_in(s, room) or (
            token != NONE and s.rules.explorations[token][0].name == self.token
        ):
            _take_aim(s, room, 0, 1 << at.seat)
        return value


class AimsAtIntruder(Trigger):
    def __init__(self) -> None:
        self.moment = moments.INTRUDER_ENTERS

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        room = s.lairs[at.intruder]
        if turret_in(s, room):
            spoil_departure(s, room)  # though it may be dead before the attempt is judged
            _take_aim(s, room, 1 << at.intruder, 0)
        return value


class FiresWithTheFire(Trigger):
    """10.3, but for the intruders' injuries, which `AddsToTheFire` deals."""

    def __init__(self) -> None:
        self.moment = moments.HAZARDS

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        statuses = {
            room: turret.turn_up(s)
            for turret in TURRETS
            if (room := turret.room.get(s)) and (room in s.lairs or s.characters_in(room))
        }
        active = [room for room in sorted(statuses) if statuses[room] != INACTIVE]
        s.push(*[Overrun(room) for room in active if room in s.lairs])
        exposed = [it for it in s.turn_order() if statuses.get(s.crew[it].room) == TARGET_ALL]
        _wound(s, [seat for seat in exposed if s.crew[seat].is_about()])
        return value


class AddsToTheFire(Trigger):
    def __init__(self) -> None:
        self.moment = moments.HAZARD_INJURIES

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        turret = turret_in(s, s.lairs[at.intruder])
        return value + (turret is not None and turret.status.get(s) != INACTIVE)

    def report(self, s: GameState, piece: str, at: Situation) -> None:
        name = s.names.intruders[at.intruder]
        s.tell("shot-by", by="turret", intruder=name, room=s.lairs[at.intruder])


class Overrun(Rule):
    """An intruder was there as 10.3 began."""

    def __init__(self, room: int) -> None:
        self.room = room

    def run(self, s: GameState) -> None:
        if turret := turret_in(s, self.room):
            s.tell("turret-overrun", room=self.room)
            turret.destroy(s)


class KnownToWound(Trigger):
    def __init__(self) -> None:
        self.moment = moments.WOUNDING_ROOMS

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        for it in TURRETS:
            if it.status.seen.get(s) >> at.seat & 1 and it.status.get(s) == TARGET_ALL:
                value |= 1 << it.room.get(s)
        return value
