"""Players' names and other typed text: each must be readable, and leave its neighbours alone."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

from gamenight.core.errors import GamenightError, quote

LONGEST_NAME: Final = 24
# Direction controls and characters that draw nothing. Joiners stay: emoji and Persian need them.
_UNSEEN: Final = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff9-\ufffc\U0001d159]"
)


def is_plain(text: str) -> bool:
    # Control characters could drive a terminal, and a lone surrogate cannot be saved.
    return not any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text)


def visible(text: str) -> str:
    """The text without what could hide it or mirror the words around it. May be empty."""
    kept = _UNSEEN.sub("", text).strip()
    return kept if any(unicodedata.category(it)[0] != "M" for it in _appearance(kept)) else ""


def checked_name(name: str) -> str:
    """Empty if nothing of it can be seen."""
    if len(name.strip()) > LONGEST_NAME or not is_plain(name):
        raise GamenightError(
            f"A name has up to {LONGEST_NAME} printable characters; {quote(name)} does not fit."
        )
    return visible(name)


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name or, if it reads like one of the others, the first free one of `name 2` …"""
    taken = {_appearance(other) for other in others}
    free, number = name, 1
    while _appearance(free) in taken:
        number += 1
        free = f"{name[: LONGEST_NAME - len(f' {number}')].rstrip()} {number}"
    return free


class PersonsName(str):
    """It is written the same wherever it stands in a sentence."""

    __slots__ = ()


def within(name: str) -> str:
    """As it is written inside a sentence: a bot called "The Pilot" becomes "the Pilot"."""
    is_title = name.startswith("The ") and not isinstance(name, PersonsName)
    return f"t{name[1:]}" if is_title else name


def _appearance(text: str) -> str:
    """Without case, spacing, joiners and variation selectors, which tell nobody apart."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(
        letter
        for letter in folded
        if unicodedata.category(letter) not in ("Cf", "Zs")
        and "VARIATION SELECTOR" not in unicodedata.name(letter, "")
    )
