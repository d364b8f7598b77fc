"""Tables with the same game, options and house rules play from one box."""

from functools import lru_cache

from gamenight.core.game import Game


@lru_cache(64, typed=True)
def shared(game: Game) -> Game:
    """An equal game, whose tables are already computed and in the processor's cache."""
    return game
