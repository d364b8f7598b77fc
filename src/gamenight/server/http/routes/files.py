"""The browser's pages, code and pictures."""

import mimetypes
from contextlib import suppress
from pathlib import PurePosixPath

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError
from gamenight.server.http import code, first_screen
from gamenight.server.http.auth import TheTable
from gamenight.server.http.compression import compressed_file
from gamenight.server.refusals import Refusal
from gamenight.server.tables.table import Table

# Windows' registry may map these to anything, and browsers refuse a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_GOOD = "max-age=31536000, immutable"

router = APIRouter(include_in_schema=False)


def mount(app: FastAPI) -> None:
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.state.code = None  # as the last page named it
    for address, folder in code.folders().items():
        app.mount(address, GZipMiddleware(StaticFiles(directory=folder)))


@router.get("/")
def home_page(request: Request) -> Response:
    return _page(request, "home")


@router.get("/new/{game}")
def setup_page(request: Request, game: str) -> Response:
    named = (it for it in registry.playable() if it.name == game)
    return _page(request, "setup", next(named, None))


@router.get("/table/{table_id}")
@router.get("/join/{table_id}")
def table_page(request: Request, table: TheTable) -> Response:
    return _page(request, "table", _game_at(table))


@router.get("/replay/{table_id}")
def replay_page(request: Request, table: TheTable) -> Response:
    return _page(request, "replay", _game_at(table))


@router.get("/review/{table_id}")
def review_page(request: Request, table: TheTable) -> Response:
    return _page(request, "review", _game_at(table))


@router.get("/code/{version}/{address:path}")
def script_or_style(request: Request, version: str, address: str) -> Response:
    current: code.Code = request.app.state.code or code.as_on_disk()
    if f"/{address}" not in current.files:
        raise Refusal(404, "There is no such file.")
    reply = compressed_file(
        request, current.text(f"/{address}"), _TYPES[PurePosixPath(address).suffix]
    )
    # A page from before an upgrade asks for its own version, and must not keep this one as that.
    if current.prefix == f"/code/{version}":
        reply.headers["Cache-Control"] = _FOR_GOOD
    return reply


@router.get("/games/{game}/pictures.svg")
def pictures(request: Request, game: str, packs: str = "") -> Response:
    sprite = registry.game_class(game)({"packs": packs} if packs else {}, {}).pictures()
    if not sprite:
        raise Refusal(404, "That game has no pictures.")
    return compressed_file(request, sprite, _TYPES[".svg"])


def _game_at(table: Table) -> Game | None:
    """None if the table does not open. The page's script finds out why, and says so."""
    with suppress(GamenightError), table.held() as live:
        return live.match.game
    return None


def _page(request: Request, name: str, game: Game | None = None) -> Response:
    request.app.state.code = current = code.as_on_disk()
    return compressed_file(request, first_screen.page(current, name, game), "text/html")
