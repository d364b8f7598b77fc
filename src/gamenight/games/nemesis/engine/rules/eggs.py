"""Destroying eggs (6.9), and with the last of its own the room that they were laid in (6.10)."""

from gamenight.games.nemesis.engine.piles import copies_in, minus
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice


def _own_eggs(s: GameState, room: int) -> int:
    """None while their room is unexplored."""
    return s.nest_eggs if s.tiles[room] == s.rules.egg_tile and s.is_explored(room) else 0


def eggs_in(s: GameState, room: int) -> int:
    """Uncarried."""
    return copies_in(s.objects[room], s.rules.egg) + _own_eggs(s, room)


def lose_own_eggs(s: GameState, eggs: int) -> None:
    s.nest_eggs -= eggs
    if eggs and not s.nest_eggs:
        s.tell("nest-destroyed")


def _smash(s: GameState, room: int, own: int, dropped: int) -> None:
    s.objects[room] = minus(s.objects[room], *[s.rules.egg] * dropped)
    s.tell("eggs-destroyed", room=room, count=own + dropped, dropped=dropped)
    lose_own_eggs(s, own)


def destroy_eggs(s: GameState, room: int, count: int) -> None:
    """10.3: the room's own go first."""
    count = min(count, eggs_in(s, room))
    if count:
        own = min(count, _own_eggs(s, room))
        _smash(s, room, own, count - own)


class BreakEggs(Choice):
    """It asks while the room has both its own eggs and dropped ones, and some will last."""

    def __init__(self, seat: int, room: int, count: int) -> None:
        self.seat, self.room, self.count = seat, room, count

    def is_due(self, s: GameState) -> bool:
        eggs = eggs_in(s, self.room)
        return 0 < self.count < eggs and 0 < _own_eggs(s, self.room) < eggs

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.eggs, s.notation.item[s.rules.egg]]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        own = int(action == s.notation.eggs)
        _smash(s, self.room, own, 1 - own)
        s.push(BreakEggs(seat, self.room, self.count - 1))

    def run(self, s: GameState) -> None:
        destroy_eggs(s, self.room, self.count)
