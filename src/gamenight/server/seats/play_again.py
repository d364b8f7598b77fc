"""A new table from a finished game: played on from the middle, or from the same set-up."""

from dataclasses import replace

from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, Seat, afresh, check_served_players
from gamenight.core.review import starts
from gamenight.server.refusals import Refusal
from gamenight.server.table_registry import TableRegistry
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.table import Table


def play_again(
    tables: TableRegistry,
    table: Table,
    device: str,
    key: str | None,
    go: int | None,
    seat: int,
    invite: bool,
) -> tuple[Table, str | None]:
    """As `TableRegistry.open`. With `invite`, the seat is left open for a friend."""
    with table.held() as live:
        old, seating = live.match, live.seating
        if not old.state.is_terminal():
            raise Refusal(403, "A game can be played again once it is over.")
        seats = _seats(live, live.numbered(seat), [] if invite else seating.seats_of(device))
        check_served_players(old.game, seats)
        record = old.history()
        start = starts.same_ship(record) if go is None else starts.play_on(record, go, seat)
        fixed = [
            None if it.player == HUMAN else seating.temperaments.get(str(n))
            for n, it in enumerate(seats)
        ]
    match = Match(old.game, seats, position=start.position, origin=start.origin, temperaments=fixed)
    unclaimed = [seat] if invite else []
    return tables.open(match, device, unclaimed, hints=seating.hints, key=key, temperaments=fixed)


def _seats(live: LiveGame, taken: int, held: list[int]) -> list[Seat]:
    """Whoever shared the device plays again too, unless the asker moves. Bots take the rest."""
    seats, bot = afresh(live.match.seats, live.match.state), live.bot_named(None)
    people = held if taken in held else [taken]
    name = seats[held[0]].name if held else ""
    for number, it in enumerate(seats):
        if number not in people and it.player == HUMAN:
            seats[number] = replace(it, player=bot, name="")
        elif number in people and number not in held:
            seats[number] = replace(it, player=HUMAN, name=name)
    return seats
