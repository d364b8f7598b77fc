"""A game's options: what may be set, and to what."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any

from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.core.jsontypes import Json


class Option:
    """A whole number within a range. It may be given as text, as a command line does."""

    def __init__(self, name: str, about: str, default: int, least: int, most: int) -> None:
        self.name = name
        self.about = about
        self.default = default
        self.least = least
        self.most = most

    def check(self, value: Any) -> int:
        try:
            number = int(value) if isinstance(value, str) else index(value)
        except (TypeError, ValueError):
            number = self.least - 1
        if isinstance(value, bool) or not self.least <= number <= self.most:
            raise GamenightError(
                f"{self.name} must be a whole number from {self.least} to {self.most},"
                f" not {quote(value)}."
            )
        return number

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "about": self.about,
            "default": self.default,
            "least": self.least,
            "most": self.most,
        }


def players(least: int, most: int) -> Option:
    return Option("players", "How many play", least, least, most)


def max_turns(default: int) -> Option:
    return Option("max_turns", "Stop with no winner after this many turns", default, 1, 10_000_000)


def settle(offered: Sequence[Option], given: Mapping[str, object]) -> Json:
    """Every option's value: checked where it was given, else the default."""
    names = [option.name for option in offered]
    for name in given:
        if name not in names:
            raise unknown("option", name, names)
    return {option.name: option.check(given.get(option.name, option.default)) for option in offered}
