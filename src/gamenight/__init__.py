"""Board games with every rule enforced. The names below are the public API; see docs/python.md."""

from gamenight.core import state as _state
from gamenight.core.bot import Bot
from gamenight.core.errors import GamenightError, IllegalAction
from gamenight.core.game import Game
from gamenight.core.match import Match
from gamenight.core.outcome import Outcome
from gamenight.core.recipe import make_bot
from gamenight.core.registry import load
from gamenight.core.seats import Seat
from gamenight.core.state import CHANCE, TERMINAL, Perspective, State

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
    "Match",
    "Outcome",
    "Perspective",
    "Seat",
    "State",
    "compiled",
    "load",
    "make_bot",
]
