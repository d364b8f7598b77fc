"""Face-down pieces, which get an identity only when somebody first looks."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Chance
from gamenight.games.nemesis.zones import Pile, minus


def tile_pool(s: Pieces, room: int, known: list[int]) -> list[int]:
    """The tiles that the room could hold, given those of other rooms."""
    return [tile for tile in s.box.tile_sets[s.ship.slot[room]] if tile not in known]


def token_pool(s: Pieces, known: list[int]) -> Pile:
    return minus(s.box.explorations, *[token for token in known if token != NONE])


class SettleTile(Chance):
    """Room."""

    def due(self, s: Pieces) -> bool:
        return s.tiles[self.ints[0]] == NONE

    def urn(self, s: Pieces) -> list[int]:
        return [w.TILE + tile for tile in tile_pool(s, self.ints[0], s.tiles)]

    def fall(self, s: Pieces, action: int) -> None:
        s.tiles[self.ints[0]] = action - w.TILE


class SettleToken(Chance):
    """Room."""

    def due(self, s: Pieces) -> bool:
        return s.tokens[self.ints[0]] == NONE

    def urn(self, s: Pieces) -> list[int]:
        return [w.EXPLORATION + token for token in token_pool(s, s.tokens)]

    def fall(self, s: Pieces, action: int) -> None:
        s.tokens[self.ints[0]] = action - w.EXPLORATION


class SettleEngine(Chance):
    """Engine, from 0."""

    def due(self, s: Pieces) -> bool:
        return s.engines[self.ints[0]] == NONE

    def urn(self, s: Pieces) -> list[int]:
        return [w.ENGINE + n.WORKING, w.ENGINE + n.DAMAGED]

    def fall(self, s: Pieces, action: int) -> None:
        s.engines[self.ints[0]] = action - w.ENGINE


class SettleCoordinates(Chance):
    def due(self, s: Pieces) -> bool:
        return s.coordinates == NONE

    def urn(self, s: Pieces) -> list[int]:
        return [w.COORDINATES + card for card in range(len(n.COORDINATES))]

    def fall(self, s: Pieces, action: int) -> None:
        s.coordinates = action - w.COORDINATES
