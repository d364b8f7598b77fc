"""What exploration tokens do (3.2)."""

from gamenight.games.nemesis.engine.effect import TokenEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.doors import CloseDoor
from gamenight.games.nemesis.engine.rules.hazards import (
    break_room,
    can_break,
    ignite,
    is_slimed,
    slime,
)
from gamenight.games.nemesis.engine.rules.noise import danger
from gamenight.games.nemesis.engine.state import GameState


class Danger(TokenEffect):
    def brings_danger(self, slimed: bool) -> bool:
        return True

    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        if quietly:
            s.tell("token-cancelled", seat=seat)
        else:
            danger(s, s.crew[seat].room)


class Silence(Danger):
    """Nothing, unless the character is slimed."""

    def brings_danger(self, slimed: bool) -> bool:
        return slimed

    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        if is_slimed(s, seat):
            if not quietly:
                s.tell("silence-broken", seat=seat)
            super().resolve(s, seat, door, quietly)


class Slime(TokenEffect):
    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        slime(s, seat)


class Fire(TokenEffect):
    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        ignite(s, s.crew[seat].room)


class Malfunction(TokenEffect):
    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        if can_break(s, s.crew[seat].room):
            break_room(s, s.crew[seat].room)
        else:
            s.tell("token-lapses", token="malfunction")


class DoorCloses(TokenEffect):
    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        if door != NONE and not s.is_destroyed(door):
            s.push(CloseDoor(seat, door))
        else:
            s.tell("token-lapses", token="door")
