"""Importing this registers every game with OpenSpiel, as `gamenight_NAME`. See docs/ai.md."""

from gamenight.core.extras import require_extra

require_extra("openspiel", "The OpenSpiel adapter", "pyspiel")

from gamenight.adapters.openspiel.game import register_all  # noqa: E402

register_all()

__all__: list[str] = []
