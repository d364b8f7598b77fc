"""`--seats module:Class` runs code that the command names, and none that only a file names."""

import json
import sys
from pathlib import Path

import pytest

from gamenight import GamenightError, Match
from tests.lab.bench import Inline

SOURCE = """
from gamenight import Bot

class Last(Bot):
    def choose(self, perspective):
        return perspective.legal_actions()[-1]

class Idle(Bot):
    pass

class Fussy(Last):
    def __init__(self):
        pass
"""


@pytest.fixture(autouse=True)
def _a_module_in_this_folder(_own_folder, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("mybots.py").write_text(SOURCE)
    Path("needy.py").write_text("import mybots.absent")
    yield
    sys.modules.pop("mybots", None)


def seat_it(record):
    record["seats"][1]["player"] = "mybots:Last"


def test_a_class_takes_a_seat(cli, chosen):
    assert cli("play fishy --seats mybots:Last,Casual --seed 1 --save out.json").status == 0
    assert chosen("out.json")[0] == "dock east"
    assert Match.load("out.json").seats[0].player == "mybots:Last"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nobots.deep:Last", "There is no module 'nobots.deep'"),
        ("needy:Last", "Importing needy failed with ModuleNotFoundError"),
        ("mybots:last", "no subclass of gamenight.Bot called 'last'"),
        ("pathlib:Path", "no subclass of gamenight.Bot called 'Path'"),
        ("mybots:Idle", "It needs a method choose"),
        ("mybots:Fussy", "It is made as Fussy(rng)"),
        ("mybots.py:Last", "Name your own as module:Class"),
        ("./mybots:Last", "Name your own as module:Class"),
        ("mybots.Last", "Name your own as module:Class"),
        ("casual:ms=200", "The casual bot does not search"),
        ("human:ms=200", "no kind of player"),
    ],
)
def test_a_seat_that_cannot_be_filled(cli, name, message):
    ran = cli(f"play fishy --seats human,{name}")
    assert ran.status == 2
    assert message in " ".join(ran.err.split())


def test_what_a_module_prints_stays_out_of_the_json(cli, monkeypatch):
    monkeypatch.setattr("gamenight.cli.workers.LocalWorkers", Inline)
    Path("mybots.py").write_text(f"{SOURCE}\nprint('weights loaded')")
    ran = cli("simulate fishy --seats mybots:Last,casual --games 1 --seed 1 --json")
    assert json.loads(ran.out)["games"] == 1
    assert "weights loaded" in ran.err


@pytest.mark.parametrize("answer", ["'dock east'", "None"])
def test_a_bot_that_answers_with_no_id_is_told_so(cli, answer):
    Path("mybots.py").write_text(SOURCE.replace("perspective.legal_actions()[-1]", answer))
    ran = cli("play fishy --seats mybots:Last,casual")
    assert ran.status == 2
    assert f"Last.choose returned {answer}, not one of" in " ".join(ran.err.split())


def test_opening_a_file_imports_nothing(cli, saved):
    sys.path.append(str(Path.cwd()))
    saved(seat_it)
    assert cli("replay game.json").status == 0
    for flags in ("", "--seats human,other:Bot"):
        ran = cli(f"play --resume game.json {flags}")
        assert ran.status == 2
        assert "add --seats human,mybots:Last" in " ".join(ran.err.split())
    for match in (
        Match.load("game.json"),
        Match.from_record(json.loads(Path("game.json").read_text())),
    ):
        with pytest.raises(GamenightError, match=r"no Fishy Tactics bot 'mybots'"):
            match.bot(1)
    assert "mybots" not in sys.modules


def test_the_command_that_is_printed_resumes_the_game(cli, chosen):
    left = cli("play fishy --seats human,mybots:Last --save game.json")
    assert left.out.endswith("play --resume game.json --seats human,mybots:Last\n")
    assert (
        cli("play --resume game.json --seats human,mybots:Last --seed 1", ["dock north"]).status
        == 0
    )
    assert chosen("game.json", 1) == ["dock east"]


def test_resuming_changes_no_seat(cli, saved):
    saved()
    assert "It has other seats" in cli("play --resume game.json --seats human,mybots:Last").err
    assert "mybots" not in sys.modules
