"""Making a table, looking at it, and all that a seat does there."""

from fastapi import APIRouter, Request, Response

from gamenight.core import registry
from gamenight.core.chance import WAIT
from gamenight.core.engine.memory import Say
from gamenight.core.errors import GamenightError, quote
from gamenight.core.house_rules import rule_file
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, Seat, check_served_players
from gamenight.server.bots import hints
from gamenight.server.http import schema
from gamenight.server.http.auth import (
    MAKES_A_TABLE,
    Device,
    Key,
    TheLinks,
    TheTable,
    TheTables,
    Token,
    device_in,
    token_in,
)
from gamenight.server.seats.lobby import OPEN
from gamenight.server.tables import talk
from gamenight.server.tables.game_cache import shared
from gamenight.server.tables.live_game import LiveGame

router = APIRouter(prefix="/api/tables", tags=["play"])


def _sent(encoded: str) -> Response:
    return Response(encoded, media_type="application/json")


@router.post("", dependencies=MAKES_A_TABLE)
def create_table(
    body: schema.NewTable, tables: TheTables, device: Device, links: TheLinks, key: Key
) -> Json:
    """The caller becomes its host, and gets the tokens of the `human` seats."""
    options = {"players": len(body.seats), **body.options}
    # Not registry.load, whose `rules` would let a request name a file.
    game, warnings = rule_file.settle(registry.game_class(body.game), options, body.rules)
    if game.players != len(body.seats):
        given = quote(body.options.get("players", game.players))
        raise GamenightError(f"There are {len(body.seats)} seats, but players is {given}.")
    seats = [Seat(HUMAN if it.player == OPEN else it.player, it.name, it.pawn) for it in body.seats]
    unclaimed = [number for number, seat in enumerate(body.seats) if seat.player == OPEN]
    wanted, chance = [it.temperament for it in body.seats], WAIT if body.lobby else None
    match = Match(shared(game), seats, temperaments=wanted, chance=chance)
    check_served_players(game, match.seats)
    table, invitation = tables.open(
        match,
        device,
        unclaimed,
        started=not body.lobby,
        hints=body.hints,
        key=key,
        temperaments=wanted,
    )
    return {
        **links.table_and_seats(table, device),
        "invitation": invitation if unclaimed or body.lobby else None,
        "warnings": warnings,
    }


@router.get("/{table_id}")
def read_table(table: TheTable, token: Token, request: Request, since: int = 0) -> Response:
    """The caller's payload, with the events and talk after version `since`."""
    return _sent(table.poll(token, device_in(request) or "", since))


@router.delete("/{table_id}")
def delete_table(table: TheTable, tables: TheTables, device: Device, token: Token) -> Json:
    """For its host. The game is gone for everyone."""
    tables.delete(table, device, token)
    return {"id": table.id}


# Most requests are moves, so this one spares FastAPI the filling in of dependencies.
@router.post("/{table_id}/actions", openapi_extra={"security": [{"seat": []}]})
def act(table_id: str, body: schema.Move, request: Request) -> Response:
    """Take a step. The reply comes once it is on disk."""
    table = request.app.state.tables.table(table_id)
    with table.seated(token_in(request.headers)) as seat:
        table.presence.note_poll(seat)
        return _sent(table.act(seat, body.version, body.action))


@router.post("/{table_id}/undo")
def undo(body: schema.Undo, table: TheTable, token: Token) -> Response:
    """Take back the seat's last choice, or cancel a half-made move."""
    with table.seated(token) as seat:
        return _sent(table.undo(seat, body.version))


@router.post("/{table_id}/preferences")
def prefer(body: schema.Preference, table: TheTable, token: Token) -> Response:
    """Change one of the seat's private settings."""
    with table.seated(token) as seat:
        return _sent(table.prefer(seat, body.name, body.value))


@router.get("/{table_id}/hint")
def read_hint(table: TheTable, tables: TheTables, token: Token) -> Json:
    """The move that the game's best bot would make with what the seat knows, and why."""
    return tables.hints.give(table, token)


@router.post("/{table_id}/settings")
def change_settings(body: schema.Settings, table: TheTable, token: Token, device: Device) -> Json:
    """For the host: switch hints on or off for the whole table."""
    with table.held():
        caller = table.seat_of(token)
        return table.apply(caller, lambda: hints.allow(table, device, caller, body.hints))


@router.post("/{table_id}/talk")
def say(body: schema.Saying, table: TheTable, token: Token, key: Key) -> Json:
    """Chat, point, claim, or say another line of the phrasebook."""
    with table.seated(token) as seat, table.held() as live:
        line = _line(body, live, seat)
        return table.apply(seat, lambda: table.say(seat, line), key)


def _line(body: schema.Saying, live: LiveGame, seat: int) -> Json:
    book, conversation = live.match.phrasebook, live.match.conversation
    if body.claim is None and body.phrase is None and (body.to, body.reply_to) != (None, None):
        raise GamenightError("Only a claim or a phrase can have to or reply_to.")
    match body.text, body.point, body.claim, body.phrase:
        case str(text), None, None, None:
            return talk.chat(text)
        case None, str(point), None, None:
            return talk.point(book, point)
        case None, None, str(claim), None:
            book.claim(claim)  # which refuses any other line
            return conversation.compose(Say(claim, body.to, body.reply_to), seat)
        case None, None, None, str(phrase):
            live.require_started()
            return conversation.compose(Say(phrase, body.to, body.reply_to), seat)
        case _:
            raise GamenightError("Give exactly one of text, point, claim and phrase.")


@router.get("/{table_id}/phrasebook")
def read_phrasebook(table: TheTable) -> Json:
    """What can be pointed at, claimed and said."""
    with table.held() as live:
        return live.match.phrasebook.to_json()


@router.get("/{table_id}/presence")
def read_presence(table: TheTable) -> Json:
    """Who is there, and who is asking for a seat."""
    with table.held() as live:
        return table.attendance(live.match.game.players, not live.seating.started)
