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
    """The tests that every game must pass. Subclass it under a name that begins with `Test`.

    Set `game` to the game's class. `house_rules` may list mappings to try as well as the defaults.
    """
