"""A game's options: what may be set, and to what."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any

from gamenight.core.engine.narrator import joined
from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.core.jsontypes import Json


class Option:
    """Any value may be given as text, as a command line gives it."""

    def __init__(self, name: str, about: str, default: object) -> None:
        self.name = name
        self.about = about
        self.default = default

    def check(self, value: Any) -> object:
        """The value as it is kept, or GamenightError."""
        raise NotImplementedError

    def valid(self) -> str:
        """What it takes, in words."""
        raise NotImplementedError

    def to_json(self) -> Json:
        return {"name": self.name, "about": self.about, "default": self.default}

    def _refusal(self, value: object) -> GamenightError:
        return GamenightError(f"{self.name} must be {self.valid()}, not {quote(value)}.")


class Number(Option):
    def __init__(self, name: str, about: str, default: int, least: int, most: int) -> None:
        super().__init__(name, about, default)
        self.least = least
        self.most = most

    def check(self, value: Any) -> int:
        try:
            number = int(value) if isinstance(value, str) else index(value)
        except (TypeError, ValueError):
            raise self._refusal(value) from None
        if isinstance(value, bool) or not self.least <= number <= self.most:
            raise self._refusal(value)
        return number

    def valid(self) -> str:
        if self.least == self.most:
            return str(self.least)
        return f"a whole number from {self.least} to {self.most}"

    def to_json(self) -> Json:
        return super().to_json() | {"least": self.least, "most": self.most}


class Choice(Option):
    """One of a few words, or true or false. The first is the default."""

    def __init__(self, name: str, about: str, choices: Sequence[object]) -> None:
        super().__init__(name, about, choices[0])
        self.choices = {str(choice).lower(): choice for choice in choices}

    def check(self, value: Any) -> object:
        if str(value).lower() not in self.choices:
            raise self._refusal(value)
        return self.choices[str(value).lower()]

    def valid(self) -> str:
        return joined(list(self.choices), "or")

    def to_json(self) -> Json:
        return super().to_json() | {"choices": list(self.choices.values())}


class Distinct(Option):
    """A list of different words, or None. As text, they are separated by commas."""

    def __init__(self, name: str, about: str, words: Sequence[str]) -> None:
        super().__init__(name, about, None)
        self.words = list(words)

    def check(self, value: Any) -> list[str] | None:
        if value is None:
            return None
        given = value.split(",") if isinstance(value, str) else value
        if not isinstance(given, list | tuple):
            raise self._refusal(value)
        words = [str(word).strip().lower() for word in given if word != ""]
        if len(set(words) & set(self.words)) != len(words):
            raise self._refusal(value)
        return words

    def valid(self) -> str:
        return f"a list, without repeats, from {', '.join(self.words)}"

    def to_json(self) -> Json:
        return super().to_json() | {"words": self.words}


def players(least: int, most: int, default: int | None = None) -> Number:
    return Number("players", "How many play", default or least, least, most)


def player_option(offered: Sequence[Option]) -> Number:
    return next(it for it in offered if isinstance(it, Number) and it.name == "players")


def max_turns(default: int) -> Number:
    return Number("max_turns", "Stop with no winner after this many turns", default, 1, 10_000_000)


def settle(offered: Sequence[Option], given: Mapping[str, object]) -> Json:
    """Every option's value: checked where it was given, else the default."""
    names = [option.name for option in offered]
    for name in given:
        if name not in names:
            raise unknown("option", name, names)
    return {option.name: option.check(given.get(option.name, option.default)) for option in offered}
