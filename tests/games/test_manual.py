"""The manual, the code's comments and the tests agree on the numbered rules."""

import json
import re
from pathlib import Path

import pytest

import gamenight

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
RULES = {"fishy": ("F", 12), "nemo": ("P", 11)}

pytestmark = pytest.mark.parametrize("name", RULES)


def page(path):
    return (DOCS / f"{path}.md").read_text(encoding="utf-8")


def test_every_rule_in_the_manual_has_a_test_and_every_rule_test_a_rule(name):
    letter, count = RULES[name]
    rules = re.findall(rf"\*\*{letter}(\d+)\*\*", page(f"players/{name}"))
    stories = "".join(it.read_text(encoding="utf-8") for it in (HERE / name).glob("rules/*.py"))
    assert set(re.findall(rf"^def test_{letter.lower()}(\d+)_", stories, re.M)) == set(rules)
    assert rules == [str(number + 1) for number in range(count)]


def test_the_code_cites_every_rule_and_no_other(name):
    letter, count = RULES[name]
    sources = (HERE.parents[1] / "src/gamenight/games" / name).glob("*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert set(map(int, re.findall(rf"\b{letter}(\d+)\b", code))) == set(range(1, count + 1))


def test_the_manual_names_every_option_and_bot(name):
    game = gamenight.load(name)
    words = set(re.findall(r"`(\w+)", page(f"researchers/{name}-formats") + page("players/bots")))
    assert {*game.options, *game.bots()} <= words


def test_the_manuals_position_loads(name):
    formats = page(f"researchers/{name}-formats")
    position = json.loads(re.search(r"```json\n(.*?)```", formats, re.S)[1])
    assert gamenight.load(name).state_from_position(position).position() == position
