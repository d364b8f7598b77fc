"""Finds games, and the bots that play any game, through entry points."""

from __future__ import annotations

import traceback
import warnings
from collections.abc import Iterator, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from gamenight.core.definition.bot import Bot, Searcher
from gamenight.core.definition.components import RuleWarning
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError, look_up, quote
from gamenight.core.house_rules import rule_file


@cache
def installed(group: str) -> dict[str, Any]:
    """A group's entry points by name, not yet imported."""
    from importlib.metadata import entry_points  # slow to import, and `--help` needs no game

    points = entry_points(group=group)
    return {name: points[name] for name in sorted(points.names)}


def game_names() -> list[str]:
    return list(installed("gamenight.games"))


def game_class(name: str) -> type[Game]:
    point = look_up("game", name, installed("gamenight.games"))
    try:
        found = point.load()
    except Exception as error:
        raise _broken(name, error) from error
    if not (isinstance(found, type) and issubclass(found, Game) and found.name == name):
        raise GamenightError(
            f"{point.value} is installed as {name!r}, but is no game of that name."
        )
    return found


def playable() -> Iterator[Game]:
    """Every game, with its defaults. One from a broken package must not take the rest with it."""
    for name in game_names():
        try:
            game = load(name)
        except Exception as error:
            told = error if isinstance(error, GamenightError) else _broken(name, error)
            warnings.warn(str(told), RuntimeWarning, stacklevel=1)
        else:
            yield game


def _broken(name: str, error: Exception) -> GamenightError:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if place.filename.startswith("<") else f" ({place.filename}, line {place.lineno})"
    return GamenightError(
        f"The game {name!r} is installed, but fails with {type(error).__name__}: {error}{where}."
        " Mend its package, or uninstall it."
    )


def general_bots() -> dict[str, type[Bot]]:
    return {name: point.load() for name, point in installed("gamenight.bots").items()}


def bots_for(game: Game) -> dict[str, type[Bot]]:
    """A search that knows no game is offered only where a game has no bots of its own."""
    own, general = game.bots(), general_bots()
    plain = {name: kind for name, kind in general.items() if not issubclass(kind, Searcher)}
    return {**plain, **(own or general)}


def bot_class(game: Game, name: str) -> type[Bot]:
    return look_up(f"{game.title} bot", name, bots_for(game))


def load(name: str, /, rules: object = None, **options: object) -> Game:
    """A game by name.

    Args:
        rules: House rules, as the path of a TOML file or a mapping of the same shape.
        **options: The game's options. Every game has `players` and `max_turns`. Reaching
            `max_turns` ends it with no winner and the reason `turn limit`.
    """
    kind = game_class(name)
    if isinstance(rules, str | PathLike):
        return rule_file.load(kind, options, Path(rules))
    if rules is not None and not isinstance(rules, Mapping):
        raise GamenightError(f"rules is a file's path or a mapping, not {quote(rules)}.")
    game = kind(options, rules or {})
    rule_file.check_mapping(game, rules or {})
    # Only a warning: a program may build an endless game on purpose, and must keep working.
    for doubt in game.rule_doubts() if rules and "max_turns" not in options else []:
        if doubt.endless:
            warnings.warn(doubt.message, RuleWarning, stacklevel=2)
    return game
