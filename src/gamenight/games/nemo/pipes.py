"""Pipe shapes. A shape is a mask of its open sides; 0 is no pipe."""

from typing import Final

SIDES: Final = "NESW"
OFFSETS: Final = ((0, 1), (1, 0), (0, -1), (-1, 0))

TILES: Final = ("straight", "bend", "tee", "cross")
_TURNINGS: Final = (("NS", "EW"), ("NE", "ES", "SW", "NW"), ("NES", "ESW", "NSW", "NEW"), ("NESW",))


def mask(name: str) -> int:
    return sum(1 << SIDES.index(side) for side in name)


_NAMES: Final = [
    "".join(letter for side, letter in enumerate(SIDES) if shape >> side & 1) for shape in range(16)
]
MASKS: Final = {name: shape for shape, name in enumerate(_NAMES)}


def name(shape: int) -> str:
    return _NAMES[shape]


def opposite(side: int) -> int:
    return side ^ 2


# Each way to turn each tile, in the order of the `tile` actions.
TURNED: Final = [mask(turned) for turnings in _TURNINGS for turned in turnings]
TILE_OF: Final = {
    mask(turned): tile for tile, turnings in enumerate(_TURNINGS) for turned in turnings
}

ALL: Final = 15
GLYPHS: Final = dict(zip(TURNED, "│─└┌┐┘├┬┤┴┼", strict=True))
# What each character of a drawn board is open to.
PRINTED: Final = {".": 0, "S": mask("N"), "~": ALL, "H": ALL} | {g: s for s, g in GLYPHS.items()}
