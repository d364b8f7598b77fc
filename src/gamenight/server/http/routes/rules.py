"""House rules: those of a table, and what the set-up page needs to edit some."""

from fastapi import APIRouter

from gamenight.core import registry
from gamenight.core.definition import components
from gamenight.core.definition.game import Game
from gamenight.core.house_rules import rule_file
from gamenight.core.jsontypes import Json
from gamenight.server.http import schema
from gamenight.server.http.auth import TheTable
from gamenight.server.http.bodies import RawBody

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
    return {"defaults": loaded.default_text(), "examples": examples}


@router.post("/api/_page/rule-text", include_in_schema=False)
def text_of_a_file(raw: RawBody) -> Json:
    """Decodes a file for the page, so that it reads the same there as in the terminal."""
    return {"text": rule_file.decode(raw, "That file")}


@router.post("/api/_page/rule-check", include_in_schema=False)
def check_rules(body: schema.DraftRules) -> Json:
    game, warnings = rule_file.settle(registry.game_class(body.game), body.options, body.rules)
    view = None if game.has_secrets else game.new_initial_state().view()
    found = {"differences": _differences(game), "warnings": warnings}
    return {**found, "rules": game.rules, "view": view}
