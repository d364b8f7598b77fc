"""Whether a step had anything to do with a secret. Most have not, and need no fresh deals."""

from typing import Final

from gamenight.games.nemesis.engine.fields import Field
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.views.view import Viewer

# Declaring one of these may show that the seat has a hidden piece, and yet move none.
_TELLING_VERBS: Final = frozenset(["play", "use", "craft", "intrude", "card", "item", "accept"])


def touched(before: GameState, after: GameState, action: int) -> bool:
    layout, decks = after.rules.layout, before.decks()
    if (
        after.rules.catalog.secrets  # a pack's effect may read one of these, and move none
        or _differ(before, after, layout.ship + layout.round)
        or any(_differ(*it, layout.secret_crew) for it in zip(before.crew, after.crew, strict=True))
        or any(_differ(decks[name], it, layout.decks[name]) for name, it in after.decks().items())
        or before.variables != after.variables
        or before.contamination != after.contamination  # the new card has a hidden one's name
    ):
        return True
    is_telling = any(after.notation.verb[it] in _TELLING_VERBS for it in (*before.declared, action))
    return is_telling and not Viewer(after, None).misses_declaration()


def _differ(before: object, after: object, fields: list[Field]) -> bool:
    """In a secret, or in who has seen one."""
    names = [it.name for it in fields if not it.public or it.name.endswith("_seen")]
    return any(getattr(before, it) != getattr(after, it) for it in names)
