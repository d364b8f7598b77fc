"""Who will win a standard game for two, as learned from playing it against `casual`.

A neural network with two hidden layers. `python -m training.nemo` makes its weights.
"""

from functools import cache
from math import exp
from pathlib import Path
from struct import Struct, iter_unpack
from typing import Final, cast

from gamenight.core.definition.game import Game
from gamenight.core.engine.state import BaseGame
from gamenight.games.nemo.bots.value_net.features import ROWS

# Little-endian 16-bit integers, in the order that they are read here.
FILE: Final = "bots/value_net/weights.bin"
SCALE: Final = 2048  # a weight of 1
_FIRST: Final = 64  # hidden units
_SECOND: Final = 32


def has_network(game: BaseGame) -> bool:
    return game.players == 2 and game.rules == cast(Game, game).default_rules()


class _Layer:
    """Packs a row of weights into one integer, a lane for each, so one sum adds whole rows."""

    def __init__(self, units: int, lane: str) -> None:
        self._lanes = Struct(f"<{units}{lane}")
        self._bits = 8 * self._lanes.size // units
        self._half = 1 << self._bits - 1
        # Added to a sum, this lifts every lane above zero, so that none borrows from the next.
        self._lift = self.pack([self._half] * units)

    def pack(self, weights: list[int]) -> int:
        row = 0
        for weight in reversed(weights):
            row = (row << self._bits) + weight
        return row

    def unpack(self, total: int) -> tuple[int, ...]:
        """Each unit's value in a sum of packed rows."""
        signed = (total + self._lift) ^ self._lift
        return self._lanes.unpack(signed.to_bytes(self._lanes.size, "little"))


class _Head:
    """The last two layers."""

    def __init__(self, weights: list[int]) -> None:
        self._layer = _Layer(_SECOND, "q")
        rows = [weights[at : at + _SECOND] for at in range(0, len(weights), _SECOND)]
        self._rows = [self._layer.pack(row) for row in rows[:_FIRST]]
        self._biases = self._layer.pack(rows[_FIRST]) * SCALE
        self._output = rows[_FIRST + 1]
        self._bias = rows[_FIRST + 2][0] * SCALE**2

    def chance(self, first: tuple[int, ...]) -> float:
        total, strength = self._biases, self._bias
        for unit, row in zip(first, self._rows, strict=True):
            if unit > 0:
                total += unit * row
        for unit, weight in zip(self._layer.unpack(total), self._output, strict=True):
            if unit > 0:
                strength += unit * weight
        return 1 / (1 + exp(-strength / SCALE**3))


class ValueNetwork:
    def __init__(self, packed: bytes) -> None:
        weights: list[int] = [it[0] for it in iter_unpack("<h", packed)]
        end = ROWS * _FIRST
        middle = (end + len(weights)) // 2
        self._layer = _Layer(_FIRST, "i")
        self._rows = [self._layer.pack(weights[at : at + _FIRST]) for at in range(0, end, _FIRST)]
        self._heads = [_Head(weights[end:middle]), _Head(weights[middle:])]

    def chance(self, features: list[int], is_rival_next: bool) -> float:
        """The chance that the expert wins, between two turns."""
        rows, total = self._rows, 0
        for feature in features:
            total += rows[feature]
        return self._heads[is_rival_next].chance(self._layer.unpack(total))


@cache
def load_network(folder: Path) -> ValueNetwork:
    return ValueNetwork((folder / FILE).read_bytes())
