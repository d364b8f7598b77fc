"""State that a pack adds: a number or a flag, for the ship or for each character."""

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.codecs import Codec, Flag
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.state import GameState


class Variable:
    """All can see it. Positions, views and observations have it under its name.

    It is a flag, unless it is given a codec such as `Number(0, 5)`.
    """

    def __init__(self, name: str, codec: Codec | None = None, per_character: bool = False) -> None:
        self.name = name
        self.codec = codec or Flag()
        self.per_character = per_character
        self._empty: int = self.codec.empty()
        self._keys = {NONE: name} | {it: f"{name} {it}" for it in range(ids.MOST_PLAYERS)}

    def get(self, s: GameState, seat: int = NONE) -> int:
        return s.variables.get(self._keys[seat], self._empty)

    def set(self, s: GameState, value: int, seat: int = NONE) -> None:
        s.variables = {**s.variables, self._keys[seat]: value}


def variables_of(s: GameState, seat: int = NONE) -> list[Variable]:
    """The ship's, or those of a character."""
    return s.rules.catalog.ship_variables if seat == NONE else s.rules.catalog.crew_variables


def dump_variables(s: GameState, seat: int = NONE) -> Json:
    return {it.name: it.codec.dump(it.get(s, seat)) for it in variables_of(s, seat)}
