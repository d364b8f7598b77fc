"""What `--seats` names. Only here is a bot imported, and only by a name that somebody typed."""

import re
import sys
from contextlib import redirect_stdout
from importlib import import_module
from inspect import signature
from pathlib import Path

from gamenight.core.definition.bot import Bot
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError, quote
from gamenight.core.players.bot_spec import BotSpec, bot_spec, is_class_path, plain_name
from gamenight.core.players.seats import HUMAN
from gamenight.core.registry import bots_for


def seat_names(seats: str) -> list[str]:
    """Case matters only in a class's path. A file's name is a likely slip for one."""
    names = [name.strip() for name in seats.split(",")]
    for name in names:
        if re.search(r"\.py(:|$)|[/\\]", name) or re.fullmatch(r"[\w.]+\.\w+", name):
            raise GamenightError(
                f"Cannot use the bot {quote(name)}. Name your own as module:Class, such as"
                " mybot:Gambler for the class Gambler in this folder's mybot.py."
            )
    return [name if is_class_path(name) else name.lower() for name in names]


def typed_bot(game: Game, name: str) -> BotSpec:
    """For a name from the command line, and never for one from a file or a request."""
    return BotSpec(name, imported_bot(name)) if is_own(game, name) else bot_spec(game, name)


def is_own(game: Game, name: str) -> bool:
    return is_class_path(name) and plain_name(name) not in (HUMAN, *bots_for(game))


def imported_bot(name: str) -> type[Bot]:
    path, _, attribute = name.partition(":")
    lead = f"Cannot use the bot {quote(name)}."
    # Last, so that no file here takes the place of a module that the program needs.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not spoil --json
            module = import_module(path)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{path}.".startswith(f"{error.name}."):
            raise GamenightError(
                f"{lead} There is no module {quote(path)}, installed or in this folder."
            ) from None
        raise GamenightError(
            f"{lead} Importing {path} failed with {type(error).__name__}: {error}"
        ) from None
    kind = getattr(module, attribute, None)
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise GamenightError(
            f"{lead} {path} has no subclass of gamenight.Bot called {quote(attribute)}."
        )
    if kind.choose is Bot.choose:
        raise GamenightError(f"{lead} It needs a method choose(self, perspective).")
    if "__init__" in vars(kind):
        try:
            signature(kind.__init__).bind(None, None)
        except TypeError:
            raise GamenightError(f"{lead} It is made as {attribute}(rng).") from None
    return kind
