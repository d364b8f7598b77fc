"""Doors (4.3), and the airlock procedure that depends on them."""

from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.ship import CORRIDORS, ENDS
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice


def open_door(s: GameState, door: int) -> None:
    s.closed &= ~(1 << door)
    s.destroyed &= ~(1 << door)
    s.tell("door-opened", corridor=CORRIDORS[door])
    _breach(s, door)


def destroy_door(s: GameState, door: int) -> None:
    s.closed &= ~(1 << door)
    s.destroyed |= 1 << door
    s.tell("door-destroyed", corridor=CORRIDORS[door])
    _breach(s, door)


def _breach(s: GameState, door: int) -> None:
    if s.airlock in ENDS[door]:
        s.tell("airlock-foiled", room=s.airlock)
        s.airlock = 0


class CloseDoor(Choice):
    """It asks only if a door token must first be taken from elsewhere."""

    def __init__(self, seat: int, door: int) -> None:
        self.seat, self.door = seat, door

    def is_due(self, s: GameState) -> bool:
        placed = s.closed | s.destroyed
        return not placed >> self.door & 1 and placed.bit_count() == s.rules.doors

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.corridor[door] for door in bits(s.closed | s.destroyed)]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.tell("door-token-taken", seat=seat, corridor=CORRIDORS[s.operand[action]])
        open_door(s, s.operand[action])
        self.run(s)

    def run(self, s: GameState) -> None:
        door = self.door
        if not s.is_closed(door):
            s.closed |= 1 << door
            s.destroyed &= ~(1 << door)
            s.tell("door-closed", corridor=CORRIDORS[door])
