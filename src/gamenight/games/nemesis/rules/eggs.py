"""Destroying eggs (6.9), and with the last of them the Nest (6.10)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Choice
from gamenight.games.nemesis.zones import minus


def _own_eggs(s: Pieces, room: int) -> int:
    """None while the Nest is unexplored."""
    return s.nest_eggs if s.tile(room) == n.NEST else 0


def eggs_in(s: Pieces, room: int) -> int:
    """Uncarried."""
    return s.objects[room].count(n.EGG) + _own_eggs(s, room)


def empty_nest(s: Pieces, eggs: int) -> None:
    s.nest_eggs -= eggs
    if eggs and not s.nest_eggs:
        s.tell("nest-destroyed")


def _smash(s: Pieces, room: int, own: int, dropped: int) -> None:
    s.tell("eggs-destroyed", room=room, count=own + dropped, dropped=dropped)
    s.objects[room] = minus(s.objects[room], *[n.EGG] * dropped)
    empty_nest(s, own)


def destroy_eggs(s: Pieces, room: int, count: int) -> None:
    """10.3: the Nest's own go first."""
    count = min(count, eggs_in(s, room))
    if count:
        own = min(count, _own_eggs(s, room))
        _smash(s, room, own, count - own)


class BreakEggs(Choice):
    """Seat, room, eggs yet to break. It asks while the Nest has both sorts, and some will last."""

    def due(self, s: Pieces) -> bool:
        _, room, count = self.ints
        eggs = eggs_in(s, room)
        return 0 < count < eggs and 0 < _own_eggs(s, room) < eggs

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.EGGS, w.ITEM + n.EGG]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        _, room, count = self.ints
        own = int(action == w.EGGS)
        _smash(s, room, own, 1 - own)
        s.push(BreakEggs(seat, room, count - 1))

    def run(self, s: Pieces) -> None:
        destroy_eggs(s, self.ints[1], self.ints[2])
