"""`gamenight games`: what can be played, and how it can be set up."""

import textwrap

from gamenight.cli.screen import Screen
from gamenight.cli.setup import player_counts
from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.core.definition.options import Number, Option
from gamenight.core.registry import bots_for


def show_games() -> None:
    screen = Screen()
    for game in registry.playable():
        _show(screen, game)
    screen.say("To play: gamenight play GAME --seats human,BOT [-o key=value]")


def _show(screen: Screen, game: Game) -> None:
    options = {option.name: _describe(option) for option in game.offered_options}
    bots = {
        name: bot.blurb + (" (default)" if name == game.default_bot else "")
        for name, bot in bots_for(game).items()
    }
    column = max(map(len, [*options, *bots])) + 2
    screen.say(f"{game.name}: {game.title}, {player_counts(type(game))}", "bold")
    _hang(screen, "  ", game.blurb)
    for heading, entries in (("Options", options), ("Bots", bots)):
        screen.say(f"  {heading}")
        for name, about in entries.items():
            _hang(screen, f"    {name:<{column}}", about)
    screen.say()


def _describe(option: Option) -> str:
    takes = f"{option.least} to {option.most}" if isinstance(option, Number) else option.valid()
    default = "" if option.default is None else f" (default {str(option.default).lower()})"
    return f"{option.about}: {takes}{default}."


def _hang(screen: Screen, lead: str, text: str) -> None:
    lines = textwrap.wrap(text, max(20, screen.width - 1 - len(lead)))
    screen.draw((lead + f"\n{' ' * len(lead)}".join(lines)).rstrip())
