"""Taking and naming seats, and starting the game."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import checked_name, distinct_name
from gamenight.core.players.seats import HUMAN, Seat, arrange, chosen_name, default_name
from gamenight.core.registry import bot_class
from gamenight.server.refusals import Refusal
from gamenight.server.tables import talk
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.table import Table

OPEN = "open"
HOST_AWAY = 30  # seconds without the host, after which any player can start the game
HOST_IDLE = 300  # likewise, of a lobby whose seats have not changed


def claim(
    table: Table, invitation: str, device: str, name: str, wanted: int | None, key: str | None
) -> int:
    """Give an open seat to a device: the wanted one, or else the first."""
    with table.held() as live:
        seating = live.seating
        if not seating.is_invitation(invitation):
            raise Refusal(403, "That is not this table's invitation.")
        if (given := seating.given_by(key, device)) is not None:
            return given
        free = _open_seats(live)
        if not free:
            raise Refusal(409, "Every seat at this table is taken.")
        seat = free[0] if wanted is None else live.numbered(wanted)
        if seat not in free:
            raise Refusal(409, "That seat is taken. Choose another.")
        name = checked_name(name)
        had_stand_in = bool(seating.stand_in(seat))
        # Naming the actor reopens its prompt, which discards a move that a stand-in is planning.
        with table.changing(actor=seat if had_stand_in else None):
            take(live, seating.holder(seat, device, key), name)
            if had_stand_in:
                live.announce(seat, f"{live.match.seats[seat].name} takes over from a bot.")
        return seat


def take(live: LiveGame, holder: Json, name: str) -> None:
    """Seats a person where a bot or nobody sat. Call it within `Table.changing`."""
    seat, seats = holder["seat"], live.match.seats
    name = name or chosen_name(seats, live.match.state, seat) or default_name(HUMAN, seat)
    seats[seat] = replace(seats[seat], player=HUMAN)
    _deal_temperament(live, seat)
    live.seating.admit(holder)
    live.seating.recall(seat)
    _name(live, seat, name)
    live.last_news = time.monotonic()


def rename(table: Table, seat: int, name: str) -> None:
    with table.held() as live:
        if live.match.state.is_terminal():
            raise Refusal(409, "The game is over, so its names stay as they are.")
        if not (name := checked_name(name)):
            raise GamenightError("A name needs at least one character that can be seen.")
        former, name = live.match.seats[seat].name, _free_name(live, seat, name)
        if name != former:
            table.allow_talk(seat)
            with table.changing():
                _name(live, seat, name)
                if live.seating.started:
                    live.announce(seat, f"{former} is now called {name}.")


def reseat(table: Table, seat: int, player: str, name: str, by_choice: bool = False) -> None:
    """Open a seat or give it to a bot, whoever sat there."""
    with _in_the_lobby(table) as live:
        live.numbered(seat)
        name = checked_name(name)
        if player != OPEN:
            bot_class(live.match.game, player)
        with table.changing():
            if live.seating.tokens[seat] and not by_choice:
                news = f"The host has removed {live.match.seats[seat].name}."
                live.say(seat, talk.notice(news) | {"removed": True})
            _replace(live, seat, HUMAN if player == OPEN else player, name)
            live.last_news = time.monotonic()


def start(table: Table, bot: str | None, guest: int | None = None) -> None:
    """Starts the game. `guest` is the seat that asks, if the host does not."""
    with _in_the_lobby(table) as live:
        player = live.bot_named(bot)
        idle = time.monotonic() - live.last_news
        if guest is not None and table.presence.host_away() < HOST_AWAY and idle < HOST_IDLE:
            raise Refusal(
                403,
                f"The host starts the game. Any player can once the host has been away for"
                f" {HOST_AWAY} s, or the seats have not changed for {HOST_IDLE // 60} minutes.",
            )
        with table.changing():
            for seat in _open_seats(live):
                name = live.match.seats[seat].name
                _replace(live, seat, player, "" if name == default_name(HUMAN, seat) else name)
            live.seating.started = True
            live.last_news = time.monotonic()
            live.match.begin()
            if guest is not None:
                name = live.match.seats[guest].name
                live.announce(guest, f"{name} has started the game without the host.")


@contextmanager
def _in_the_lobby(table: Table) -> Iterator[LiveGame]:
    # Later, whoever took over a seat would see its secrets unnoticed.
    with table.held() as live:
        if live.seating.started:
            raise Refusal(409, "The game has started, so its seats are settled.")
        yield live


def _open_seats(live: LiveGame) -> list[int]:
    return [number for number, seat in enumerate(live.seats()) if seat["open"]]


def _free_name(live: LiveGame, seat: int, name: str) -> str:
    others = [it["name"] for n, it in enumerate(live.seats()) if n != seat and not it["open"]]
    return distinct_name(name, others)


def _name(live: LiveGame, seat: int, name: str) -> None:
    """A name that is in use gets a number, unless only an open seat has it."""
    seats = live.match.seats
    seats[seat] = replace(seats[seat], name=_free_name(live, seat, name))
    for empty in _open_seats(live):
        if distinct_name(seats[empty].name, [seats[seat].name]) != seats[empty].name:
            seats[empty] = replace(seats[empty], name="")
    live.match.seats = arrange(live.match.game, seats)


def _replace(live: LiveGame, seat: int, player: str, name: str) -> None:
    match = live.match
    others = [it.name for n, it in enumerate(match.seats) if n != seat]
    match.seats[seat] = Seat(player, name and distinct_name(name, others), match.seats[seat].pawn)
    match.seats = arrange(match.game, match.seats)
    live.seating.vacate(seat)
    _deal_temperament(live, seat)


def _deal_temperament(live: LiveGame, seat: int) -> None:
    live.seating.temperaments.pop(str(seat), None)
    live.match.deal_temperament(seat)
