"""Importing this registers every game with OpenSpiel, as `gamenight_NAME`. See docs/ai.md."""

from gamenight.core import registry
from gamenight.core.extras import require_extra

# ruff: noqa: E402
require_extra("openspiel", "The OpenSpiel adapter", "pyspiel")

from gamenight.adapters.openspiel.game import register

for _name in registry.game_names():
    register(registry.game_class(_name))

__all__: list[str] = []
