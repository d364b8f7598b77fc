"""Finding Nemo: a race through broken sewer pipes to the ocean."""

from gamenight.games.nemo.game import Nemo

__all__ = ["Nemo"]
