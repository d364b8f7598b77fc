"""Tables with the same game, options and house rules share one `Game`."""

from functools import lru_cache

from gamenight.core.definition.game import Game
from gamenight.core.records.record import Record


@lru_cache(64, typed=True)
def shared(game: Game) -> Game:
    """An equal game, whose tables are already computed and in the processor's cache."""
    return game


def read_record(data: object) -> Record:
    """Reads a record, and gives it the shared game."""
    record = Record.from_json(data)
    record.game = shared(record.game)
    return record
