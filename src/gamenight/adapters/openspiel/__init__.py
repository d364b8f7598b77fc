"""Importing this registers every game with OpenSpiel, as `gamenight_NAME`."""

from gamenight.core import registry
from gamenight.core.extras import require_extra

# ruff: noqa: E402
require_extra("openspiel", "The OpenSpiel adapter", "pyspiel")

from gamenight.adapters.openspiel.game import register

for _game in registry.playable():
    register(type(_game))

__all__: list[str] = []
