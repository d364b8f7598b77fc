"""The browser's files, and the private routes that only those pages use."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from gamenight.core import registry
from gamenight.core.bot import bots_for
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.seats import HUMAN
from gamenight.server import schema
from gamenight.server.visitors import Device, TheHall, TheTable, Viewer

_WEB = Path(__file__).parent.parent / "web"
# Windows' registry may map these to anything, and browsers refuse a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

router = APIRouter(include_in_schema=False)


def mount(app: FastAPI) -> None:
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.include_router(router)
    app.mount("/web", StaticFiles(directory=_WEB))
    for name in registry.game_names():
        if (folder := registry.load(name).folder() / "web").is_dir():
            app.mount(f"/games/{name}", StaticFiles(directory=folder))


@router.get("/")
@router.get("/new/{_game}")
@router.get("/table/{_table}")
def page() -> FileResponse:
    return FileResponse(_WEB / "index.html", media_type="text/html")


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
            "bots": [{"name": name, "blurb": bot.blurb} for name, bot in bots_for(game).items()],
            "default_bot": game.default_bot,
        }
        for game in map(registry.load, registry.game_names())
    ]


@router.post("/api/_page/lessons")
def open_lesson(body: schema.NewLesson, hall: TheHall, device: Device) -> Json:
    lesson = registry.load(body.game).lesson()
    if lesson is None:
        raise GamenightError("That game has no guided first game.")
    game = registry.game_class(body.game)(lesson.options, lesson.rules)
    seats = [HUMAN] + [game.default_bot] * (game.players - 1)
    table, _ = hall.open(Match(game, seats, position=lesson.position, _lesson=lesson), device)
    return {"id": table.id}


@router.get("/api/_page/tables")
def my_tables(hall: TheHall, device: Device) -> list[Json]:
    return hall.summaries(device)


@router.get("/api/_page/tables/{table_id}/tokens")
def my_tokens(table: TheTable, device: Device) -> list[str]:
    return [token for token in table.tokens_of(device) if token]


@router.get("/api/_page/tables/{table_id}/opening")
def opening_view(table: TheTable, seat: Viewer) -> Json:
    """Where a replay starts."""
    return table.opening_view(seat)


@router.get("/api/_page/tables/{table_id}/almanac")
def almanac(table: TheTable) -> Json:
    """The components, under this table's house rules."""
    return table.almanac()
