"""Records, out and in, and replays."""

from weakref import WeakKeyDictionary

from fastapi import APIRouter, Response

from gamenight.core.jsontypes import Json
from gamenight.server.http.auth import (
    MAKES_A_TABLE,
    Device,
    Key,
    TheLinks,
    TheTable,
    TheTables,
    Token,
)
from gamenight.server.http.bodies import RawBody
from gamenight.server.http.guards import UPLOAD
from gamenight.server.http.uploads import uploaded_match
from gamenight.server.refusals import Refusal
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.replays import Replay

router = APIRouter(tags=["records"])
_replays: WeakKeyDictionary[LiveGame, Replay] = WeakKeyDictionary()
_A_RECORD = {"requestBody": {"required": True, "content": {"application/json": {"schema": {}}}}}


def _replay(live: LiveGame) -> Replay:
    if live not in _replays:
        _replays[live] = Replay(live)
    return _replays[live]


@router.get("/api/tables/{table_id}/record")
def read_record(table: TheTable, token: Token) -> Response:
    """The whole game. Refused while secrets are in play."""
    table.seat_of(token)  # which refuses a wrong one
    return Response(table.record(), media_type="application/json")


@router.get("/api/tables/{table_id}/position")
def read_position(table: TheTable, token: Token) -> Json:
    """The game as it stands. Refused for a game that has secrets."""
    table.seat_of(token)  # which refuses a wrong one
    with table.held() as live:
        if live.match.game.has_secrets:
            raise Refusal(403, "A position of this game holds secrets. Read your view.")
        return live.match.state.position()


@router.post(UPLOAD, dependencies=MAKES_A_TABLE, openapi_extra=_A_RECORD)
def open_record(raw: RawBody, tables: TheTables, device: Device, links: TheLinks, key: Key) -> Json:
    """Make a table of a record: to replay it or, if it is unfinished, to play on."""
    match = uploaded_match(raw)
    finished = match.state.is_terminal()
    table, _ = tables.open(match, device, key=key)
    return links.table_and_seats(table, device) | {"finished": finished}


@router.get("/api/tables/{table_id}/replay")
def read_replay(table: TheTable) -> Json:
    """How many frames a finished game has, and where each turn begins."""
    with table.held() as live:
        return _replay(live).index()


@router.get("/api/tables/{table_id}/replay/{frame}")
def read_frame(
    table: TheTable,
    frame: int,
    seat: int | None = None,
    revealed: bool = False,
    since: int | None = None,
    go: int | None = None,
    step: int = 0,
) -> Json:
    """A payload as it was then, with the events and talk after frame `since`."""
    with table.held() as live:
        choice = None if go is None else (go, step)
        return _replay(live).frame(live, frame, seat, revealed, since, choice)
