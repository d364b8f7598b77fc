"""The games of docs/designers/new-game.md: the one on the page, and the example."""

import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import gamenight

PAGE = (Path(__file__).parents[2] / "docs/designers/new-game.md").read_text("utf-8")


def from_the_page(module):
    """Imports one of the files that the page lists."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        for name, code in re.findall(r"`(\S+\.py)`:\n\n```python\n(.*?)```", PAGE, re.DOTALL):
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(code, "utf-8")
        return import_module(module)


@pytest.fixture(autouse=True)
def _nim(register):
    register(*re.search(r'^(\w+) = "(\w+:\w+)"', PAGE, re.MULTILINE).groups())


class TestNim(from_the_page("test_nim").TestNim):
    """It has no chance, no secret and no narrator."""


def test_the_search_finds_the_winning_move_in_nim_and_says_how_it_fared():
    state = gamenight.load("nim").new_initial_state()
    state.sticks = 7
    bot, seen = gamenight.make_bot("expert", seed=1), state.perspective(0)
    assert state.action_to_string(bot.choose(seen)) == "take 3"
    state.sticks = 3
    assert "won 200 of 200 games" in bot.explain(state.perspective(0), 2)
    assert "won 0 of 200 games" in bot.explain(state.perspective(0), 1)


def test_a_game_for_exactly_two_says_so():
    with pytest.raises(gamenight.GamenightError, match="players must be 2, not 3"):
        gamenight.load("nim", players=3)


def test_the_example_imports_only_what_is_public():
    sources = (Path(__file__).parents[2] / "examples" / "liars-dice").glob("[lt]*/*.py")
    code = "".join(path.read_text("utf-8") for path in sources)
    imported = set(re.findall(r"(?:from|import) (gamenight\S*)", code))
    assert imported == {"gamenight", "gamenight.kit", "gamenight.testing"}
    assert not re.search(r"\._[a-z]", code)
