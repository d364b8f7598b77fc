"""The HTTP contract of docs/http-api.md."""

from fastapi import APIRouter, Request, Response

from gamenight.core import registry
from gamenight.core.errors import GamenightError, quote
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.seats import HUMAN, Seat
from gamenight.server import keys, schema
from gamenight.server.visitors import Device, Seated, TheHall, TheTable, Viewer

_OPEN = "open"

router = APIRouter(prefix="/api/tables")


def _link(request: Request, table_id: str, token: str) -> Json:
    # In the fragment, the token reaches no log and no referrer.
    return {"token": token, "url": f"{request.base_url}table/{table_id}#{token}"}


@router.post("")
def create_table(body: schema.NewTable, request: Request, hall: TheHall, device: Device) -> Json:
    # Not registry.load, whose `rules` would let a request name a file.
    game = registry.game_class(body.game)({"players": len(body.seats), **body.options}, {})
    if game.players != len(body.seats):
        given = quote(body.options["players"])
        raise GamenightError(f"There are {len(body.seats)} seats, but players is {given}.")
    seats = [
        Seat(HUMAN if it.player == _OPEN else it.player, it.name, it.pawn) for it in body.seats
    ]
    unclaimed = [number for number, seat in enumerate(body.seats) if seat.player == _OPEN]
    table, invitation = hall.open(Match(game, seats), device, unclaimed)
    return {
        "id": table.id,
        "url": f"{request.base_url}table/{table.id}",
        "seats": [token and _link(request, table.id, token) for token in table.tokens_of(device)],
        "invitation": invitation if unclaimed else None,
    }


@router.get("/{table_id}")
def read_table(table: TheTable, seat: Viewer, since: int = 0) -> Json:
    return table.payload(seat, since)


@router.post("/{table_id}/actions")
def act(body: schema.Move, table: TheTable, seat: Seated, hall: TheHall) -> Json:
    reply = table.act(seat, body.version, body.action)
    hall.bots.wake(table)
    return reply


@router.post("/{table_id}/undo")
def undo(body: schema.Undo, table: TheTable, seat: Seated) -> Json:
    return table.undo(seat, body.version)


@router.post("/{table_id}/preferences")
def prefer(body: schema.Preference, table: TheTable, seat: Seated, hall: TheHall) -> Json:
    reply = table.prefer(seat, body.name, body.value)
    hall.bots.wake(table)
    return reply


@router.post("/{table_id}/claims")
def claim_seat(body: schema.Claim, request: Request, table: TheTable, device: Device) -> Json:
    seat = table.claim(body.invitation, device, body.name)
    return {"seat": seat, **_link(request, table.id, keys.token(device, table.id, seat))}


@router.get("/{table_id}/record")
def read_record(table: TheTable, _: Viewer) -> Response:
    return Response(table.record(), media_type="application/json")
