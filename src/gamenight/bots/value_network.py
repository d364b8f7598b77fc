"""A neural network that gives a chance of winning, in whole numbers, so that it needs no library.

Its inputs are 0 or 1. It has two hidden layers, and each *head* has its own second one and output.
In JSON it is `{"shape": [inputs, units, units], "first": LAYER, "heads": [[LAYER, LAYER], …]}`. A
layer has a row for each of its inputs and then one of biases, as base64 of little-endian int16s.
"""

from base64 import b64decode
from math import exp
from struct import Struct
from typing import Final

from gamenight.core.jsontypes import Json

SCALE: Final = 2048  # a weight of 1


def _rows(layer: str, units: int) -> list[tuple[int, ...]]:
    return list(Struct(f"<{units}h").iter_unpack(b64decode(layer)))


class _Lanes:
    """Packs a row of weights into one integer, a lane for each, so one sum adds whole rows."""

    def __init__(self, units: int, lane: str) -> None:
        self._lanes = Struct(f"<{units}{lane}")
        self._bits = 8 * self._lanes.size // units
        self._half = 1 << self._bits - 1
        # Added to a sum, this lifts every lane above zero, so that none borrows from the next.
        self._lift = self.pack((self._half,) * units)

    def pack(self, weights: tuple[int, ...]) -> int:
        row = 0
        for weight in reversed(weights):
            row = (row << self._bits) + weight
        return row

    def unpack(self, total: int) -> tuple[int, ...]:
        """Each unit's value in a sum of packed rows."""
        signed = (total + self._lift) ^ self._lift
        return self._lanes.unpack(signed.to_bytes(self._lanes.size, "little"))


class _Head:
    def __init__(self, second: str, output: str, units: int) -> None:
        self._lanes = _Lanes(units, "q")
        self._rows = [self._lanes.pack(row) for row in _rows(second, units)]
        self._biases = self._rows.pop() * SCALE
        self._output = [row[0] for row in _rows(output, 1)]
        self._bias = self._output.pop() * SCALE**2

    def chance(self, first: tuple[int, ...]) -> float:
        total, strength = self._biases, self._bias
        for unit, row in zip(first, self._rows, strict=True):
            if unit > 0:
                total += unit * row
        for unit, weight in zip(self._lanes.unpack(total), self._output, strict=True):
            if unit > 0:
                strength += unit * weight
        return 1 / (1 + exp(-strength / SCALE**3))


class ValueNetwork:
    def __init__(self, network: Json) -> None:
        _, first, second = network["shape"]
        self._lanes = _Lanes(first, "i")
        self._rows = [self._lanes.pack(row) for row in _rows(network["first"], first)]
        self._biases = self._rows.pop()
        self._heads = [_Head(it[0], it[1], second) for it in network["heads"]]

    def chance(self, inputs: list[int], head: int) -> float:
        """`inputs` lists those that are 1. One that is listed twice counts twice."""
        rows, total = self._rows, self._biases
        for number in inputs:
            total += rows[number]
        return self._heads[head].chance(self._lanes.unpack(total))
