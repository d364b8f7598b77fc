"""Board games with every rule enforced. The names below are the public API."""

from gamenight.core.definition.bot import Bot
from gamenight.core.definition.game import Game
from gamenight.core.engine import state as _state
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.outcome import Outcome
from gamenight.core.engine.state import CHANCE, TERMINAL, Perspective, State
from gamenight.core.errors import GamenightError, IllegalAction
from gamenight.core.match import Match
from gamenight.core.players.bot_spec import make_bot
from gamenight.core.players.seats import Seat
from gamenight.core.registry import load

__version__ = "0.1.0"

compiled: bool = not _state.__file__.endswith(".py")
"""Whether the engine runs as a mypyc-compiled build."""

__all__ = [
    "CHANCE",
    "TERMINAL",
    "Bot",
    "Game",
    "GamenightError",
    "IllegalAction",
    "Line",
    "Match",
    "Outcome",
    "Perspective",
    "Say",
    "Seat",
    "State",
    "compiled",
    "load",
    "make_bot",
]
