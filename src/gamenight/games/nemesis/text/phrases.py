"""Words that are the same in every game."""

from collections import Counter
from collections.abc import Iterable
from textwrap import wrap
from typing import Final

from gamenight.core.engine.narrator import joined
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids

WIDTH: Final = 79
PLACES: Final = {"earth": "Earth", "mars": "Mars", "venus": "Venus", "space": "deep space"}
FATES: Final = {
    "fire": "the fire spread out of control",
    "malfunction": "too many of its systems failed",
    "self-destruct": "the self-destruct ran out",
    "engines": "too few engines worked for the jump",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "AEIOUaeiou" else f"a {noun}"


def spelt(count: int) -> str:
    words = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
    return dict(enumerate(words, 2)).get(count, str(count))


def counted_by_kind(subjects: Iterable[str]) -> str:
    """Such as "the Queen and two Adults". Any that comes twice begins with an article."""
    counts = Counter(subjects).items()
    named = [it if n == 1 else f"{spelt(n)} {it.partition(' ')[2]}s" for it, n in counts]
    return joined(named).replace("Larvas", "Larvae")


def injuries(count: int) -> str:
    return "1 injury" if count == 1 else f"{count} injuries"


def tally(words: Iterable[str]) -> list[str]:
    """Each word once, with its count if it came more often."""
    found = list(words)
    return [
        it if found.count(it) == 1 else f"{it} ×{found.count(it)}" for it in dict.fromkeys(found)
    ]


def hang(lead: str, text: str) -> list[str]:
    """Wrapped to the picture's width, with later lines under the start of the text."""
    indent = " " * len(lead)
    lines = wrap(text, WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False)
    return lines or [lead.rstrip()]


def tidy(text: str) -> str:
    """Mends what filling in blanks leaves. A player's name keeps its own spelling."""
    text = text.replace("door of the corridor ", "door ").replace(". the ", ". The ")
    text = text.replace("! the ", "! The ")
    return f"T{text[1:]}" if text.startswith("the ") else text


def coordinates(slug: str) -> str:
    places = zip(ids.DESTINATIONS, slug.split("-"), strict=True)
    return ", ".join(f"{letter} {PLACES[place]}" for letter, place in places)


def objectives(character: Json) -> list[str]:
    """Those that still count, as far as the viewer knows them."""
    return [character["kept"]] if character.get("kept") else character.get("objectives", [])
