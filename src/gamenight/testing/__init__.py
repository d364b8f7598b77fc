"""The conformance suite: what gamenight relies on in any game. See docs/designers/new-game.md."""

from gamenight.core.extras import require_extra

# ruff: noqa: E402
require_extra("conformance", "The conformance suite", "pytest", "hypothesis")

import pytest

pytest.register_assert_rewrite(
    *[f"{__name__}.{name}" for name in ("bots", "matches", "observations", "secrets", "states")]
)

from gamenight.testing.bots import BotChecks
from gamenight.testing.matches import MatchChecks
from gamenight.testing.observations import ObservationChecks
from gamenight.testing.secrets import SecretChecks
from gamenight.testing.states import StateChecks

__all__ = ["Conformance"]


class Conformance(StateChecks, SecretChecks, MatchChecks, ObservationChecks, BotChecks):
    """Subclass it under a name that begins with `Test`, and set `game`."""
