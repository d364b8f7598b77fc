"""Every definition and numbered rule has a story."""

from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from tests.games.nemesis.base_game import NAMES_OF
from tests.games.nemesis.story import covers

HERE = Path(__file__).parent
SECTION_LENGTHS = (8, 8, 6, 7, 6, 11, 5, 8, 7, 5, 5, 3, 5)
RULES = [
    f"{section}.{rule}"
    for section, length in enumerate(SECTION_LENGTHS, 1)
    for rule in range(1, length + 1)
] + ["14", "15"]
DEFINITIONS = {
    "room": NAMES_OF.tiles,
    "character": NAMES_OF.characters,
    "card": NAMES_OF.action_cards,
    "item": NAMES_OF.usable_items,
    "event": NAMES_OF.events,
    "attack": NAMES_OF.attacks,
    "wound": NAMES_OF.wounds,
    "weakness": NAMES_OF.weaknesses,
    "objective": NAMES_OF.objectives,
    "intruder-card": NAMES_OF.intruder_cards,
}


def claims(marks):
    """What these marks cover: nothing, if the test is skipped or expected to fail."""
    if any(mark.name in ("skip", "xfail") for mark in marks):
        return set()
    found = {what for mark in marks if mark.name == "covers" for what in mark.kwargs["what"]}
    for mark in marks:
        if mark.name == "parametrize":
            for case in mark.args[1]:
                found |= claims(getattr(case, "marks", ()))
    return found


@cache
def covered():
    """Read from the modules, since a run may have collected only some of them."""
    found = set()
    for path in HERE.rglob("test_*.py"):
        parts = path.relative_to(HERE).with_suffix("").parts
        module = import_module(".".join(("tests.games.nemesis", *parts)))
        shared = getattr(module, "pytestmark", [])
        shared = shared if isinstance(shared, list) else [shared]
        for name, test in vars(module).items():
            if name.startswith("test_"):
                found |= claims([*shared, *getattr(test, "pytestmark", [])])
    return found


def test_every_numbered_rule_has_a_story():
    assert [rule for rule in RULES if rule not in covered()] == []


@pytest.mark.parametrize("kind", DEFINITIONS)
def test_every_definition_has_a_story(kind):
    assert [name for name in DEFINITIONS[kind] if f"{kind} {name}" not in covered()] == []


def test_every_mark_names_something_that_exists():
    known = {f"{kind} {name}" for kind, names in DEFINITIONS.items() for name in names}
    known |= {f"item {name}" for name in NAMES_OF.objects}
    assert covered() - known - {*RULES, "options"} == set()


def test_the_sweep_reads_marks_on_cases_and_ignores_disabled_tests():
    cases = [
        pytest.param(1, marks=covers("3.1")),
        pytest.param(2, marks=[covers("3.2"), pytest.mark.xfail]),
        3,
    ]
    marks = [covers("3.3"), pytest.mark.parametrize("case", cases)]
    assert claims(marks) == {"3.1", "3.3"}
    assert claims([*marks, pytest.mark.skip]) == set()
