"""A game's options as OpenSpiel's parameters, which must survive being written in one string."""

from pathlib import Path
from urllib.parse import quote, unquote

from gamenight.core import registry
from gamenight.core.game import Game
from gamenight.core.jsontypes import Json
from gamenight.core.options import Distinct

RULES = "rules"
# In the string, a comma would end the parameter.
_AND = "+"


def defaults(box: type[Game]) -> Json:
    return {it.name: _plain(it.default) for it in box.offered_options} | {RULES: ""}


def load(box: type[Game], parameters: Json) -> tuple[Game, Json]:
    """The game, and its parameters as it settled them."""
    # OpenSpiel fills in every default. Left in, those would clash with the options that were given.
    usual = defaults(box)
    given = {name: value for name, value in parameters.items() if value != usual.get(name)}
    path = given.pop(RULES, "")
    if not Path(path).exists():
        path = unquote(path)
    for option in box.offered_options:
        if isinstance(option, Distinct) and option.name in given:
            given[option.name] = given[option.name].replace(_AND, ",")
    game = registry.load(box.name, path or None, **given)
    settled = {name: _plain(value) for name, value in game.options.items()}
    return game, settled | {RULES: quote(path, safe="/\\: ")}


def _plain(value: object) -> object:
    if isinstance(value, list):
        return _AND.join(value)
    return "" if value is None else value
