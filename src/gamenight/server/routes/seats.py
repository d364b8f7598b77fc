"""The lobby, stand-ins and the rematch."""

from fastapi import APIRouter

from gamenight.core.jsontypes import Json
from gamenight.server import lobby, schema
from gamenight.server.visitors import MAKES_A_TABLE, Device, TheHall, TheLinks, TheTable, Token

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])
_DEFAULT_BOT = schema.WhichBot()
_UNNAMED = schema.Vacancy()


@router.post("/claims")
def claim_seat(body: schema.Claim, table: TheTable, device: Device, links: TheLinks) -> Json:
    """Take an open seat."""
    with table.held() as sitting:
        seat = lobby.claim(table, body.invitation, device, body.name, body.seat)
        return {"seat": seat, **links.seat(table.id, sitting.seating.tokens_of(device)[seat] or "")}


@router.post("/name")
def rename(body: schema.Name, table: TheTable, token: Token) -> Json:
    """Change the seat's name."""
    with table.seated(token) as seat:
        lobby.rename(table, seat, body.name)
        return table.payload(seat, 0)


@router.post("/leave")
def leave(table: TheTable, token: Token, body: schema.Vacancy = _UNNAMED) -> Json:
    """In the lobby: open the seat again. Its tokens stop working."""
    with table.seated(token) as seat:
        lobby.reseat(table, seat, lobby.OPEN, body.name)
        return {"seat": seat}


@router.post("/seats/{seat}")
def reseat(seat: int, body: schema.Player, table: TheTable, device: Device) -> Json:
    """For the host, in the lobby: open a seat, or give it to a bot."""
    with table.held() as sitting:
        sitting.seating.require_host(device)
        lobby.reseat(table, seat, body.player, body.name)
        return sitting.payload(None, 0)


@router.post("/start")
def start(table: TheTable, device: Device, body: schema.WhichBot = _DEFAULT_BOT) -> Json:
    """For the host: give the open seats to bots, and begin."""
    with table.held() as sitting:
        sitting.seating.require_host(device)
        lobby.start(table, body.bot)
        return sitting.payload(None, 0)


@router.post("/seats/{seat}/stand-in")
def stand_in(
    seat: int, table: TheTable, token: Token, device: Device, body: schema.WhichBot = _DEFAULT_BOT
) -> Json:
    """For the host or that seat: let a bot play it for now."""
    with table.held() as sitting:
        caller = table.seat_of(token)
        if caller != seat:
            sitting.seating.require_host(device)
        lobby.stand_in(table, seat, body.bot, by_choice=caller == seat)
        return sitting.payload(caller, 0)


@router.post("/return")
def take_back(table: TheTable, token: Token) -> Json:
    """Take the seat back from its stand-in."""
    with table.seated(token) as seat:
        lobby.take_back(table, seat)
        return table.payload(seat, 0)


@router.post("/rematch", dependencies=MAKES_A_TABLE)
def rematch(table: TheTable, hall: TheHall, token: Token, device: Device, links: TheLinks) -> Json:
    """For a seat or the host, after the end. This table's tokens work at the new one."""
    with table.held() as sitting:
        if table.seat_of(token) is None:
            sitting.seating.require_host(device)
        following = hall.rematch(table)
        return {"id": following, "url": links.table(following)}
