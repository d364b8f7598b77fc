"""Groups of pieces are sorted tuples, so clones can share them and their order tells nothing."""

from typing import Any, Final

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


def plus_one(pile: Pile, piece: int) -> Pile:
    """As `plus`, and quicker."""
    if not pile or pile[-1] <= piece:
        return pile + (piece,)  # noqa: RUF005 (unpacking builds a list first)
    at = 0
    while pile[at] < piece:
        at += 1
    return pile[:at] + (piece,) + pile[at:]  # noqa: RUF005


def minus_one(pile: Pile, piece: int) -> Pile:
    """As `minus`, and quicker."""
    at = 0
    while pile[at] != piece:
        at += 1
    return pile[:at] + pile[at + 1 :]


def copies_in(pile: Pile, piece: int) -> int:
    """Compiled, this is many times quicker than `count`."""
    copies = 0
    for it in pile:
        copies += it == piece
    return copies


def kinds_in(pile: Pile) -> list[int]:
    kinds, last = [], NONE
    for piece in pile:
        if piece != last:
            kinds.append(piece)
            last = piece
    return kinds


def for_each(verb: list[Any], pile: Pile) -> list[int]:
    """The verb's action for each piece. Typed as ints, compiled code would make each id anew."""
    return [verb[piece] for piece in pile]


def for_each_kind(verb: list[Any], pile: Pile) -> list[int]:
    """The same, with no repeats."""
    actions, last = [], NONE
    for piece in pile:
        if piece != last:
            actions.append(verb[piece])
            last = piece
    return actions


def not_taken(pool: list[int], taken: list[int]) -> list[int]:
    mask = 0
    for piece in taken:
        if piece != NONE:
            mask |= 1 << piece
    return [piece for piece in pool if not mask >> piece & 1]


def bits(mask: int) -> list[int]:
    found = []
    while mask > 0:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found
