"""A game's options as OpenSpiel's parameters, which must survive being written in one string."""

import json
from pathlib import Path
from urllib.parse import quote, unquote

from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.core.definition.options import Distinct
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json

RULES = "rules"
# In the string, a comma would end the parameter.
_AND = "+"
# OpenSpiel copies and serialises a game as its string. So once a file is read, what it changed
# takes the place of its path, as percent-encoded JSON.
_INLINE = "json:"


def defaults(game_class: type[Game]) -> Json:
    return {it.name: _plain(it.default) for it in game_class.offered_options} | {RULES: ""}


def load(game_class: type[Game], parameters: Json) -> tuple[Game, Json]:
    """The game, and its parameters with every value filled in."""
    # OpenSpiel fills in every default. Left in, those would clash with the options that were given.
    usual = defaults(game_class)
    given = {name: value for name, value in parameters.items() if value != usual.get(name)}
    rules = _rules(given.pop(RULES, ""))
    for option in game_class.offered_options:
        if isinstance(option, Distinct) and option.name in given:
            given[option.name] = given[option.name].replace(_AND, ",")
    game = registry.load(game_class.name, rules, **given)
    settled = {name: _plain(value) for name, value in game.options.items()}
    changes = _changes(game.default_rules(), game.rules)
    inline = _INLINE + quote(json.dumps(changes, separators=(",", ":")))
    return game, settled | {RULES: inline if changes else ""}


def _rules(parameter: str) -> object:
    """The rules parameter, in a form that `gamenight.load` takes."""
    if not parameter.startswith(_INLINE):
        return (parameter if Path(parameter).exists() else unquote(parameter)) or None
    try:
        return json.loads(unquote(parameter.removeprefix(_INLINE)))
    except ValueError:
        raise GamenightError("The rules in this game's string are cut short or damaged.") from None


def _changes(usual: Json, rules: Json) -> Json:
    return {
        key: _changes(usual[key], value) if isinstance(usual.get(key), dict) else value
        for key, value in rules.items()
        if value != usual.get(key)
    }


def _plain(value: object) -> object:
    if isinstance(value, list):
        return _AND.join(value)
    return "" if value is None else value
