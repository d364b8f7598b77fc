"""Taking and naming seats, and starting the game."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import checked_name, distinct_name
from gamenight.core.players.seats import HUMAN, Seat, arrange, default_name
from gamenight.core.registry import bot_class
from gamenight.server import talk
from gamenight.server.refusals import Refusal
from gamenight.server.sitting import Sitting
from gamenight.server.table import Table

OPEN = "open"
HOST_AWAY = 30  # seconds without the host, after which any player can start the game
HOST_IDLE = 300  # likewise, of a lobby whose seats have not changed


def claim(
    table: Table, invitation: str, device: str, name: str, wanted: int | None, key: str | None
) -> int:
    """Give an open seat to a device: the wanted one, or else the first."""
    with table.held() as sitting:
        seating = sitting.seating
        if not seating.is_invitation(invitation):
            raise Refusal(403, "That is not this table's invitation.")
        if (given := seating.given_by(key, device)) is not None:
            return given
        free = _open_seats(sitting)
        if not free:
            raise Refusal(409, "Every seat at this table is taken.")
        seat = free[0] if wanted is None else sitting.numbered(wanted)
        if seat not in free:
            raise Refusal(409, "That seat is taken. Choose another.")
        name = checked_name(name)
        had_stand_in = bool(seating.stand_in(seat))
        # As the actor, so that a move that a stand-in is still thinking of comes too late.
        with table.changing(actor=seat if had_stand_in else None):
            take(sitting, seating.holder(seat, device, key), name)
            if had_stand_in:
                sitting.announce(seat, f"{sitting.match.seats[seat].name} takes over from a bot.")
        return seat


def take(sitting: Sitting, holder: Json, name: str) -> None:
    """Within a change: seat a person where a bot or nobody sat."""
    seat, seats = holder["seat"], sitting.match.seats
    if not name and seats[seat].name == default_name(seats[seat].player, seat):
        name = default_name(HUMAN, seat)
    seats[seat] = replace(seats[seat], player=HUMAN)
    sitting.seating.admit(holder)
    sitting.seating.recall(seat)
    _name(sitting, seat, name or seats[seat].name)
    sitting.last_news = time.monotonic()


def rename(table: Table, seat: int, name: str) -> None:
    with table.held() as sitting:
        if sitting.match.state.is_terminal():
            raise Refusal(409, "The game is over, so its names stay as they are.")
        if not (name := checked_name(name)):
            raise GamenightError("A name needs at least one character that can be seen.")
        former, name = sitting.match.seats[seat].name, _free_name(sitting, seat, name)
        if name != former:
            table.allow_talk(seat)
            with table.changing():
                _name(sitting, seat, name)
                if sitting.seating.started:
                    sitting.announce(seat, f"{former} is now called {name}.")


def reseat(table: Table, seat: int, player: str, name: str, by_choice: bool = False) -> None:
    """Open a seat or give it to a bot, whoever sat there."""
    with _in_the_lobby(table) as sitting:
        sitting.numbered(seat)
        name = checked_name(name)
        if player != OPEN:
            bot_class(sitting.match.game, player)
        with table.changing():
            if sitting.seating.tokens[seat] and not by_choice:
                news = f"The host has removed {sitting.match.seats[seat].name}."
                sitting.say(seat, talk.notice(news) | {"removed": True})
            _replace(sitting, seat, HUMAN if player == OPEN else player, name)
            sitting.last_news = time.monotonic()


def start(table: Table, bot: str | None, guest: int | None = None) -> None:
    """For the host, or a `guest` whose host has gone."""
    with _in_the_lobby(table) as sitting:
        player = sitting.bot_named(bot)
        idle = time.monotonic() - sitting.last_news
        if guest is not None and table.presence.host_away() < HOST_AWAY and idle < HOST_IDLE:
            raise Refusal(
                403,
                f"The host starts the game. Any player can once the host has been away for"
                f" {HOST_AWAY} s, or the seats have not changed for {HOST_IDLE // 60} minutes.",
            )
        with table.changing():
            for seat in _open_seats(sitting):
                name = sitting.match.seats[seat].name
                _replace(sitting, seat, player, "" if name == default_name(HUMAN, seat) else name)
            sitting.seating.started = True
            sitting.last_news = time.monotonic()
            sitting.match.begin()
            if guest is not None:
                name = sitting.match.seats[guest].name
                sitting.announce(guest, f"{name} has started the game without the host.")


@contextmanager
def _in_the_lobby(table: Table) -> Iterator[Sitting]:
    # Later, whoever took over a seat would see its secrets unnoticed.
    with table.held() as sitting:
        if sitting.seating.started:
            raise Refusal(409, "The game has started, so its seats are settled.")
        yield sitting


def _open_seats(sitting: Sitting) -> list[int]:
    return [number for number, seat in enumerate(sitting.seats()) if seat["open"]]


def _free_name(sitting: Sitting, seat: int, name: str) -> str:
    others = [it["name"] for n, it in enumerate(sitting.seats()) if n != seat and not it["open"]]
    return distinct_name(name, others)


def _name(sitting: Sitting, seat: int, name: str) -> None:
    """A name that is in use gets a number, unless only an open seat has it."""
    seats = sitting.match.seats
    seats[seat] = replace(seats[seat], name=_free_name(sitting, seat, name))
    for empty in _open_seats(sitting):
        if distinct_name(seats[empty].name, [seats[seat].name]) != seats[empty].name:
            seats[empty] = replace(seats[empty], name="")
    sitting.match.seats = arrange(sitting.match.game, seats)


def _replace(sitting: Sitting, seat: int, player: str, name: str) -> None:
    match = sitting.match
    others = [it.name for n, it in enumerate(match.seats) if n != seat]
    match.seats[seat] = Seat(player, name and distinct_name(name, others), match.seats[seat].pawn)
    match.seats = arrange(match.game, match.seats)
    sitting.seating.vacate(seat)
