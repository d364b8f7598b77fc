"""Secret looks (rule 14). All learn who looked at what; only the looker learns the face.

A second look at what a seat already knows could change nothing, so it is illegal (2.7).
"""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Chance, Choice, Effect, Plan, Plans, Rule
from gamenight.games.nemesis.rules.decks import draw_from
from gamenight.games.nemesis.rules.face_down import (
    SettleCoordinates,
    SettleEngine,
    SettleTile,
    SettleToken,
)


def _is_new(seen: int, seat: int) -> bool:
    return not seen >> seat & 1


class LookAtTiles(Effect):
    def __init__(self, rooms: int = 1, with_token: bool = False) -> None:
        self.rooms = rooms
        self.with_token = with_token

    def plans(self, s: Pieces, seat: int) -> Plans:
        seen = s.tokens_seen if self.with_token else s.tiles_seen
        new = [
            w.ROOM + it for it in s.ship.rooms if not s.is_explored(it) and _is_new(seen[it], seat)
        ]
        if self.rooms == 2 and len(new) > 1:
            return [(one, other) for one in new for other in new if other != one]
        return [(room,) for room in new] or "You know every unexplored room already."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        for room in reversed([target - w.ROOM for target in plan]):
            token = [SettleToken(room)] if self.with_token else []
            s.push(SettleTile(room), *token, SeeTile(seat, room, int(self.with_token)))


class SeeTile(Rule):
    """Seat, room, and whether the token is seen too."""

    def do(self, s: Pieces) -> None:
        seat, room, with_token = self.ints
        s.tiles_seen[room] |= s.circle(seat)
        if with_token:
            s.tokens_seen[room] |= s.circle(seat)
        token = n.EXPLORATIONS[s.tokens[room]] if with_token else None
        s.tell("looks-at-room", seat=seat, room=room, with_token=bool(with_token))
        s.confide(seat, "saw-room", room=room, tile=n.TILES[s.tiles[room]], token=token)


def engine_here(s: Pieces, seat: int) -> int:
    """From 0, or NONE."""
    engine = s.tile(s.crew[seat].room) - n.ENGINE_1
    return engine if 0 <= engine < n.ENGINES else NONE


class LookAtEngines(Effect):
    def __init__(self, *engines: int) -> None:
        self.engines = [number - 1 for number in engines]

    def plans(self, s: Pieces, seat: int) -> Plans:
        new = any(_is_new(s.engines_seen[engine], seat) for engine in self.engines)
        return ALWAYS if new else "You know that already."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        for engine in reversed(self.engines):
            s.push(SettleEngine(engine), SeeEngine(seat, engine))


class SeeEngine(Rule):
    """Seat, engine."""

    def do(self, s: Pieces) -> None:
        seat, engine = self.ints
        s.engines_seen[engine] |= s.circle(seat)
        condition = n.CONDITIONS[s.engines[engine]]
        s.tell("looks-at-engine", seat=seat, engine=engine + 1)
        s.confide(seat, "saw-engine", engine=engine + 1, condition=condition)


class LookAtCoordinates(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if _is_new(s.coordinates_seen, seat) else "You know the coordinates already."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(SettleCoordinates(), SeeCoordinates(seat))


class SeeCoordinates(Rule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        s.coordinates_seen |= s.circle(seat)
        s.tell("looks-at-coordinates", seat=seat)
        s.confide(seat, "saw-coordinates", card=n.COORDINATES[s.coordinates])


class LookAtObjective(Effect):
    def __init__(self, signallers_only: bool = False) -> None:
        self.signallers_only = signallers_only

    def plans(self, s: Pieces, seat: int) -> Plans:
        known = [owner for viewer, owner, _, sure in s.glimpses if viewer == seat and sure]
        plans: list[Plan] = [
            (w.PLAYER + other,)
            for other, character in enumerate(s.crew)
            if other != seat
            and other not in known
            and not s.box.coop
            and (character.signal or not self.signallers_only)
        ]
        return plans or "It could show you no objective that you do not know."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(Glimpse(seat, plan[0] - w.PLAYER))


class Glimpse(Chance):
    """Seat, owner. One of the owner's objectives, at random."""

    def urn(self, s: Pieces) -> list[int]:
        return [w.SHOWN + card for card in s.crew[self.ints[1]].live_objectives()]

    def fall(self, s: Pieces, action: int) -> None:
        (seat, owner), card = self.ints, action - w.SHOWN
        s.glimpses += ((seat, owner, card, s.crew[owner].kept != NONE),)
        s.tell("looks-at-objective", seat=seat, other=owner)
        s.confide(seat, "saw-objective", other=owner, objective=n.OBJECTIVES[card])


class LookAtNextEvent(Effect):
    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(SeeNextEvent(seat), PlaceEvent(seat))


class SeeNextEvent(Chance):
    """Seat."""

    def urn(self, s: Pieces) -> list[int]:
        return s.event_deck.urn(w.EVENT)

    def fall(self, s: Pieces, action: int) -> None:
        seat, card = self.ints[0], action - w.EVENT
        seen = draw_from(s, s.event_deck, card)
        s.event_deck.top = ((card, seen | s.circle(seat)),)
        s.confide(seat, "saw-event", event=n.EVENTS[card])


class PlaceEvent(Choice):
    """Seat."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.LEAVE_ON_TOP, w.PUT_UNDER]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        deck = s.event_deck
        s.tell("looks-at-event", seat=seat, put_under=action == w.PUT_UNDER)
        if action == w.PUT_UNDER:
            deck.under, deck.top = deck.under + deck.top, ()
