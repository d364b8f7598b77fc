"""Every definition has a name and a text, and the manual shows today's."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from gamenight.games.nemesis.text import reference
from tests.games.nemesis.base_game import NAMING, RULES, title

PAGE = Path(__file__).parents[3] / "docs/players/nemesis-reference.md"
DESCRIBED = "rooms cards items events attacks wounds weaknesses objectives intruder_cards".split()  # noqa: SIM905


def test_the_page_is_what_the_command_prints():
    command = [sys.executable, "-m", "gamenight.games.nemesis.reference", "--box"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert PAGE.read_text(encoding="utf-8") == printed, f"Run: {reference.COMMAND}"


@pytest.mark.parametrize("table", DESCRIBED)
def test_each_definition_has_a_text_and_a_row(table):
    effects = {name: it.text for name, it in getattr(NAMING, table).items()}
    lines = reference.page(RULES).splitlines()
    for slug, text in effects.items():
        assert text.endswith("."), slug
        assert any(f"`{slug}`" in line and text in line for line in lines), slug


@pytest.mark.parametrize(
    ("slug", "shown"),
    [
        ("red-energy-charge", "Energy Charge"),
        ("bite-r", "Bite"),
        ("claw-4", "Claw Attack"),
        ("pursuit-any", "Pursuit"),
        ("engine-2", "Engine 2"),
        ("knowledge-of-the-ship", "Knowledge of the Ship"),
    ],
)
def test_titles(slug, shown):
    assert title(slug) == shown


def test_miniatures_and_coordinates_have_titles_too():
    assert NAMING.intruder("adult-3") == "Adult 3"
    assert "| Deep Space | Earth | Venus | Mars |" in reference.page(RULES)


def test_the_manual_has_an_example_of_every_verb_and_only_real_ones():
    manual = (PAGE.parents[1] / "researchers/nemesis-formats.md").read_text(encoding="utf-8")
    table = manual.partition("| `step` in the view")[2].partition("\n\n")[0]
    cells = [row.split("|", 2)[2] for row in table.splitlines()[2:]]
    examples = {it for row in cells for it in re.findall("`(.+?)`", row)}
    verbs = {text.split()[0] for text in RULES.notation.actions.texts}
    assert examples - verbs <= set(RULES.notation.actions.texts)
    assert {it.split()[0] for it in examples} == verbs
