import io
import json
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import gamenight
from gamenight.cli.main import run


@dataclass
class Ran:
    status: int
    out: str
    err: str


class Typist(io.StringIO):
    """Types each line in turn. A function among them is called at that prompt instead."""

    def __init__(self, lines):
        super().__init__()
        self.lines = iter(lines)

    def readline(self, size=-1):
        for line in self.lines:
            if not callable(line):
                return f"{line}\n"
            line()
        return ""


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Saves land in the test's folder, and the developer's terminal settings do not count."""
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "TERM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def cli(monkeypatch, capsys):
    def call(command, typed=()):
        monkeypatch.setattr(sys, "stdin", typed if isinstance(typed, io.IOBase) else Typist(typed))
        status = run(command.split() if isinstance(command, str) else command)
        return Ran(status, *capsys.readouterr())

    return call


@pytest.fixture
def terminal(monkeypatch):
    """Output is treated as going to a colour terminal."""
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")


@pytest.fixture
def saved():
    """Writes `game.json`: Fishy after some goes, with `edit` applied to the record."""

    def write(edit=None, seats=("human", "casual"), goes=4):
        match = gamenight.Match(gamenight.load("fishy"), list(seats), seed=1)
        bot = gamenight.make_bot("casual", seed=1)
        while len(match.goes) < goes and not match.state.is_terminal():
            match.play(bot.choose(match.state.perspective(match.state.current_player())))
        record = match.record()
        if edit is not None:
            edit(record)
        Path("game.json").write_text(json.dumps(record), encoding="utf-8")
        return match

    return write


@pytest.fixture
def chosen():
    """The moves that a seat made in a saved game."""

    def read(name, seat=0):
        goes = json.loads(Path(name).read_text(encoding="utf-8"))["goes"]
        return [step["action"] for go in goes for step in go["steps"] if step["seat"] == seat]

    return read
