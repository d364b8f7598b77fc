"""Readers for the values on a card. Each takes a value and its dotted key, or raises a fault."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, Final

from gamenight.core.definition.components import RuleFault, demand, fault
from gamenight.core.errors import did_you_mean, listed, quote, without_controls
from gamenight.core.house_rules.toml_lines import fold
from gamenight.core.jsontypes import Json

Reader = Callable[[Any, str], Any]

MOST_VALUES: Final = 100
LONGEST_NAME: Final = 30
_NAME: Final = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_WHOLE: Final = re.compile(r"[+-]?[0-9]{1,9}")
_PROSE: Final = ("title", "text")


def tidied(written: object, key: str) -> Any:
    """A table as it is stored: one spelling for each key, word and number."""
    return _tidied(written, key, iter(range(MOST_VALUES)))


def _tidied(value: object, key: str, quota: Iterator[int]) -> Any:
    if next(quota, None) is None:
        table = ".".join(key.split(".")[:2])
        raise fault(f"{table} has more than {MOST_VALUES} values. Make it simpler.", table)
    if isinstance(value, Mapping):
        return {name: _tidied(it, f"{key}.{name}", quota) for name, it in folded(value, key)}
    if isinstance(value, list | tuple):
        return [_tidied(it, f"{key}.{at}", quota) for at, it in enumerate(value)]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, str | int):
        raise wrong(value, key, "Make it a word in quotes, a whole number, true or false.")
    if key.rpartition(".")[2] in _PROSE:
        return " ".join(str(value).split())
    if not isinstance(value, str):
        return value
    if _WHOLE.fullmatch(value.strip()):
        return int(value)
    return {"true": True, "false": False}.get(word := fold(value), word)


def folded(table: Mapping[Any, object], key: str) -> Iterator[tuple[str, object]]:
    """Its entries, whose keys are then fit to show in a message."""
    seen = set()
    for written, value in table.items():
        name = name_of(fold(str(written)), key)
        demand(
            name not in seen,
            f"{key}.{name} is there twice, spelt in two ways. Keep one.",
            f"{key}.{name}",
        )
        seen.add(name)
        yield name, value


def name_of(word: str, within: str) -> str:
    demand(
        len(word) <= LONGEST_NAME and _NAME.fullmatch(word),
        f"{quote(word)} cannot be a name in {within}. Begin with a letter, and use up to"
        f" {LONGEST_NAME} of a to z, digits and hyphens.",
        f"{within}.{word}",
    )
    return word


def wrong(value: object, key: str, fix: str) -> RuleFault:
    return fault(f"{key} is {quote(value)}. {fix}", key)


def choices(word: object, valid: Collection[str]) -> str:
    """The end of a message about a word that is not one of these."""
    return f"{did_you_mean(word, valid)} Choose from: {listed(valid, 60)}.".lstrip()


def number(least: int, most: int) -> Reader:
    def read(value: Any, key: str) -> int:
        if type(value) is not int or not least <= value <= most:
            raise wrong(value, key, f"Make it a whole number from {least} to {most}.")
        return value

    return read


def flag(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        raise wrong(value, key, "Make it true or false.")
    return value


def one_of(meanings: Mapping[str, object] | Collection[str]) -> Reader:
    """A word, which stands for its meaning if it has one."""

    def read(value: Any, key: str) -> object:
        if not isinstance(value, str) or value not in meanings:
            raise wrong(value, key, choices(value, meanings))
        return meanings[value] if isinstance(meanings, Mapping) else value

    return read


def several(each: Reader, least: int = 1, most: int = MOST_VALUES) -> Reader:
    """A list. One entry needs no brackets."""

    def read(value: Any, key: str) -> tuple[Any, ...]:
        entries = enumerate(value) if isinstance(value, list) else ()
        places = [(it, f"{key}.{at}") for at, it in entries]
        places += [(value, key)] * (not isinstance(value, list))
        fix = f"{least} or more" if len(places) < least else f"{most} or fewer"
        demand(least <= len(places) <= most, f"{key} has {len(places)}. Give it {fix}.", key)
        return tuple(each(*it) for it in places)

    return read


def prose(longest: int) -> Reader:
    def read(value: Any, key: str) -> str:
        if not isinstance(value, str) or not value:
            raise wrong(value, key, "Make it some words, in quotes.")
        demand(
            len(value) <= longest,
            f"{key} has {len(value)} characters. Shorten it to {longest}.",
            key,
        )
        demand(
            without_controls(value) == value, f"{key} has a control character. Take it out.", key
        )
        return value

    return read


def fields(
    table: Any, key: str, readers: Mapping[str, Reader], needed: Collection[str] = ()
) -> Json:
    """Each entry of a table as its reader has it, under its name in Python."""
    if not isinstance(table, dict):
        raise wrong(table, key, f"Make it a table, with keys from: {listed(readers)}.")
    for name in table:
        if name not in readers:
            raise fault(f"{key} has no key {name!r}. {choices(name, readers)}", f"{key}.{name}")
    for name in needed:
        demand(name in table, f"{key} lacks its {name}. Add {name} = and a value.", key)
    return {
        name.replace("-", "_"): readers[name](value, f"{key}.{name}")
        for name, value in table.items()
    }
