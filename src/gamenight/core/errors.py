"""Errors for bad input, and the wording that they share."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Final, TypeVar

T = TypeVar("T")
_LONGEST_QUOTE: Final = 40
_LONGEST_LIST: Final = 30
_CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class GamenightError(ValueError):
    """Bad input, which has changed nothing.

    It is a `ValueError`. The message names the cause and what would be valid, and is fit to show.
    """


class IllegalAction(GamenightError):
    """The `GamenightError` for an action, or an undo, that is not legal now."""


def require(condition: object, complaint: str) -> None:
    """Raise `GamenightError` with the complaint, unless the condition holds."""
    if not condition:
        raise GamenightError(complaint)


def quote(value: object) -> str:
    """Somebody's input, short and free of control characters."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def without_controls(line: str) -> str:
    """Puts ? for each character that could drive a terminal, end the line or reverse it."""
    return _CONTROL.sub("?", line)


def listed(names: Iterable[str], most: int = _LONGEST_LIST) -> str:
    shown = list(names)
    more = len(shown) - most
    return ", ".join(shown[:most]) + (f" and {more} more" if more > 0 else "")


def did_you_mean(word: object, valid: Iterable[str]) -> str:
    """A sentence that offers the nearest valid word, or nothing if none is near."""
    near = get_close_matches(str(word)[:_LONGEST_QUOTE].lower(), list(valid), n=1)
    return f" Did you mean {near[0]!r}?" if near else ""


def unknown(what: str, word: object, valid: Iterable[str]) -> GamenightError:
    names = list(valid)
    if not names:
        return GamenightError(f"There is no {what} {quote(word)}, nor any other in this game.")
    return GamenightError(
        f"There is no {what} {quote(word)}.{did_you_mean(word, names)}"
        f" Choose from: {listed(names)}."
    )


def look_up(what: str, word: str, valid: Mapping[str, T]) -> T:
    if word not in valid:
        raise unknown(what, word, valid)
    return valid[word]
