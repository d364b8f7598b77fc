"""What a game in another package is written with. See docs/designers/new-game.md."""

from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import Narrator
from gamenight.core.errors import require
from gamenight.kit.game import SimpleGame
from gamenight.kit.state import SimpleState

__all__ = ["Event", "Narrator", "SimpleGame", "SimpleState", "require"]
