"""A visitor asks for a seat, and the table lets them in or not. All are told of who comes in."""

import time

from gamenight.core.jsontypes import Json
from gamenight.core.players.names import checked_name, within
from gamenight.core.players.seats import HUMAN
from gamenight.server import keys
from gamenight.server.refusals import Refusal
from gamenight.server.seats import lobby, stand_ins
from gamenight.server.tables import talk
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.seat_requests import SeatRequest
from gamenight.server.tables.table import Table


def ask(table: Table, seat: int, name: str, device: str) -> Json:
    """Gives the request's number, and the token that will work if it is granted."""
    with table.held() as live:
        seating, name = live.seating, checked_name(name)
        if live.numbered(seat) in seating.seats_of(device):
            raise Refusal(409, "This device has that seat already.")
        _require_free(table, live, seat)
        request = SeatRequest(seating.holder(seat, device), name, seating.tenure(seat))
        number = table.requests.add(request)
        table.presence.notify()
        return {"request": number, "seat": seat, "token": seating.token_for(device, seat)}


def grant(table: Table, number: int, by: str) -> None:
    with table.held() as live:
        request = table.requests.get(number)
        seat, seating = request.seat, live.seating
        _require_free(table, live, seat)
        former, was_taken = live.match.seats[seat], seating.tokens[seat] is not None
        # Naming the actor reopens its prompt, which discards a move that a bot is planning.
        with table.changing(actor=seat if live.player(seat) != HUMAN else None):
            if was_taken:
                seating.admit(request.holder)
                seating.recall(seat)
                live.last_news = time.monotonic()
                news = f"{by} has let a new device into {within(former.called)}'s seat."
            else:
                lobby.take(live, request.holder, request.name)
                place = (
                    "an open seat" if former.player == HUMAN else f"{within(former.called)}'s seat"
                )
                name = live.match.seats[seat].name if request.name else "a new player"
                news = f"{by} has let {name} into {place}."
            # Not `announce`: no limit on talk may hide this.
            live.say(seat, talk.notice(news) | {"admitted": True})
        table.requests.keep(lambda it: it.seat != seat)


def refuse(table: Table, number: int) -> None:
    table.requests.keep(lambda it: it.number != number)
    table.presence.notify()


def is_own(table: Table, number: int, device: str) -> bool:
    return bool(table.requests.get(number).holder["device"] == keys.hashed(device))


def _require_free(table: Table, live: LiveGame, seat: int) -> None:
    # A token from here would not work there, where the seat's player may be present.
    if live.seating.rematch:
        raise Refusal(409, "This game is over, and has a rematch. Ask for the seat there.")
    if live.seating.tokens[seat] is not None:
        stand_ins.require_absent(table, seat, "Their seat can be asked for")
    elif not live.playing[seat]:
        raise Refusal(409, "That seat has no more moves to make.")
