"""The engine knows no piece, steps have named fields, and a field is declared once."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from gamenight.games.nemesis import engine, migrations
from gamenight.games.nemesis.engine.steps import step_kinds
from tests.games.nemesis.base_game import NAMES_OF

ENGINE = Path(engine.__file__).parent
SORTS = "action_cards usable_items tiles characters events attacks wounds weaknesses objectives"
PIECES = {
    re.sub(r"-(\d|r|any)$", "", name)
    for sort in (*SORTS.split(), "intruder_cards", "kinds")
    for name in getattr(NAMES_OF, sort)
}
# A piece has each of these names, but so has a thing in the rules themselves.
RULE_WORDS = {"blank", "engine", "hand", "malfunction", "order", "rest", "slime", "storage"}
# Released spellings in positions, events and house rules.
STORED = {"nest-eggs", "nest-destroyed", "adults-recalled", "blank-small-adult-hit-double"}


def words_in(source):
    """Every name and string but the docstrings, with hyphens between its words."""
    tree = ast.parse(source)
    docstrings = [it.value for it in ast.walk(tree) if isinstance(it, ast.Expr)]
    for node in ast.walk(tree):
        for part in ("id", "attr", "name", "arg", "value"):
            text = getattr(node, part, None)
            if isinstance(text, str) and node not in docstrings:
                parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower()
                yield "-".join(re.findall("[a-z]+", parted))


def pieces_named_in(source):
    words = "-" + "--".join(set(words_in(source)) - STORED) + "-"
    return {name for name in PIECES - RULE_WORDS if f"-{name}-" in words}


def test_the_engine_names_no_card_room_character_or_kind_of_intruder():
    found = {it.name: pieces_named_in(it.read_text("utf-8")) for it in ENGINE.rglob("*.py")}
    assert len(found) > 40
    assert {file: names for file, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "line", ["s.knows(VITAL_PLACES)", 'kind == "queen"', "class OfferMotionScanner: pass"]
)
def test_a_name_would_be_noticed(line):
    assert pieces_named_in(line)


def test_every_step_keeps_its_fields_by_name():
    for kind in step_kinds():
        fields = inspect.signature(kind).parameters.values()
        assert all(it.kind is it.POSITIONAL_OR_KEYWORD for it in fields), kind


def test_the_storage_is_what_the_fields_declare():
    from builder import nemesis_storage

    written = nemesis_storage.TARGET.read_text("utf-8")
    assert written == nemesis_storage.source(), "Run: python -m builder.nemesis_storage"


def test_a_released_stack_gets_named_fields():
    old = [
        ["Bleed", 0],
        ["LightWound", 1, 2],
        ["NextIntruder", 0, 1, 3, 2, 4, 0],
        ["RevealRole", 0],
    ]
    assert migrations.from_version_1({"pending": {"stack": old}})["pending"]["stack"] == [
        ["AfterPass", 0],
        ["LightWound", 1, "bleeding"],
        ["NextIntruder", 0, True, [[3, 2], [4, 0]]],
        ["RevealRole", 0, -1],
    ]
