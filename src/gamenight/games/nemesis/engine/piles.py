"""Groups of pieces are sorted tuples, so clones can share them and their order tells nothing."""

from typing import Final

from gamenight.games.nemesis.engine.ids import NONE

Pile = tuple[int, ...]
# A face-down card in a known place, and the mask of the seats that have seen its face.
Placed = tuple[int, int]

SPECTATOR: Final = 5  # its bit in a mask of seats
EVERYONE: Final = 63


def plus(pile: Pile, *pieces: int) -> Pile:
    more = [*pile, *pieces]
    more.sort()
    return tuple(more)


def minus(pile: Pile, *pieces: int) -> Pile:
    rest = [*pile]
    for piece in pieces:
        rest.remove(piece)
    return tuple(rest)


def kinds_in(pile: Pile) -> list[int]:
    kinds, last = [], NONE
    for piece in pile:
        if piece != last:
            kinds.append(piece)
            last = piece
    return kinds


def bits(mask: int) -> list[int]:
    found = []
    while mask > 0:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found
