"""`gamenight rules`, and what the terminal says of house rules."""

import io
import sys
from pathlib import Path

import pytest

import gamenight
from gamenight.cli.main import run
from gamenight.core import registry


@pytest.mark.parametrize("name", registry.game_names())
@pytest.mark.parametrize(
    ("platform", "encoding"), [("linux", "utf-8"), ("linux", "ascii"), ("win32", "utf-8")]
)
def test_printed_and_fed_back_they_are_the_usual_game(monkeypatch, name, platform, encoding):
    usual, out = gamenight.load(name), io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "platform", platform)
        assert run(["rules", name]) == 0
    saved = out.buffer.getvalue()
    if platform == "win32":  # what PowerShell's > does
        saved = saved.decode("cp437").replace("\n", "\r\n").encode("utf-16")
    Path("house.toml").write_bytes(saved)
    assert gamenight.load(name, rules="house.toml") == usual


def test_nemesis_lists_its_copies_costs_and_ammo(cli):
    out = cli("rules nemesis").out
    assert all(f"\n[{it}]\n" in out for it in ("copies.items", "costs.basic", "ammo"))
    assert "gamenight rules nemesis --example merciful" in out


def test_an_example_is_played_and_its_save_needs_no_file(cli):
    Path("house.toml").write_text(cli("rules nemo --example short").out, encoding="utf-8")
    played = cli("play nemo --seats casual,casual --rules house.toml --seed 1 --save game.json")
    Path("house.toml").unlink()
    said = "House rules: another board; move_die 1 1 2 2 3 3 (usually 0 1 2 2 3 4)."
    assert said in played.out
    assert said in cli("replay game.json").out


def test_an_unknown_example_lists_the_others(cli):
    ran = cli("rules fishy --example pudle")
    assert (ran.status, ran.out) == (2, "")
    assert "Did you mean 'puddle'? Choose from: no-stealing, puddle." in ran.err


def test_a_warning_is_one_plain_line(cli):
    Path("house.toml").write_text('tile_die = ["1"]')
    ran = cli("play nemo --seats casual,casual --rules house.toml -o max_turns=1")
    assert (ran.status, ran.err.count("\n")) == (0, 1)
    assert ran.err.startswith("Warning: house.toml, line 1: No face of tile_die removes a tile.")


@pytest.mark.parametrize("width", [10, 11, 15, 16, 20])
def test_any_board_fits_eighty_columns(width):
    rows = ["H".ljust(width, "~"), "┼" * width, "SSSS".ljust(width, ".")]
    game = gamenight.load("nemo", players=4, rules={"board": " ".join(rows)})
    view = game.new_initial_state().view() | {"pawns": ["b2"] * 4}
    lines = game.narrator().picture(view, list("ABCD")).split("\n")
    assert max(map(len, lines)) < 80
    assert len(lines[0]) == len(lines[2])  # a crowd of pawns shifts nothing
