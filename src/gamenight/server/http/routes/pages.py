"""The private routes that only the browser's pages use."""

import json

from fastapi import APIRouter, Request, Response

from gamenight.core import registry
from gamenight.core.definition import components
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, Seat
from gamenight.core.records.replay import opening
from gamenight.core.registry import bots_for
from gamenight.core.script import Script
from gamenight.server.http import first_screen, schema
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
from gamenight.server.http.compression import compressed
from gamenight.server.network import qr
from gamenight.server.seats import devices
from gamenight.server.tables.history import history

router = APIRouter(include_in_schema=False)


@router.get("/api/_page/games")
def games() -> list[Json]:
    return [_about(game) for game in registry.playable()]


def _about(game: Game) -> Json:
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "who_starts": game.who_starts,
        "pawns": game.pawns,
        "has_secrets": game.has_secrets,
        "has_table": game.has_table(),
        "has_lesson": game.lesson() is not None,
        "cover": first_screen.cover(game),
        "options": [option.to_json() for option in game.offered_options],
        "bots": [
            {"name": name, "blurb": bot.blurb, "temperaments": bot.temperaments}
            for name, bot in bots_for(game).items()
        ],
        "default_bot": game.default_bot,
    }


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


@router.get("/api/_page/history")
def my_history(tables: TheTables, device: Device) -> list[Json]:
    return history(tables.store, device)


@router.get("/api/_page/other-tables")
def other_tables(tables: TheTables, device: Device, is_owner: IsOwner) -> list[Json]:
    """How the server's owner finds a table when no browser has a cookie for it."""
    return tables.other_summaries(device) if is_owner else []


@router.get("/api/_page/tables/{table_id}/mine")
def my_access(table: TheTable, device: Device, links: TheLinks, is_owner: IsOwner) -> Json:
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


@router.get("/api/_page/tables/{table_id}/arrival")
def arrival(
    table: TheTable, device: Device, links: TheLinks, is_owner: IsOwner, response: Response
) -> Response:
    """The same, with each of those seats' payloads or else a spectator's, to save a page a trip."""
    with table.held():
        access = my_access(table, device, links, is_owner)
        tokens = [it["token"] for it in access["seats"]] or [None]
        payloads = ",".join(table.poll(token, device, 0) for token in tokens)
    text = f'{{"access":{json.dumps(access)},"payloads":[{payloads}]}}'
    # The headers renew the device's cookie.
    return Response(text, headers=response.headers, media_type="application/json")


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
        return my_access(table, device, links, owner) | {"token": table.tokens_of(device)[seat]}


@router.get("/api/_page/tables/{table_id}/opening")
def opening_view(table: TheTable, token: Token) -> Json:
    """Where a replay starts."""
    with table.held() as live:
        match = live.match
        return opening(match.game, match.goes[0], 1).view(table.seat_of(token))


@router.get("/api/_page/tables/{table_id}/game")
def game_at_table(request: Request, table: TheTable) -> Response:
    """The game, with this table's components, phrases and house rules. None of it is secret."""
    with table.held() as live:
        game, phrasebook = live.match.game, live.match.phrasebook
    known = _about(registry.load(game.name)) | {
        "almanac": game.narrator().almanac(),
        "phrasebook": phrasebook.to_json(),
        "differences": components.differences(game.default_rules(), game.rules),
    }
    return compressed(request, json.dumps(known, separators=(",", ":")), "application/json")
