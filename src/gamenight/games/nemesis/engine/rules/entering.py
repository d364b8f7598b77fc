"""Entering a room: exploring it, its token, and the noise roll (3.2, 3.3)."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Exploration
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.rules.face_down import SettleTile, SettleToken
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import CrewRule, Rule
from gamenight.games.nemesis.engine.triggers import happens


def is_deserted(s: GameState, room: int, *movers: int) -> bool:
    """3.3: whether nobody but the movers is there, so that entering needs a noise roll."""
    return room not in s.lairs and all(seat in movers for seat in s.characters_in(room))


class Enter(CrewRule):
    """`door` is the corridor used, and `escorted` a seat that comes along. Either may be NONE.

    Entering `quietly` rolls no noise, and cancels a Silence or Danger token.
    """

    def __init__(self, seat: int, room: int, door: int, quietly: bool, escorted: int) -> None:
        self.seat, self.room, self.door = seat, room, door
        self.quietly, self.escorted = quietly, escorted

    def run(self, s: GameState) -> None:
        room = self.room
        for mover in (self.seat,) if self.escorted == NONE else (self.seat, self.escorted):
            start, s.crew[mover].room = s.crew[mover].room, room
            if s.events is not None:
                s.tell("enters", seat=mover, start=start, room=room)
        s.push(Arrive(self.seat, room, self.door, self.quietly, self.escorted))
        if s.has_token(room):
            s.push(SettleTile(room), SettleToken(room))


class Arrive(Rule):
    """The rest of `Enter`, once the room's tile and token have faces."""

    def __init__(self, seat: int, room: int, door: int, quietly: bool, escorted: int) -> None:
        self.seat, self.room, self.door = seat, room, door
        self.quietly, self.escorted = quietly, escorted

    def run(self, s: GameState) -> None:
        seat, room = self.seat, self.room
        token = _explore(s, seat, room) if s.has_token(room) else None
        happens(s, moments.ENTERED, seat)
        if self.escorted != NONE:
            happens(s, moments.ENTERED, self.escorted)
        rolls = not self.quietly and (token is None or token.rolls)
        if rolls and is_deserted(s, room, seat, self.escorted):
            s.push(RollNoise(seat))
        if token is not None:
            token.effect.resolve(s, seat, self.door, self.quietly)


def _explore(s: GameState, seat: int, room: int) -> Exploration:
    """3.2. Gives the token."""
    tile = s.rules.rooms[s.tiles[room]]
    token, items = s.rules.explorations[s.tokens[room]]
    if s.rules.solo:  # 13.1
        items = (items + 1) // 2
    s.explored |= 1 << room
    s.tiles_seen[room] = s.tokens_seen[room] = EVERYONE
    s.counters[room] = items = 0 if tile.bare or tile.token else items
    if s.events is not None:
        s.tell("explores", seat=seat, room=room, tile=tile.name, token=token.name, items=items)
    return token
