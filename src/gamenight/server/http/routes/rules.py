"""House rules: those of a table, and what the pages need to edit and keep some."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from gamenight.core import registry
from gamenight.core.definition import components
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError, require
from gamenight.core.house_rules import rule_file
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import checked_name
from gamenight.core.validation import Model
from gamenight.server import keys, limits
from gamenight.server.http import schema
from gamenight.server.http.auth import Device, IsOwner, TheTable, TheTables
from gamenight.server.http.bodies import RawBody
from gamenight.server.storage.saved_rules import Asker

router = APIRouter(tags=["play"])


def _differences(game: Game) -> list[Json]:
    return components.differences(game.default_rules(), game.rules)


@router.get("/api/tables/{table_id}/rules")
def read_rules(table: TheTable) -> Json:
    """The components in full, and where they differ from the box's."""
    with table.held() as live:
        game = live.match.game
    return {"rules": game.rules, "differences": _differences(game)}


@router.get("/api/_page/rules/{game}", include_in_schema=False)
def shipped_rules(game: str) -> Json:
    loaded = registry.load(game)
    examples = [
        {"name": name, "about": components.summary(text), "text": text}
        for name, text in components.examples(loaded.folder()).items()
    ]
    return {
        "defaults": loaded.default_text(),
        "usual": loaded.default_rules(),
        "examples": examples,
    }


@router.get("/api/_page/almanac/{game}", include_in_schema=False)
def almanac_by_options(game: str, request: Request) -> Json:
    """The pieces that a game would have with the options in the query."""
    return registry.game_class(game)(request.query_params, {}).narrator().almanac()


@router.post("/api/_page/rule-text", include_in_schema=False)
def text_of_a_file(raw: RawBody) -> Json:
    """Decodes a file for the page, so that it reads the same there as in the terminal."""
    return {"text": rule_file.decode(raw, "That file")}


@router.post("/api/_page/rule-check", include_in_schema=False)
def check_rules(body: schema.DraftRules) -> Json:
    """`rules` are given despite a fault, if the page can still draw them."""
    game_class = registry.game_class(body.game)
    try:
        game, warnings = rule_file.settle(game_class, body.options, body.rules)
    except GamenightError as error:
        rules = rule_file.unfinished(game_class, body.rules)
        return {"fault": str(error), "differences": [], "warnings": [], "rules": rules}
    found = {"fault": "", "differences": _differences(game), "warnings": warnings}
    return {**found, "rules": game.rules}


class NamedRules(Model):
    game: str
    name: str
    text: str = Field(min_length=1, max_length=limits.BODY_BYTES)
    shared: bool = False


async def _asker(device: Device, is_owner: IsOwner) -> Asker:
    return Asker(keys.hashed(device), is_owner)


TheAsker = Annotated[Asker, Depends(_asker)]


@router.get("/api/_page/saved-rules", include_in_schema=False)
def saved_rules(tables: TheTables, asker: TheAsker) -> Json:
    return {"saved": tables.saved_rules.offered_to(asker), "can_share": asker.is_owner}


@router.post("/api/_page/saved-rules", include_in_schema=False)
def save_rules(body: NamedRules, request: Request, tables: TheTables, asker: TheAsker) -> Json:
    """The text is not checked, so that unfinished work can be kept too."""
    game, name = registry.game_class(body.game).name, checked_name(body.name)
    require(name, "Give these rules a name.")
    if request.scope["throttled"]:
        tables.saved_rules.throttle.spend(request.scope["guest"])
    key = tables.saved_rules.save(asker, game, name, body.text, body.shared)
    return {"id": key, **saved_rules(tables, asker)}


@router.delete("/api/_page/saved-rules/{key}", include_in_schema=False)
def delete_rules(key: str, tables: TheTables, asker: TheAsker) -> Json:
    tables.saved_rules.delete(asker, key)
    return saved_rules(tables, asker)
