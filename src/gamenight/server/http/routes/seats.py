"""The lobby, stand-ins, requests for a seat, a seat's devices, and the rematch."""

from fastapi import APIRouter

from gamenight.core.jsontypes import Json
from gamenight.server.http import schema
from gamenight.server.http.auth import (
    ASKS_FOR_A_SEAT,
    MAKES_A_TABLE,
    Device,
    IsOwner,
    Key,
    TheLinks,
    TheTable,
    TheTables,
    Token,
)
from gamenight.server.refusals import Refusal
from gamenight.server.seats import admission, devices, lobby, stand_ins
from gamenight.server.seats.rematch import open_rematch
from gamenight.server.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])
_DEFAULT_BOT = schema.WhichBot()
_UNNAMED = schema.Vacancy()
_ALL_SEATS = schema.WhichSeat()


def _seat_or_host(table: Table, token: str | None, device: str) -> int | None:
    """The caller's seat, or None for a host who sent no token. Anyone else is refused."""
    with table.held() as live:
        seat = live.seating.seat_of(token)
        if seat is None and not live.seating.is_host(device):
            raise Refusal(403, "Only a player or the host can do that.")
        return seat


@router.post("/claims")
def claim_seat(
    body: schema.Claim, table: TheTable, device: Device, links: TheLinks, key: Key
) -> Json:
    """Take an open seat."""
    with table.held() as live:
        seat = lobby.claim(table, body.invitation, device, body.name, body.seat, key)
        return {"seat": seat, **links.seat(table.id, live.seating.token_for(device, seat))}


@router.post("/name")
def rename(body: schema.Name, table: TheTable, token: Token) -> Json:
    """Change the seat's name."""
    with table.seated(token) as seat:
        return table.apply(seat, lambda: lobby.rename(table, seat, body.name))


@router.post("/leave")
def leave(table: TheTable, token: Token, body: schema.Vacancy = _UNNAMED) -> Json:
    """In the lobby: open the seat again. Its tokens stop working."""
    with table.seated(token) as seat:
        lobby.reseat(table, seat, lobby.OPEN, body.name, by_choice=True)
        return {"seat": seat}


@router.post("/seats/{seat}")
def reseat(
    seat: int, body: schema.Player, table: TheTable, token: Token, device: Device, key: Key
) -> Json:
    """For the host, in the lobby: open a seat, or give it to a bot."""
    with table.held() as live:
        live.seating.require_host(device, table.seat_of(token))
        return table.apply(None, lambda: lobby.reseat(table, seat, body.player, body.name), key)


@router.post("/start")
def start(
    table: TheTable, token: Token, device: Device, key: Key, body: schema.WhichBot = _DEFAULT_BOT
) -> Json:
    """For the host, or a seat whose host has gone: give the open seats to bots, and begin."""
    with table.held() as live:
        caller = _seat_or_host(table, token, device)
        guest = None if live.seating.is_host(device, caller) else caller
        return table.apply(None, lambda: lobby.start(table, body.bot, guest), key)


@router.post("/seats/{seat}/stand-in")
def stand_in(
    seat: int, table: TheTable, token: Token, device: Device, body: schema.WhichBot = _DEFAULT_BOT
) -> Json:
    """For a seat or the host: let a bot play one's own seat, or one whose player has gone."""
    with table.held():
        caller = _seat_or_host(table, token, device)
        return table.apply(caller, lambda: stand_ins.hand_over(table, seat, body.bot, caller))


@router.post("/return")
def take_back(table: TheTable, token: Token) -> Json:
    """Take the seat back from its stand-in."""
    with table.seated(token) as seat:
        return table.apply(seat, lambda: stand_ins.take_back(table, seat))


@router.post("/finish")
def finish(table: TheTable, token: Token, device: Device) -> Json:
    """For a seat or the host, while the game is paused: let the stand-ins play on."""
    with table.held():
        caller = _seat_or_host(table, token, device)
        return table.apply(caller, lambda: stand_ins.finish(table, caller))


@router.post("/requests", dependencies=ASKS_FOR_A_SEAT)
def ask_for_seat(
    body: schema.RequestForSeat, table: TheTable, device: Device, links: TheLinks
) -> Json:
    """Ask for a bot's seat, an open one or an absent player's. The token works once let in."""
    asked = admission.ask(table, body.seat, body.name, device)
    return asked | links.seat(table.id, asked["token"])


@router.post("/requests/{number}")
def answer_request(
    number: int,
    body: schema.Answer,
    table: TheTable,
    token: Token,
    device: Device,
    is_owner: IsOwner,
    key: Key,
) -> Json:
    """For a seat, the host or the server's owner. Whoever asked can refuse their own."""
    with table.held() as live:
        caller = table.seat_of(token)
        if caller is not None:
            by = live.match.seats[caller].name
        elif live.seating.is_host(device):
            by = "The host"
        elif is_owner:
            by = "The server's owner"
        elif body.admit or not admission.is_own(table, number, device):
            raise Refusal(403, "Only a player, the host or the server's owner can answer that.")
        if body.admit:
            return table.apply(caller, lambda: admission.grant(table, number, by), key)
        return table.apply(caller, lambda: admission.refuse(table, number))


@router.post("/forget")
def forget(
    table: TheTable, tables: TheTables, device: Device, body: schema.WhichSeat = _ALL_SEATS
) -> Json:
    """Take one seat, or the whole table, off this device. Other devices keep it."""
    with table.held():
        devices.forget(tables, table, device, body.seat)
        return {"id": table.id}


@router.post("/withdraw")
def withdraw_links(
    table: TheTable, tables: TheTables, token: Token, device: Device, links: TheLinks, key: Key
) -> Json:
    """End all of the seat's tokens and links, the caller's too, and get a new one."""
    with table.held() as live:
        # A repeat comes with the token that the first request ended.
        if (seat := live.seating.given_by(key, device)) is None:
            with table.seated(token) as seat:
                devices.withdraw(tables, table, token or "", device, key)
        return {"seat": seat, **links.seat(table.id, live.seating.token_for(device, seat))}


@router.post("/rematch", dependencies=MAKES_A_TABLE)
def rematch(
    table: TheTable, tables: TheTables, token: Token, device: Device, links: TheLinks
) -> Json:
    """For a seat or the host, after the end. This table's tokens work at the new one."""
    with table.held():
        _seat_or_host(table, token, device)
        following = open_rematch(tables, table, token)
        return {"id": following, "url": links.table(following)}
