"""The next table for the same people."""

from gamenight.core.match import Match
from gamenight.core.players.seats import afresh, check_served_players
from gamenight.server import keys
from gamenight.server.refusals import Refusal
from gamenight.server.seats import stand_ins
from gamenight.server.table_registry import TableRegistry
from gamenight.server.tables.table import Table


def open_rematch(tables: TableRegistry, table: Table, token: str | None) -> str:
    """The rematch's id, made at the first request. Whoever asks takes their seat back there."""
    with table.held() as live:
        match, seating = live.match, live.seating
        if not match.state.is_terminal():
            raise Refusal(409, "A rematch can begin once this game is over.")
        if seating.rematch is None or not tables.store.has(seating.rematch):
            check_served_players(match.game, match.seats)
            following, next_seating = tables.table(keys.fresh()), seating.for_rematch()
            if (seat := seating.seat_of(token)) is not None:
                next_seating.recall(seat)
            fixed = [seating.temperaments.get(str(it)) for it in range(match.game.players)]
            seats = afresh(match.seats, match.state)
            with table.changing():
                tables.add(following, Match(match.game, seats, temperaments=fixed), next_seating)
                seating.rematch = following.id
        following = tables.table(seating.rematch)
        with following.held() as joined:
            if token and (seat := joined.seating.find(token)) is not None:
                stand_ins.take_back(following, seat)
        return seating.rematch
