"""Reading TOML within limits, and finding the line of a key.

tomllib gives no positions. So a line is found by bisection: it is the last of the fewest lines in
which tomllib finds the key.
"""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json

_DEEPEST: Final = 16
_TOO_DEEP: Final = 'Too much is nested here. Is a ] or a " missing?'
# tomllib's time and memory grow with the square of a key's dots, and of a number's length.
_TOO_COSTLY: Final = {
    r"""(?m)^(?>.*?\.[ \t]*+[\w"'-]){250}""": _TOO_DEEP,
    r"(?a)\b\w{1000}": "This is too long for a key or a number.",
}
# What closes a value that was cut off, by tomllib's complaint. Any other value is a list.
_CLOSERS: Final = {"Unterminated": '"""', "'" * 3: "'" * 3, "inline table": "}"}
_MOST_OPEN: Final = 3  # as for a list within two inline tables


def fold(key: str) -> str:
    """The same for all spellings of a key: any case, and `-`, `_` or a space between words."""
    return ".".join(re.sub(r"[\s_-]+", "-", part.strip().lower()) for part in key.split("."))


def parse(text: str) -> Json:
    """Raises TOMLDecodeError or, past a limit, a GamenightError that begins with the line."""
    for pattern, complaint in _TOO_COSTLY.items():
        if found := re.search(pattern, text):
            line = text.count("\n", 0, found.start()) + 1
            raise GamenightError(f"line {line}: {complaint}")
    with suppress(RecursionError):
        if not _is_too_deep(written := tomllib.loads(text)):
            return written
    raise GamenightError(f"line {_first_line(text, _is_too_deep)}: {_TOO_DEEP}")


def line_of(text: str, key: str) -> int | None:
    """The line of a dotted key in valid TOML, or else of as much of the key as is there.

    A list's entries and a long string's rows are keys too, from 0.
    """
    parts = _parts_found(tomllib.loads(text), key := fold(key))
    return _first_line(text, lambda it: _parts_found(it, key) == parts) if parts else None


def _first_line(text: str, is_reached: Callable[[Json], bool]) -> int:
    lines = text.split("\n")

    def is_within(count: int) -> bool:
        start = "\n".join([*lines[:count], ""])
        for _ in range(_MOST_OPEN + 1):
            try:
                return is_reached(tomllib.loads(start))
            except tomllib.TOMLDecodeError as error:
                start += next((it for words, it in _CLOSERS.items() if words in str(error)), "]")
            except RecursionError:
                break
        return True

    return bisect_left(range(len(lines)), True, key=is_within)


def _parts_found(value: object, key: str) -> int:
    if isinstance(value, dict):
        entries = [(fold(name), it) for name, it in value.items()]
        inner = [(it, key[len(name) :]) for name, it in entries if f"{key}.".startswith(f"{name}.")]
        return max((1 + _parts_found(it, rest[1:]) for it, rest in inner), default=0)
    if isinstance(value, str):
        value = [row for row in value.split("\n") if row.strip()]
    place, _, rest = key.partition(".")
    if isinstance(value, list) and place.isdecimal() and int(place) < len(value):
        return 1 + _parts_found(value[int(place)], rest)
    return 0


def _is_too_deep(value: object, room: int = _DEEPEST) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room < 0 or any(_is_too_deep(it, room - 1) for it in inner)
