"""From `--vary KEY=A,B,C` to a rule set for each value."""

import re
import tomllib
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Final
from warnings import warn

from gamenight.core.definition import components
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError, quote, require
from gamenight.core.house_rules import rule_file, toml_lines
from gamenight.core.jsontypes import Json
from gamenight.lab.job import RuleSet

MOST_VALUES: Final = 12
_VALUE: Final = re.compile(r"(?:\[[^\]]*\]|[^,])+")  # a comma within [ ] belongs to a list


def swept(
    vary: str, base: Game, given: Sequence[str], build: Callable[[list[str]], Game]
) -> tuple[str, list[RuleSet]]:
    """`given` are the -o pairs, and `build` makes the base game with some more of them."""
    key, _, listed = (part.strip() for part in vary.partition("="))
    values = [it.strip() for it in _VALUE.findall(listed)]
    require(
        key and 2 <= len(set(values)) == len(values) <= MOST_VALUES and vary.isprintable(),
        f"--vary takes KEY=A,B,C, with 2 to {MOST_VALUES} different values, not {quote(vary)}.",
    )
    require(key != "players", "--vary cannot change players, since --seats sets them.")
    options = dict(pair.replace(" ", "").partition("=")[::2] for pair in given)
    require(key not in options, f"{key} is given by both -o and --vary. Leave out the -o.")
    is_option = any(it.name == key for it in base.offered_options)
    rule_sets = []
    for value in values:
        try:
            if is_option:
                game = build([f"{key}={'' if value == 'none' else value.replace('+', ',')}"])
            else:
                game = _with_rule(base, key, value, "max_turns" in options)
            require(game.players == base.players, "That changes the number of players.")
        except GamenightError as error:
            raise GamenightError(f"--vary {quote(f'{key}={value}')}: {error}") from None
        rule_sets.append(RuleSet(f"{key}={value}", game, value))
    return key, rule_sets


def _with_rule(base: Game, key: str, value: str, may_be_endless: bool) -> Game:
    changes: Json = {}
    settings = {
        it["key"]: it["value"] for it in components.differences(base.default_rules(), base.rules)
    }
    for dotted, setting in [*deepcopy(settings).items(), (key, _parsed(value))]:
        *headings, last = dotted.split(".")
        table = changes
        for heading in headings:
            table = table.setdefault(heading, {})
            require(isinstance(table, dict), f"{heading} has no keys of its own.")
        table[last] = setting
    options = {k: it for k, it in base.options.items() if k != "max_turns" or may_be_endless}
    game, warnings = rule_file.settle(type(base), options, changes)
    for warning in warnings:
        warn(f"{key}={value}: {warning}", components.RuleWarning, stacklevel=1)
    return game


def _parsed(value: str) -> object:
    """A word needs no quotes."""
    try:
        return toml_lines.parse(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return value
