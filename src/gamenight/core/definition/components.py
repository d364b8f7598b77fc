"""House rules: a game's default components, with what a user changed laid over them."""

import tomllib
from collections.abc import Mapping
from copy import deepcopy
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from gamenight.core.errors import GamenightError, did_you_mean, listed, quote
from gamenight.core.jsontypes import Json

_DEFAULTS: Final = "components.toml"


class RuleFault(GamenightError):
    """A mistake in house rules. Make one with `fault`."""

    keys: tuple[str, ...]


class Unfinished(RuleFault):
    """Each component is sound, but together they do not make a game yet."""


class RuleWarning(UserWarning):
    """House rules that can be played, but may not do what was meant."""


class Doubt(NamedTuple):
    """A warning about rules that pass the checks. If `endless`, the game may be unable to end."""

    message: str
    keys: tuple[str, ...]
    endless: bool = False


def fault(message: str, *keys: str) -> RuleFault:
    """`keys` are the dotted keys at fault. A list's entry or a drawing's row counts from 0."""
    error = RuleFault(message)
    error.keys = keys
    return error


def demand(condition: object, complaint: str, *keys: str) -> None:
    if not condition:
        raise fault(complaint, *keys)


def demand_finished(condition: object, complaint: str, *keys: str) -> None:
    """As `demand`, for the checks that follow all those of a single component's form."""
    if not condition:
        error = Unfinished(complaint)
        error.keys = keys
        raise error


@cache
def default_text(folder: Path) -> str:
    path = folder / _DEFAULTS
    return path.read_text(encoding="utf-8") if path.exists() else ""


@lru_cache(64)
def parsed(text: str) -> Json:
    """The result is cached, so callers must not change it."""
    return tomllib.loads(text)


def examples(folder: Path) -> dict[str, str]:
    """The files that come with a game, by name. The first line of each says what it does."""
    paths = sorted((folder / "examples").glob("*.toml"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def summary(example: str) -> str:
    return example.partition("\n")[0].lstrip("# ")


def merge(base: Json, changes: Mapping[str, object]) -> Json:
    """The components in full. Tables merge key by key; anything else is replaced whole."""
    return _merge(base, base, changes, "")


def _merge(whole: Json, base: Json, changes: Mapping[Any, object], within: str) -> Json:
    for key in changes:
        if key not in base:
            raise _no_such_key(whole, base, str(key), within)
    merged: Json = {}
    for key, usual in base.items():
        value: Any = changes.get(key, usual)
        if isinstance(usual, dict) and isinstance(value, Mapping):
            merged[key] = _merge(whole, usual, value, f"{within}{key}.")
        else:
            merged[key] = value if type(value) is int else deepcopy(value)
    return merged


def _no_such_key(whole: Json, base: Json, key: str, within: str) -> RuleFault:
    tables = [it.rpartition(".")[0] for it in flat(whole) if it.rpartition(".")[2] == key]
    if "" in tables:
        # In TOML, a line added at the end of a file falls into the last table.
        fix = f" Move {key} to the top, above the first [heading]."
    elif tables:
        fix = f" Put {key} under {' or '.join(f'[{table}]' for table in tables)}."
    elif base:
        near = did_you_mean(key, base).replace(" '", f" '{within}")
        fix = f"{near} Choose from: {listed(base)}."
    else:
        fix = " This game has none."
    return fault(f"There is no house rule {quote(within + key)}.{fix}", within + key)


def flat(rules: Mapping[str, Any], within: str = "") -> Json:
    """Each value that is not a table, by its dotted key."""
    found: Json = {}
    for key, value in rules.items():
        if isinstance(value, Mapping):
            found.update(flat(value, f"{within}{key}."))
        else:
            found[f"{within}{key}"] = value
    return found


def differences(defaults: Json, rules: Mapping[str, Any]) -> list[Json]:
    """What differs from the defaults: `{key, value, usual}` for each.

    Under a heading that the defaults lack, each entry is one whole addition, with no `usual`.
    """
    usual = flat(defaults)
    values: Json = {}
    for heading, table in rules.items():
        if heading not in defaults and isinstance(table, Mapping):
            values |= {f"{heading}.{name}": it for name, it in table.items()}
        else:
            values |= flat({heading: table})
    return [
        {"key": key, "value": value, "usual": usual.get(key)}
        for key, value in values.items()
        if value != usual.get(key)
    ]
