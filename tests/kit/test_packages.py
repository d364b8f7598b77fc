"""Another package's game may be broken, or gone. The other games play on."""

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.core import registry

OURS = ["fishy", "nemesis", "nemo"]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("no_such_package:Game", "fails with ModuleNotFoundError: No module named 'no_such_pa"),
        ("liars_dice:Poker", "fails with AttributeError"),
        ("liars_dice:LiarsDice", "is installed as 'odd', but is no game of that name"),
        ("liars_dice:Words", "is no game of that name"),
    ],
)
def test_a_game_that_cannot_be_loaded_is_named_and_left_out(register, path, message):
    register("odd", path)
    with pytest.raises(GamenightError, match=message):
        gamenight.load("odd")
    with pytest.warns(RuntimeWarning, match=message):
        assert [game.name for game in registry.playable()] == OURS


def test_a_fault_in_building_a_game_is_told_with_its_place(liars, monkeypatch):
    monkeypatch.setattr("liars_dice.LiarsDice.all_moves", lambda _: [1 / 0])
    with pytest.warns(RuntimeWarning, match=r"ZeroDivisionError.*test_packages\.py, line \d+"):
        assert [game.name for game in registry.playable()] == OURS


def test_a_table_waits_for_its_game_to_be_installed_again(liars, server, monkeypatch):
    table = server.seat(Match(gamenight.load("liars"), seed=1)).id
    before = server.http.get(f"/api/tables/{table}").json()
    with monkeypatch.context() as patch:
        patch.delitem(registry.installed("gamenight.games"), "liars")
        server.restart()
        refusal = server.http.get(f"/api/tables/{table}")
        assert "There is no game 'liars'" in refusal.text
    server.restart()
    assert server.http.get(f"/api/tables/{table}").json()["view"] == before["view"]
