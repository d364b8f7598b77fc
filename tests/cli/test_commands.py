import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import gamenight
from gamenight.core import registry
from gamenight.core.registry import bots_for


@pytest.fixture
def server(monkeypatch):
    calls = []
    module = SimpleNamespace(serve=lambda **flags: calls.append(flags))
    monkeypatch.setitem(sys.modules, "gamenight.server.serve", module)
    return calls


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("", {}),
        ("serve", {}),
        ("--no-browser --port 9000", {"browser": False, "port": 9000}),
        ("--lan --public-url http://a.test", {"lan": True, "public_url": "http://a.test"}),
        ("--port=0", {"port": 0}),
        ("serve --host ::1 --data here", {"host": "::1", "data": Path("here")}),
    ],
)
def test_serve_is_the_default_command(cli, server, command, flags):
    assert cli(command).status == 0
    usual = {"host": "127.0.0.1", "port": None, "data": None, "browser": True}
    assert server == [usual | {"lan": False, "public_url": None} | flags]


def test_lan_and_host_rule_each_other_out(cli, server):
    assert cli("serve --lan --host ::1").status == 2
    assert server == []


def test_version_names_the_build(cli):
    build = "compiled" if gamenight.compiled else "pure Python"
    assert cli("--version").out == f"gamenight {gamenight.__version__} ({build})\n"


def test_help_imports_no_web_library_and_no_game():
    command = [sys.executable, "-X", "importtime", "-m", "gamenight", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(word in done.stdout for word in ("serve", "games", "play", "replay"))
    assert "typer" in done.stderr
    for heavy in ("fastapi", "starlette", "uvicorn", "gamenight.server", "gamenight.games"):
        assert heavy not in done.stderr


def test_games_lists_every_game_option_and_bot(cli):
    out = cli("games").out
    assert "fishy: Fishy Tactics, 2 to 4 players" in out
    assert max(map(len, out.splitlines())) < 80
    flat = " ".join(out.split())
    for game in map(registry.load, registry.game_names()):
        assert all(f"{option.name} {option.about}" in flat for option in game.offered_options)
        assert all(f"{name} {bot.blurb}" in flat for name, bot in bots_for(game).items())


@pytest.mark.parametrize(
    ("command", "cause", "valid"),
    [
        ("plya", "no command 'plya'", "serve, games, play, rules, replay"),
        ("fishy", "no command 'fishy'", "gamenight play fishy"),
        ("--verison", "no flag '--verison'", "'--version'"),
        ("play fishy --seets a,b", "no flag '--seets'", "--seats, -o, --rules"),
        ("play fishy --seed x", "--seed", "whole number"),
        ("play fishy --seed", "--seed", "requires an argument"),
        ("play fishy nemo", "nemo", "--seats"),
        ("play", "Name a game", "fishy, nemesis, nemo"),
        ("play chess", "no game 'chess'", "fishy, nemesis, nemo"),
        ("play fishy --seats human,casul", "'casul'", "human, random, gentle, casual"),
        ("play fishy --seats human", "lists 1", "2 to 4 players"),
        ("play fishy --seats human,human,human,human,human", "lists 5", "2 to 4 players"),
        ("play fishy --seats human,casual -o players=3", "players=3", "Leave out -o players"),
        ("play fishy -o players=9", "'9'", "from 2 to 4"),
        ("play fishy -o rules=1", "no option 'rules'", "players, max_turns"),
        ("play fishy -o players", "'players'", "key=value"),
        ("play fishy --rules gone.toml", "gone.toml", "No such file"),
        ("play fishy --resume game.json", "leave out GAME", "--save and --seed"),
        ("play --resume gone.json", "no file gone.json", "a saved game"),
        ("play --resume .", "is a folder", "a saved game"),
        ("play fishy --save .", "is a folder", "a new file"),
        ("play fishy --save gone/game.json", "Cannot write", "a folder that you can write to"),
        ("replay", "Missing argument", "FILE"),
        ("replay gone.json", "no file gone.json", "a saved game"),
        ("replay .", "is a folder", "a saved game"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(cli, server, command, cause, valid):
    ran = cli(command)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err
    assert valid in ran.err
    assert not server
    assert not list(Path().iterdir())


def _swap(old, new):
    return lambda raw: raw.replace(old, new, 1)


@pytest.mark.parametrize("command", ["replay", "play --resume"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: raw[: len(raw) // 2], "damaged"),
        (lambda raw: b"", "damaged"),
        (lambda raw: b"\x89PNG\xff", "not a text file"),
        (lambda raw: b'{"name": "a list of chores"}', "not a gamenight save"),
        (_swap(b'"version": 1', b'"version": 99'), "Update gamenight"),
        (_swap(b'"game": "fishy"', b'"game": "chess"'), "no game 'chess'"),
        (_swap(b'"crocodile": "c3"', b'"crocodile": "z9"'), "Go 1 cannot be read"),
        (_swap(b'"Player 1"', b'"\\u001b[2J"'), "printable"),
    ],
)
def test_a_bad_save_is_refused_and_left_as_it_is(cli, saved, command, spoil, cause):
    saved()
    path = Path("game.json")
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    ran = cli(f"{command} game.json")
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert "game.json" in ran.err
    assert cause in ran.err
    assert list(Path().iterdir()) == [path]
    assert path.read_bytes() == spoilt
