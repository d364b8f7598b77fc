"""The example pack, found by the entry point that its own project declares."""

import tomllib
from pathlib import Path
from runpy import run_path

import pytest

from gamenight.games.nemesis.packs import GROUP
from tests.games.nemesis.packs.installing import install

EXAMPLE = Path(__file__).parents[4] / "examples" / "nemesis-pack"
ITS_TESTS = run_path(str(EXAMPLE / "tests" / "test_tin_cans.py"))


@pytest.mark.parametrize("name", [it for it in ITS_TESTS if it.startswith("test_")])
def test_its_own_tests_pass(name, monkeypatch):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    monkeypatch.syspath_prepend(EXAMPLE)
    for pack, path in project["entry-points"][GROUP].items():
        install(monkeypatch, pack, path)
    ITS_TESTS[name]()
