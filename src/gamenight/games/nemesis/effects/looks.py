"""Secret looks (rule 14). All learn who looked at what; only the looker learns the face.

A second look at what a seat already knows could change nothing, so it is illegal (2.7).
"""

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.decks import draw_from
from gamenight.games.nemesis.engine.rules.face_down import (
    SettleCoordinates,
    SettleEngine,
    SettleTile,
    SettleToken,
)
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, Rule, SeatChance, SeatRule


def _is_new(seen: int, seat: int) -> bool:
    return not seen >> seat & 1


class LookAtTiles(Effect):
    def __init__(self, rooms: int = 1, with_token: bool = False) -> None:
        self.rooms = rooms
        self.with_token = with_token

    def plans(self, s: GameState, seat: int) -> Plans:
        seen = s.tokens_seen if self.with_token else s.tiles_seen
        new = [
            s.notation.room[it]
            for it in s.ship.rooms
            if s.has_token(it) and _is_new(seen[it], seat)
        ]
        if self.rooms == 2 and len(new) > 1:
            return [(one, other) for one in new for other in new if other != one]
        return [(room,) for room in new] or "You know every unexplored room already."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        for room in reversed([s.operand[target] for target in plan]):
            token = [SettleToken(room)] if self.with_token else []
            s.push(SettleTile(room), *token, SeeTile(seat, room, self.with_token))


class SeeTile(Rule):
    def __init__(self, seat: int, room: int, with_token: bool) -> None:
        self.seat, self.room, self.with_token = seat, room, with_token

    def run(self, s: GameState) -> None:
        seat, room, with_token = self.seat, self.room, self.with_token
        s.tiles_seen[room] |= s.circle(seat)
        if with_token:
            s.tokens_seen[room] |= s.circle(seat)
        token = s.names.explorations[s.tokens[room]] if with_token else None
        s.tell("looks-at-room", seat=seat, room=room, with_token=bool(with_token))
        s.confide(seat, "saw-room", room=room, tile=s.names.tiles[s.tiles[room]], token=token)


def engine_here(s: GameState, seat: int) -> int:
    """From 0, or NONE."""
    tile = s.tile(s.crew[seat].room)
    return NONE if tile == NONE else s.rules.rooms[tile].engine


class LookAtEngines(Effect):
    def __init__(self, *engines: int) -> None:
        self.engines = [number - 1 for number in engines]

    def plans(self, s: GameState, seat: int) -> Plans:
        new = any(_is_new(s.engines_seen[engine], seat) for engine in self.engines)
        return ALWAYS if new else "You know that already."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        for engine in reversed(self.engines):
            s.push(SettleEngine(engine), SeeEngine(seat, engine))


class SeeEngine(Rule):
    def __init__(self, seat: int, engine: int) -> None:
        self.seat, self.engine = seat, engine

    def run(self, s: GameState) -> None:
        seat, engine = self.seat, self.engine
        s.engines_seen[engine] |= s.circle(seat)
        condition = ids.CONDITIONS[s.engines[engine]]
        s.tell("looks-at-engine", seat=seat, engine=engine + 1)
        s.confide(seat, "saw-engine", engine=engine + 1, condition=condition)


class LookAtCoordinates(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if _is_new(s.coordinates_seen, seat) else "You know the coordinates already."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(SettleCoordinates(), SeeCoordinates(seat))


class SeeCoordinates(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        s.coordinates_seen |= s.circle(seat)
        s.tell("looks-at-coordinates", seat=seat)
        s.confide(seat, "saw-coordinates", card=ids.COORDINATES[s.coordinates])


class LookAtObjective(Effect):
    def __init__(self, signallers_only: bool = False) -> None:
        self.signallers_only = signallers_only

    def plans(self, s: GameState, seat: int) -> Plans:
        known = [owner for viewer, owner, _, sure in s.glimpses if viewer == seat and sure]
        plans: list[Plan] = [
            (s.notation.player[other],)
            for other, character in enumerate(s.crew)
            if other != seat
            and other not in known
            and not s.rules.coop
            and (character.signal or not self.signallers_only)
        ]
        return plans or "It could show you no objective that you do not know."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Glimpse(seat, s.operand[plan[0]]))


class Glimpse(Chance):
    """The seat sees one of the owner's objectives, at random."""

    def __init__(self, seat: int, owner: int) -> None:
        self.seat, self.owner = seat, owner

    def outcomes(self, s: GameState) -> list[int]:
        return [s.notation.shown[card] for card in s.crew[self.owner].live_objectives()]

    def resolve(self, s: GameState, action: int) -> None:
        seat, owner = self.seat, self.owner
        card = s.operand[action]
        s.glimpses += ((seat, owner, card, s.crew[owner].kept != NONE),)
        s.tell("looks-at-objective", seat=seat, other=owner)
        s.confide(seat, "saw-objective", other=owner, objective=s.names.objectives[card])


class LookAtNextEvent(Effect):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(SeeNextEvent(seat), PlaceEvent(seat))


class SeeNextEvent(SeatChance):
    def outcomes(self, s: GameState) -> list[int]:
        return s.event_deck.outcomes(s.notation.event)

    def resolve(self, s: GameState, action: int) -> None:
        seat, card = self.seat, s.operand[action]
        seen = draw_from(s, s.event_deck, card)
        s.event_deck.top = ((card, seen | s.circle(seat)),)
        s.confide(seat, "saw-event", event=s.names.events[card])


class PlaceEvent(Choice):
    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.leave_on_top, s.notation.put_under]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        deck = s.event_deck
        s.tell("looks-at-event", seat=seat, put_under=action == s.notation.put_under)
        if action == s.notation.put_under:
            deck.under, deck.top = deck.under + deck.top, ()
