"""The module turrets: finding, setting and demolishing them. turret_fire.py has their shots."""

from dataclasses import replace
from pathlib import Path
from typing import Final

from gamenight.core.errors import require
from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.doors import BreakDoor
from gamenight.games.nemesis.effects.hazards import BreakRoom
from gamenight.games.nemesis.engine.display import Display, Face, Marker
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, TokenEffect, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.notation import Verb
from gamenight.games.nemesis.engine.pieces import Cause, Exploration, Pack
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice
from gamenight.games.nemesis.packs.aftermath.turret_fire import (
    INACTIVE,
    STATUSES,
    TARGET_INTRUDERS,
    TURRETS,
    AddsToTheFire,
    AimsAtCharacter,
    AimsAtIntruder,
    FiresWithTheFire,
    KnownToWound,
    turret_in,
    turret_rooms,
)
from gamenight.games.nemesis.packs.base.characters.shared import COMMON_CARDS

_STATUS: Final = Verb("status", STATUSES.faces)


class PlaceTurret(TokenEffect):
    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        room = s.crew[seat].room
        if s.rules.rooms[s.tiles[room]].bare or turret_in(s, 0) is None:
            s.tell("token-lapses", token="turret")
        else:
            s.push(DrawStatus(room))


class DrawStatus(Chance):
    def __init__(self, room: int) -> None:
        self.room = room

    def outcomes(self, s: GameState) -> list[int]:
        return s.notation.own[STATUSES.name]

    def resolve(self, s: GameState, action: int) -> None:
        turret, status = turret_in(s, 0), s.operand[action]
        assert turret is not None
        turret.room.set(s, self.room)
        turret.status.put(s, status, EVERYONE)
        s.tell("turret-found", room=self.room, shown=STATUSES.faces[status])


class DemolishTurret(Effect):
    """One that lies face down may be tried, whatever the seat knows of it."""

    def plans(self, s: GameState, seat: int) -> Plans:
        turret = turret_in(s, s.crew[seat].room)
        if turret is None or (turret.is_face_up(s) and turret.status.get(s) == INACTIVE):
            return "There is no active turret here."
        return ALWAYS

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        turret = turret_in(s, s.crew[seat].room)
        if turret is not None and turret.turn_up(s) != INACTIVE:
            s.tell("turret-demolished", seat=seat)
            turret.destroy(s)


class SetTurret(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return one_of(s.notation.room, turret_rooms(s), "No turret stands anywhere.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(ChooseStatus(seat, s.operand[plan[0]]))


class ChooseStatus(Choice):
    def __init__(self, seat: int, room: int) -> None:
        self.seat, self.room = seat, room

    def offer(self, s: GameState, seat: int) -> list[int]:
        return s.notation.own[_STATUS.name]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        return self.offer(s, self.seat)[TARGET_INTRUDERS], "It will then hurt only intruders."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        turret, status = turret_in(s, self.room), s.operand[action]
        assert turret is not None
        turret.status.put(s, status, s.circle(seat))
        s.tell("sets-turret", seat=seat, room=self.room)
        # Not as `shown`, which would pop up on a screen that others may share.
        s.confide(seat, "set-turret", status=STATUSES.faces[status].replace("-", " "))


def _check(s: GameState) -> None:
    for it in TURRETS:
        complaint = f"{it.room.name} and {it.status.name} must be empty together."
        require(bool(it.room.get(s)) == (it.status.get(s) != NONE), complaint)
    rooms = turret_rooms(s)
    require(len(set(rooms)) == len(rooms), "Two turrets are in one room.")
    for room in rooms:
        fits = s.is_explored(room) and not s.rules.rooms[s.tiles[room]].bare
        require(fits, f"Room {room} cannot have a turret.")
    require(not STATUSES.discards.get(s), f"{STATUSES.discards.name} must be empty.")


_TOKEN: Final = Exploration(
    "turret", "Turret", effect=PlaceTurret(), items=(1, 2, 3),
    triggers=(
        AimsAtCharacter("turret"), AimsAtIntruder(), FiresWithTheFire(), AddsToTheFire(),
        KnownToWound(),
    ),
)  # fmt: skip
_SHOT: Final = Cause(
    "turret", "turret", "from the turret",
    warning="You have three serious wounds, so the turret's shot will kill you.",
)  # fmt: skip
_DEMOLITION: Final = replace(
    next(it for it in COMMON_CARDS if it.name == "demolition"),
    effect=Either(
        break_door=BreakDoor(), malfunction=BreakRoom(), wreck_the_turret=DemolishTurret()
    ),
    text="Smash a shut door or an active turret of this room, or make the room malfunction.",
)
_FACES: Final = (
    Face("inactive", "Inactive", "It shoots nobody, and cannot be destroyed."),
    Face("target-intruders", "Target intruders", "It deals 1 injury to intruders in its room."),
    Face("target-all", "Target all", "It injures intruders, and gives characters a light wound."),
)
_WHEN: Final = "It fires on whoever enters, and again in each Event Phase."

TURRETS_PACK: Final = Pack(
    "turrets",
    pieces=(_TOKEN, _SHOT),
    replaces=(_DEMOLITION,),
    variables=tuple(it.room for it in TURRETS),
    decks=(STATUSES,),
    verbs=(_STATUS,),
    check=_check,
    prompts={"choose-status": "to set the turret, in secret"},
    labels={f"status {it.name}": f"{it.title}: {it.text}" for it in _FACES},
    sentences={
        "turret-found": "A turret stands here: {shown}.",
        "turret-revealed": "The turret in {room} shows its status: {shown}.",
        "shot-by": "The turret in {room} shoots {intruder}.",
        "turret-overrun": "The turret in {room} is torn down.",
        "turret-demolished": "{seat} wrecks the turret.",
        "sets-turret": "{seat} sets the turret in {room}, in secret.",
        "set-turret": "{seat} sets it to {status}.",
    },
    display=Display(
        "Turrets",
        differences=(
            "Exploring may turn up a turret. It shoots intruders, everybody, or nobody.",
            "An active turret fires on whoever enters, and again in each Event Phase.",
        ),
        markers=tuple(Marker(it.status, "Turret", _WHEN, _FACES, at=it.room) for it in TURRETS),
        minor=("turret-demolished", "sets-turret"),
        topics={
            "Turrets": "A Turret token puts a turret in its room, with a random status. An active"
            " one never misses: a light wound for a character, and 1 injury for an intruder. It"
            " shoots its targets as they enter, after any encounter, and again in the fire's step"
            " of each Event Phase. An intruder that is there for that step tears it down, and so"
            " does Demolition. A status set from the Turret Room lies face down until someone"
            " enters, or is there for that step."
        },
    ),
    pictures=Path(__file__).with_name("pictures"),
)
