"""Making any text safe to print: no control characters, and nothing that cannot be encoded."""

import unicodedata
from functools import cache
from typing import Final

from gamenight.core.errors import without_controls

# One letter for one, so that drawn boards keep their shape.
_SUBSTITUTES: Final = dict(zip("─│═╷╵·×–", "-|=,'.x-", strict=True))


def printable(line: str, encoding: str) -> str:
    return "".join(_letter(letter, encoding) for letter in without_controls(line))


@cache
def _letter(letter: str, encoding: str) -> str:
    try:
        letter.encode(encoding)
    except UnicodeEncodeError:
        return _substitute(letter)
    return letter


def _substitute(letter: str) -> str:
    if letter in _SUBSTITUTES:
        return _SUBSTITUTES[letter]
    name = unicodedata.name(letter, "")
    if name.startswith("BOX DRAWINGS"):
        return "#" if "DOUBLE" in name else "+"
    return unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
