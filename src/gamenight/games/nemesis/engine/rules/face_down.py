"""Face-down pieces, which get an identity only when somebody first looks."""

from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import Pile, for_each, minus, minus_one, not_taken, plus
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance


def tile_pool(s: GameState, room: int, known: list[int]) -> list[int]:
    """The tiles that the room could hold, given those of other rooms, each as often as its
    weight.
    """
    slot = s.ship.slot[room]
    pool = not_taken(s.rules.tile_sets[slot], known)
    sure = [tile for tile in s.rules.rooms_aboard if tile in pool]
    if not sure:
        return pool
    places = len([it for it in s.ship.rooms if s.ship.slot[it] == slot and known[it] == NONE])
    return list(_weighted(tuple(pool), tuple(sure), places))


def _weighted(pool: Pile, sure: Pile, places: int) -> Pile:
    """The draw for one of so many places, when some of the pool are `sure` to get a place."""
    rest, spare = minus(pool, *sure), places - len(sure)
    return pool if spare >= len(rest) else plus(sure * len(rest), *rest * spare)


def token_pool(s: GameState, known: list[int]) -> Pile:
    """The tokens that a room could hold, each as often as its weight."""
    pool = s.rules.exploration_tokens
    for token in known:
        if token != NONE:
            pool = minus_one(pool, token)
    sure = tuple([it for it in pool if s.rules.explorations[it][0].always_dealt])
    return _weighted(pool, sure, places_left(s, known)) if sure else pool


def places_left(s: GameState, known: list[int]) -> int:
    """The face-down tokens that are not among those known."""
    return len([room for room in s.ship.rooms if known[room] == NONE and s.has_token(room)])


class SettleTile(Chance):
    def __init__(self, room: int) -> None:
        self.room = room

    def is_due(self, s: GameState) -> bool:
        return s.tiles[self.room] == NONE

    def outcomes(self, s: GameState) -> list[int]:
        return [s.notation.tile[tile] for tile in tile_pool(s, self.room, s.tiles)]

    def resolve(self, s: GameState, action: int) -> None:
        s.tiles[self.room] = s.operand[action]


class SettleToken(Chance):
    def __init__(self, room: int) -> None:
        self.room = room

    def is_due(self, s: GameState) -> bool:
        return s.tokens[self.room] == NONE

    def outcomes(self, s: GameState) -> list[int]:
        return for_each(s.notation.exploration, token_pool(s, s.tokens))

    def resolve(self, s: GameState, action: int) -> None:
        s.tokens[self.room] = s.operand[action]


class SettleEngine(Chance):
    """Engines count from 0."""

    def __init__(self, engine: int) -> None:
        self.engine = engine

    def is_due(self, s: GameState) -> bool:
        return s.engines[self.engine] == NONE

    def outcomes(self, s: GameState) -> list[int]:
        return s.notation.engine

    def resolve(self, s: GameState, action: int) -> None:
        s.engines[self.engine] = s.operand[action]


class SettleCoordinates(Chance):
    def is_due(self, s: GameState) -> bool:
        return s.coordinates == NONE

    def outcomes(self, s: GameState) -> list[int]:
        return s.notation.coordinates

    def resolve(self, s: GameState, action: int) -> None:
        s.coordinates = s.operand[action]
