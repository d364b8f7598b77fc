"""The review of a finished game, and playing it again."""

from fastapi import APIRouter, Request

from gamenight.core.jsontypes import Json
from gamenight.server.http import schema
from gamenight.server.http.auth import MAKES_A_TABLE, Device, Key, TheLinks, TheTable, TheTables
from gamenight.server.seats.play_again import play_again

router = APIRouter(prefix="/api/tables/{table_id}", tags=["records"])


@router.get("/review")
def read_review(
    table: TheTable, tables: TheTables, request: Request, child: bool | None = None
) -> Json:
    """The review of a finished game, as far as it has got. Ask until `progress` is 1."""
    guest = request.scope["guest"] if request.scope["throttled"] else None
    return tables.reviews.read(table, child, guest)


@router.post("/again", dependencies=MAKES_A_TABLE)
def again(
    body: schema.Again,
    table: TheTable,
    tables: TheTables,
    device: Device,
    links: TheLinks,
    key: Key,
) -> Json:
    """A new table that plays on from `go` of a finished game or, with none, has its set-up."""
    new, invitation = play_again(tables, table, device, key, body.go, body.seat, body.invite)
    return links.table_and_seats(new, device) | {"invitation": invitation if body.invite else None}
