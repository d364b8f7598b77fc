"""Seats changing hands: in the lobby, and while a player is away."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from gamenight.core.bot import bot_class
from gamenight.core.errors import GamenightError, quote
from gamenight.core.names import checked_name
from gamenight.core.seats import HUMAN, Seat, arrange, default_name
from gamenight.server import keys, talk
from gamenight.server.refusals import Refusal
from gamenight.server.sitting import Sitting
from gamenight.server.table import Table

OPEN = "open"
PATIENCE = 120  # seconds of waiting, after which a connected player counts as absent


def claim(table: Table, invitation: str, device: str, name: str, wanted: int | None) -> int:
    """Give an open seat to a device: the wanted one, or else the first."""
    with table.held() as sitting:
        if keys.hashed(invitation) != sitting.seating.invitation:
            raise Refusal(403, "That is not this table's invitation.")
        free = _open_seats(sitting)
        if not free:
            raise Refusal(409, "Every seat at this table is taken.")
        seat = free[0] if wanted is None else _numbered(sitting, wanted)
        if seat not in free:
            raise Refusal(409, "That seat is taken. Choose another.")
        name = checked_name(name)
        with table.changing():
            _name(sitting, seat, name)
            sitting.seating.give(seat, device)
            sitting.seating.stand_ins.pop(str(seat), None)
        return seat


def keep(table: Table, seat: int, device: str) -> None:
    """Let a device that has a seat's link find that seat again without it."""
    with table.held() as sitting:
        if sitting.seating.tokens_of(device)[seat] is None:
            with table.changing():
                sitting.seating.give(seat, device)


def rename(table: Table, seat: int, name: str) -> None:
    with table.held() as sitting:
        if sitting.match.state.is_terminal():
            raise Refusal(409, "The game is over, so its names stay as they are.")
        if not (name := checked_name(name)):
            raise GamenightError("A name needs at least one character.")
        former = sitting.match.seats[seat].name
        if name != former:
            with table.changing():
                _name(sitting, seat, name)
                if sitting.seating.started:
                    sitting.say(seat, talk.notice(f"{former} is now called {name}."))


def reseat(table: Table, seat: int, player: str, name: str) -> None:
    """Open a seat or give it to a bot, whoever sat there."""
    with _in_the_lobby(table) as sitting:
        _numbered(sitting, seat)
        name = checked_name(name)
        if player != OPEN:
            bot_class(sitting.match.game, player)
        with table.changing():
            _replace(sitting, seat, HUMAN if player == OPEN else player, name)


def start(table: Table, bot: str | None) -> None:
    with _in_the_lobby(table) as sitting:
        player = _bot(sitting, bot)
        with table.changing():
            for seat in _open_seats(sitting):
                name = sitting.match.seats[seat].name
                _replace(sitting, seat, player, "" if name == default_name(HUMAN, seat) else name)
            sitting.seating.started = True
            sitting.last_news = time.monotonic()
            sitting.match.begin()


def stand_in(table: Table, seat: int, bot: str | None, by_choice: bool) -> None:
    with table.held() as sitting:
        player, person = _bot(sitting, bot), sitting.match.seats[_numbered(sitting, seat)]
        if not sitting.seating.started or sitting.match.state.is_terminal():
            raise Refusal(409, "A bot can stand in only while the game is being played.")
        if sitting.player(seat) != HUMAN:
            raise Refusal(409, "A bot plays that seat already.")
        # Only by this seat, or a host could sit on their own turn and then unseat the others.
        awaited = seat in sitting.payload(None, sitting.version(None))["view"]["asked"]
        stalled = awaited and time.monotonic() - sitting.last_news >= PATIENCE
        if table.presence.count(seat) and not by_choice and not stalled:
            raise Refusal(
                409,
                f"{person.name} is still connected. A bot can stand in once they have left,"
                f" or the game has waited for them for {PATIENCE // 60} minutes.",
            )
        with table.changing():
            sitting.seating.stand_ins[str(seat)] = player
            sitting.say(seat, talk.notice(f"A bot now plays for {person.name}."))


def take_back(table: Table, seat: int) -> None:
    with table.held() as sitting:
        if sitting.seating.stand_in(seat):
            # As the actor, so that a move that the bot is still thinking of comes too late.
            with table.changing(actor=seat):
                del sitting.seating.stand_ins[str(seat)]
                sitting.last_news = time.monotonic()
                sitting.say(seat, talk.notice(f"{sitting.match.seats[seat].name} is back."))


@contextmanager
def _in_the_lobby(table: Table) -> Iterator[Sitting]:
    # Later, whoever took over a seat would see its secrets.
    with table.held() as sitting:
        if sitting.seating.started:
            raise Refusal(409, "The game has started, so its seats are settled.")
        yield sitting


def _open_seats(sitting: Sitting) -> list[int]:
    return [number for number, seat in enumerate(sitting.seats()) if seat["open"]]


def _numbered(sitting: Sitting, seat: int) -> int:
    last = sitting.match.game.players - 1
    if not 0 <= seat <= last:
        raise GamenightError(f"There is no seat {quote(seat)}; seats run from 0 to {last}.")
    return seat


def _bot(sitting: Sitting, name: str | None) -> str:
    game = sitting.match.game
    chosen = game.default_bot if name is None else name
    bot_class(game, chosen)
    return chosen


def _name(sitting: Sitting, seat: int, name: str) -> None:
    seats = sitting.match.seats
    seats[seat] = replace(seats[seat], name=name or seats[seat].name)


def _replace(sitting: Sitting, seat: int, player: str, name: str) -> None:
    match = sitting.match
    match.seats[seat] = Seat(player, name, match.seats[seat].pawn)
    match.seats = arrange(match.game, match.seats)
    sitting.seating.vacate(seat)
