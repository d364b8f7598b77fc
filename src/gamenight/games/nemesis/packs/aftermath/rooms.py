"""The module rooms: four more tiles for set 2."""

from dataclasses import replace
from pathlib import Path
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.systems import RemoteRoomAction
from gamenight.games.nemesis.effects.triggers import RoomCost
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.display import Display
from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans
from gamenight.games.nemesis.engine.pieces import Pack, Piece, Room, Ruling
from gamenight.games.nemesis.engine.rules import noise
from gamenight.games.nemesis.engine.rules.encounters import resolve_token, token_outcomes
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance
from gamenight.games.nemesis.packs.aftermath.crafting import CRAFTING_ROOM
from gamenight.games.nemesis.packs.aftermath.turrets import SetTurret

_ALARM_COST: Final = Ruling("alarm_room_cost", (1, 2), "The cost of the Alarm Room's action.")
_COMPUTERS: Final = {
    "server-room": Ruling("server_room_computer", (False, True), "The Server Room has a computer."),
    "turret-room": Ruling("turret_room_computer", (False, True), "The Turret Room has a computer."),
}


class SoundAlarm(Effect):
    """A noise roll in a room with nobody in it, other than the named one."""

    def __init__(self, source: str) -> None:
        self.source = source

    def plans(self, s: GameState, seat: int) -> Plans:
        source = s.room_of(s.names.tiles.index(self.source))
        rooms = [it for it in s.ship.rooms if it != source and not s.characters_in(it)]
        return [(s.notation.room[room],) for room in rooms]

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(RollAlarm(seat, s.operand[plan[0]]))


class RollAlarm(Chance):
    """The roll is nobody's own, so neither slime nor a reaction changes it."""

    def __init__(self, seat: int, room: int) -> None:
        self.seat, self.room = seat, room

    def outcomes(self, s: GameState) -> list[int]:
        return s.rules.noise_die

    def resolve(self, s: GameState, action: int) -> None:
        room, face = self.room, s.operand[action]
        s.tell("alarm", room=room, roll=ids.NOISE_FACES[face].title())
        result = noise.sound(s, room, face, slimed=False)
        if result == noise.NOTHING:
            s.tell("alarm-unheard")
        elif result == noise.ENCOUNTER:
            s.noise &= ~s.ship.corridor_mask[room]
            s.tell("alarm-answered", room=room)
            s.push(AnswerAlarm(self.seat, room))


class AnswerAlarm(Chance):
    def __init__(self, seat: int, room: int) -> None:
        self.seat, self.room = seat, room

    def outcomes(self, s: GameState) -> list[int]:
        return token_outcomes(s)

    def resolve(self, s: GameState, action: int) -> None:
        resolve_token(s, self.seat, self.room, s.operand[action], may_attack=False)


_ROOMS: Final = (
    Room(
        "alarm-room", "Alarm Room", abbreviation="Alarm", colour=ids.GREEN, computer=True,
        effect=SoundAlarm("alarm-room"), triggers=(RoomCost(_ALARM_COST),),
        purpose="sound the alarm in {room}", asks=("a room for the alarm",), harmful=True,
        text="Roll for noise in any other room that has nobody in it.",
    ),
    Room(
        "server-room", "Server Room", abbreviation="Server", colour=ids.YELLOW,
        effect=RemoteRoomAction(), asks=("a computer room",), harmful=True,
        text="Use any explored computer room from here, whoever is in it.",
    ),
    Room(
        "turret-room", "Turret Room", abbreviation="Turret", colour=ids.RED, effect=SetTurret(),
        purpose="set the turret in {room}", asks=("a turret",), harmful=True,
        text="Give any one turret a status of your choice, in secret.",
    ),
    CRAFTING_ROOM,
)  # fmt: skip


def _amend(piece: Piece, rulings: Json) -> Piece:
    if isinstance(piece, Room) and piece.name in _COMPUTERS:
        return replace(piece, computer=rulings[_COMPUTERS[piece.name].name])
    if isinstance(piece, Room) and isinstance(piece.effect, SoundAlarm):
        return replace(piece, text=f"{piece.text} This costs {rulings[_ALARM_COST.name]}.")
    return piece


ROOMS: Final = Pack(
    "rooms",
    pieces=_ROOMS,
    rulings=(_ALARM_COST, *_COMPUTERS.values()),
    amend=_amend,
    sentences={
        "alarm": "The alarm sounds in {room}, and the noise die shows {roll}.",
        "alarm-unheard": "Nothing stirs.",
        "alarm-answered": "The noise around {room} is cleared, for an encounter there.",
    },
    display=Display(
        "More rooms",
        differences=(
            "The Alarm, Server, Turret and Crafting Rooms may be among the rooms marked 2.",
        ),
        minor=("alarm", "alarm-answered"),
    ),
    pictures=Path(__file__).with_name("pictures"),
)
