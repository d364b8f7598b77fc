"""`gamenight join`: a bot of this process plays a seat at a server's table."""

from gamenight.adapters.remote.connection import Connection
from gamenight.adapters.remote.seat import RemoteSeat, game_at
from gamenight.cli.players import imported_bot, seat_names
from gamenight.cli.screen import Screen, complain
from gamenight.core.errors import require
from gamenight.core.players.bot_spec import BotSpec, is_class_path


def join(link: str, bot: str, name: str | None) -> int:
    """Returns the exit status."""
    path, *more = seat_names(bot)
    require(
        is_class_path(path) and not more,
        "Name one bot of your own as module:Class. The server's bots are seated in its lobby.",
    )
    kind = imported_bot(path)  # first, so that a slip takes no seat
    connection = Connection(link, kind.__name__ if name is None else name)
    complain(f"The bot has a seat. To go back to it, join {connection.seat_link}")
    try:
        outcome = RemoteSeat(connection, game_at(connection), BotSpec(path, kind), complain).play()
    except KeyboardInterrupt:
        return 130
    Screen().say(outcome["sentence"])
    return 0
