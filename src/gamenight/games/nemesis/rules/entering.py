"""Entering a room: exploring it, its token, and the noise roll (3.2, 3.3)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import CrewRule, Rule
from gamenight.games.nemesis.rules.doors import CloseDoor
from gamenight.games.nemesis.rules.face_down import SettleTile, SettleToken
from gamenight.games.nemesis.rules.hazards import break_room, can_break, ignite, slime
from gamenight.games.nemesis.rules.noise import RollNoise, danger
from gamenight.games.nemesis.zones import EVERYONE

# Manners of entering
PLAINLY: Final = 0
QUIETLY: Final = 1  # no noise roll, and a Silence or Danger token is cancelled


def read_exploration(token: int) -> tuple[str, int]:
    """Its effect, and its item count."""
    surprise, items = divmod(token, n.MOST_ITEMS)
    return n.SURPRISES[surprise], items + 1


def allows_roll(surprise: str) -> bool:
    """3.2."""
    return surprise not in ("silence", "danger")


def brings_danger(surprise: str, slimed: bool) -> bool:
    return surprise == "danger" or (surprise == "silence" and slimed)


def is_deserted(s: Pieces, room: int, *movers: int) -> bool:
    """3.3."""
    return room not in s.lairs and all(seat in movers for seat in s.characters_in(room))


class Enter(CrewRule):
    """Seat, room, the corridor used or NONE, the manner, and a seat that comes along or NONE."""

    def do(self, s: Pieces) -> None:
        seat, room, _, _, escorted = self.ints
        for mover in (seat,) if escorted == NONE else (seat, escorted):
            s.tell("enters", seat=mover, start=s.crew[mover].room, room=room)
            s.crew[mover].room = room
        if not s.is_explored(room):
            s.push(SettleTile(room), SettleToken(room), Arrive(*self.ints))
        else:
            s.push(Arrive(*self.ints))


class Arrive(Rule):
    """As Enter."""

    def do(self, s: Pieces) -> None:
        seat, room, _, manner, escorted = self.ints
        surprise = "" if s.is_explored(room) else _explore(s, seat, room)
        if s.tile(room) == n.SLIME_ROOM:
            for mover in (seat,) if escorted == NONE else (seat, escorted):
                slime(s, mover)
        if manner == PLAINLY and allows_roll(surprise) and is_deserted(s, room, seat, escorted):
            s.push(RollNoise(seat))
        if surprise:
            self._resolve_token(s, surprise)

    def _resolve_token(self, s: Pieces, surprise: str) -> None:
        seat, room, door, manner, _ = self.ints
        if surprise == "slime":
            slime(s, seat)
        elif surprise == "fire":
            ignite(s, room)
        elif surprise == "malfunction" and can_break(s, room):
            break_room(s, room)
        elif surprise == "door" and door != NONE and not s.is_destroyed(door):
            s.push(CloseDoor(seat, door))
        elif surprise in ("malfunction", "door"):
            s.tell("token-lapses", token=surprise)
        elif brings_danger(surprise, s.crew[seat].slimed):
            if manner == QUIETLY:
                s.tell("token-cancelled", seat=seat)
                return
            if surprise == "silence":
                s.tell("silence-broken", seat=seat)
            danger(s, room)


def _explore(s: Pieces, seat: int, room: int) -> str:
    """3.2. Gives the token's effect."""
    tile = s.tiles[room]
    surprise, items = read_exploration(s.tokens[room])
    if s.box.solo:  # 13.1
        items = (items + 1) // 2
    s.explored |= 1 << room
    s.tiles_seen[room] = s.tokens_seen[room] = EVERYONE
    s.counters[room] = items = 0 if tile in (n.NEST, n.SLIME_ROOM) else items
    s.tell("explores", seat=seat, room=room, tile=n.TILES[tile], token=surprise, items=items)
    return surprise
