"""Rectangular boards with chess names: `a1` is the south-west corner."""

from string import ascii_lowercase
from typing import Final

OFF: Final = -1


class Grid:
    """Squares are numbered row by row from the south: a1, b1, … a2."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.size = width * height
        self.names = [f"{ascii_lowercase[x]}{y + 1}" for y in range(height) for x in range(width)]
        self.numbers = {name: square for square, name in enumerate(self.names)}

    def __reduce__(self) -> tuple[type["Grid"], tuple[int, int]]:
        """Compiled, it would not unpickle otherwise."""
        return Grid, (self.width, self.height)

    def beside(self, square: int, east: int, north: int) -> int:
        """The square at that offset, or OFF."""
        x, y = square % self.width + east, square // self.width + north
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else OFF

    def distance(self, one: int, other: int) -> int:
        """Steps between edge-adjacent squares."""
        across = abs(one % self.width - other % self.width)
        return across + abs(one // self.width - other // self.width)
