"""From the flags that `play` and `simulate` share to a game."""

from collections.abc import Sequence
from pathlib import Path

from gamenight.core.definition.game import Game
from gamenight.core.definition.options import player_option
from gamenight.core.errors import GamenightError, listed, quote
from gamenight.core.house_rules import rule_file
from gamenight.core.players.seats import HUMAN


def player_counts(game_class: type[Game]) -> str:
    option = player_option(game_class.offered_options)
    span = f"{option.least} to {option.most}" if option.least < option.most else option.most
    return f"{span} player" + ("s" if option.most > 1 else "")


def new_game(
    game_class: type[Game],
    players: Sequence[str] | None,
    pairs: Sequence[str],
    rules: Path | None,
    first: str = HUMAN,
) -> Game:
    """`first` is who sits first in an example of --seats."""
    options = dict(_option(game_class, pair) for pair in pairs)
    if players is not None:
        _check_count(game_class, len(players), options.get("players"), first)
        options["players"] = str(len(players))
    return game_class(options, {}) if rules is None else rule_file.load(game_class, options, rules)


def _option(game_class: type[Game], pair: str) -> tuple[str, str]:
    key, equals, value = pair.partition("=")
    if not equals:
        names = listed(option.name for option in game_class.offered_options)
        raise GamenightError(f"-o takes key=value, not {quote(pair)}. The keys are: {names}.")
    return key.strip(), value.strip()


def _check_count(game_class: type[Game], count: int, asked: str | None, first: str) -> None:
    option = player_option(game_class.offered_options)
    if not option.least <= count <= option.most:
        example = ",".join([first] + [game_class.default_bot] * (option.least - 1))
        raise GamenightError(
            f"{game_class.title} takes {player_counts(game_class)}, but --seats lists {count}."
            f" Give one word per seat, such as --seats {example}."
        )
    if asked is not None and option.check(asked) != count:
        raise GamenightError(
            f"--seats lists {count} players, but -o says players={asked}."
            " Leave out -o players: the seats set it."
        )
