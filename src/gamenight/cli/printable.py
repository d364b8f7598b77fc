"""Making any text safe to print: no control characters, and nothing that cannot be encoded."""

import unicodedata
from functools import cache
from typing import Final

# Separators and direction overrides could make one line pose as another.
_UNSAFE_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_UNSAFE_DIRECTIONS: Final = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# One letter for one, so that drawn boards keep their shape.
_STAND_INS: Final = dict(zip("─│═╷╵·×–", "-|=,'.x-", strict=True))


def printable(line: str, encoding: str) -> str:
    return "".join(_letter(letter, encoding) for letter in line)


@cache
def _letter(letter: str, encoding: str) -> str:
    if (
        unicodedata.category(letter) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(letter) in _UNSAFE_DIRECTIONS
    ):
        return "?"
    try:
        letter.encode(encoding)
    except UnicodeEncodeError:
        return _stand_in(letter)
    return letter


def _stand_in(letter: str) -> str:
    if letter in _STAND_INS:
        return _STAND_INS[letter]
    name = unicodedata.name(letter, "")
    if name.startswith("BOX DRAWINGS"):
        return "#" if "DOUBLE" in name else "+"
    return unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
