"""The browser's files, and the private routes that only those pages use."""

import gzip
import mimetypes
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles

from gamenight.core import registry
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, Seat
from gamenight.core.records.replay import opening
from gamenight.core.registry import bots_for
from gamenight.core.script import Script
from gamenight.server.http import schema
from gamenight.server.http.auth import (
    MAKES_A_TABLE,
    Device,
    IsOwner,
    Key,
    TheLinks,
    TheTable,
    TheTables,
    Token,
)
from gamenight.server.network import qr
from gamenight.server.refusals import Refusal
from gamenight.server.seats import devices

_WEB = Path(__file__).parents[3] / "web"
# Windows' registry may map these to anything, and browsers refuse a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

router = APIRouter(include_in_schema=False)


def mount(app: FastAPI) -> None:
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.include_router(router)
    app.mount("/web", StaticFiles(directory=_WEB))
    for game in registry.playable():
        if (folder := game.folder() / "web").is_dir():
            app.mount(f"/games/{game.name}", StaticFiles(directory=folder))


@router.get("/")
@router.get("/new/{_game}")
@router.get("/table/{_table}")
@router.get("/join/{_table}")
@router.get("/replay/{_table}")
def page() -> FileResponse:
    return FileResponse(_WEB / "index.html", media_type="text/html")


@router.get("/games/{game}/pictures.svg")
def pictures(game: str, request: Request, packs: str = "") -> Response:
    sprite = registry.game_class(game)({"packs": packs} if packs else {}, {}).pictures()
    if not sprite:
        raise Refusal(404, "That game has no pictures.")
    version, compressed = _packed(sprite)
    headers = {"ETag": version, "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == version:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(compressed, 200, headers | {"Content-Encoding": "gzip"}, _TYPES[".svg"])
    return Response(sprite, 200, headers, _TYPES[".svg"])


@lru_cache(8)
def _packed(sprite: str) -> tuple[str, bytes]:
    """Its ETag, and its compressed bytes."""
    return f'W/"{sha256(sprite.encode()).hexdigest()[:16]}"', gzip.compress(sprite.encode())


@router.get("/api/_page/games")
def games() -> list[Json]:
    return [
        {
            "name": game.name,
            "title": game.title,
            "blurb": game.blurb,
            "who_starts": game.who_starts,
            "pawns": game.pawns,
            "has_secrets": game.has_secrets,
            "has_table": game.has_table(),
            "has_lesson": game.lesson() is not None,
            "has_cover": (game.folder() / "web" / "cover.svg").exists(),
            "options": [option.to_json() for option in game.offered_options],
            "bots": [
                {"name": name, "blurb": bot.blurb, "temperaments": bot.temperaments}
                for name, bot in bots_for(game).items()
            ],
            "default_bot": game.default_bot,
        }
        for game in registry.playable()
    ]


@router.post("/api/_page/qr")
def qr_code(body: schema.QrText) -> Json:
    """A POST, since a link with a token must not travel in a query."""
    return {"svg": qr.svg(body.text)}


@router.post("/api/_page/lessons", dependencies=MAKES_A_TABLE)
def open_lesson(body: schema.NewLesson, tables: TheTables, device: Device, key: Key) -> Json:
    lesson = registry.load(body.game).lesson()
    if lesson is None:
        raise GamenightError("That game has no guided first game.")
    game = registry.game_class(body.game)(lesson.options, lesson.rules)
    players = [HUMAN] + [game.default_bot] * (game.players - 1)
    seats = list(map(Seat, players, body.names + [""] * game.players))
    match = Match(game, seats, position=lesson.position, chance=Script(lesson))
    table, _ = tables.open(match, device, key=key)
    return {"id": table.id}


@router.get("/api/_page/tables")
def my_tables(tables: TheTables, device: Device) -> list[Json]:
    return tables.summaries(device)


@router.get("/api/_page/other-tables")
def other_tables(tables: TheTables, device: Device, is_owner: IsOwner) -> list[Json]:
    """How the server's owner finds a table when no browser has a cookie for it."""
    return tables.other_summaries(device) if is_owner else []


@router.get("/api/_page/tables/{table_id}/tokens")
def my_tokens(table: TheTable, device: Device) -> list[str]:
    return [token for token in table.tokens_of(device) if token]


@router.get("/api/_page/tables/{table_id}/mine")
def mine(table: TheTable, device: Device, links: TheLinks, is_owner: IsOwner) -> Json:
    with table.held() as live:
        seating = live.seating
        tokens, code = seating.tokens_of(device), seating.invitation_for(device)
        return {
            "host": seating.is_host(device),
            "owner": is_owner,
            "seats": [{"seat": n, **links.seat(table.id, it)} for n, it in enumerate(tokens) if it],
            "invitation": code and {"code": code, "url": links.invitation(table.id, code)},
            "url": links.table(table.id),
        }


@router.post("/api/_page/tables/{table_id}/keep")
def keep_seat(
    table: TheTable,
    tables: TheTables,
    token: Token,
    device: Device,
    links: TheLinks,
    owner: IsOwner,
) -> Json:
    with table.seated(token) as seat:
        devices.keep(tables, table, token or "", device)
        return mine(table, device, links, owner) | {"token": table.tokens_of(device)[seat]}


@router.get("/api/_page/tables/{table_id}/opening")
def opening_view(table: TheTable, token: Token) -> Json:
    """Where a replay starts."""
    with table.held() as live:
        match = live.match
        return opening(match.game, match.goes[0], 1).view(table.seat_of(token))


@router.get("/api/_page/tables/{table_id}/almanac")
def almanac(table: TheTable) -> Json:
    """The components, under this table's house rules."""
    with table.held() as live:
        return live.match.game.narrator().almanac()
