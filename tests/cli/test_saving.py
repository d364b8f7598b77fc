import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import gamenight
from gamenight.cli.play import saves
from tests.serving import eventually

FISHY = "play fishy --seed 4"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


@pytest.mark.parametrize("ending", [[], ["quit"]])
def test_leaving_keeps_the_game_under_an_unused_name(cli, chosen, ending):
    Path("fishy-1.json").write_text("mine")
    ran = cli(FISHY, ["south", *ending])
    assert ran.status == 0
    assert ran.out.endswith(" play --resume fishy-2.json\n")
    assert chosen("fishy-2.json") == ["dock south"]
    assert Path("fishy-1.json").read_text() == "mine"


def test_the_file_is_current_at_every_prompt(cli, chosen):
    seen = []

    def look():
        seen.append(chosen("game.json"))

    cli(f"{FISHY} --save game.json", [look, "south", look, "b2", look, "undo", look])
    assert seen == [[], ["dock south"], ["dock south", "pick b2"], ["dock south"]]


def test_resuming_carries_on_in_the_middle_of_a_move(cli, chosen):
    cli(f"{FISHY} --save game.json", ["south", "b2"])
    out = cli("play --resume game.json", ["b1"]).out
    assert "Player 1 rolls 1." in out
    assert chosen("game.json")[:3] == ["dock south", "pick b2", "to b1"]
    assert list(Path().iterdir()) == [Path("game.json")]


def test_resuming_into_a_new_file_leaves_the_old_one(cli, saved, chosen):
    saved()
    before = Path("game.json").read_bytes()
    cli("play --resume game.json --save fork.json", ["1"])
    assert Path("game.json").read_bytes() == before
    assert len(chosen("fork.json")) > len(chosen("game.json"))


def test_resuming_a_finished_game_shows_the_result_and_writes_nothing(cli, saved):
    match = saved(goes=1000)
    before = Path("game.json").read_bytes()
    ran = cli("play --resume game.json")
    assert (ran.status, ran.out.splitlines()[-1]) == (0, match.result())
    assert Path("game.json").read_bytes() == before


def test_a_restarted_go_is_announced_and_the_original_kept(cli, saved):
    saved(lambda record: record["goes"][-1]["steps"][0].update(action="pass"))
    before = json.loads(Path("game.json").read_text())
    assert "'pass' is not legal under today's rules" in cli("play --resume game.json").out
    assert json.loads(Path("game-original.json").read_text(encoding="utf-8")) == before


def test_a_save_with_an_unknown_bot_is_refused(cli, saved):
    saved(lambda record: record["seats"][1].update(player="genius"))
    ran = cli("play --resume game.json")
    assert ran.status == 2
    assert "'genius'" in ran.err


def test_save_never_takes_over_a_file(cli):
    Path("notes.txt").write_text("mine")
    refused = cli(f"{FISHY} --save notes.txt")
    assert (refused.status, refused.out) == (2, "")
    assert "notes.txt already exists" in refused.err
    assert "notes.txt already exists" in cli(FISHY, ["save notes.txt"]).err
    assert Path("notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("line", "name"),
    [("save", "fishy-1.json"), ("SAVE My Game", "My Game"), ('save "a b.json"', "a b.json")],
)
def test_a_typed_save_is_kept_up_to_date(cli, chosen, line, name):
    assert cli(FISHY, [line, "south", line, "b2"]).err == ""
    assert chosen(name) == ["dock south", "pick b2"]
    assert list(Path().iterdir()) == [Path(name)]


def test_a_save_that_starts_to_fail_is_told_once_and_loses_nothing(cli, chosen):
    Path("stick").mkdir()
    ran = cli(f"{FISHY} --save stick/game.json", [lambda: shutil.rmtree("stick"), "south", "b2"])
    assert ran.err.count("Cannot write") == 1
    assert ran.out.endswith("--resume fishy-1.json\n")
    assert chosen("fishy-1.json") == ["dock south", "pick b2"]


def test_a_file_that_changed_meanwhile_is_left_alone(cli, chosen):
    ran = cli(f"{FISHY} --save game.json", [lambda: Path("game.json").write_text("new"), "south"])
    assert "Something else has changed game.json" in ran.err
    assert Path("game.json").read_text() == "new"
    assert chosen("fishy-1.json") == ["dock south"]


def test_with_nowhere_to_write_the_save_is_printed(cli, monkeypatch):
    monkeypatch.setattr(saves, "_FALLBACK_FOLDERS", (lambda: "gone",))
    ran = cli(FISHY, ["south"])
    assert ran.status == 1
    assert "copy it into a file" in ran.err
    match = gamenight.Match.from_record(json.loads(ran.out.splitlines()[-1]))
    assert match.log()[0] == "Player 1 takes the south dock."


def test_a_fault_in_the_program_keeps_the_game(cli, chosen):
    with pytest.raises(ZeroDivisionError):
        cli(FISHY, ["south", lambda: 1 / 0])
    assert chosen("fishy-1.json") == ["dock south"]


def _start(command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "gamenight", *command.split()], **pipes)


def _wait_for(process, text):
    seen = b""
    while text not in seen:
        more = os.read(process.stdout.fileno(), 4096)
        assert more, f"ended before {text}: {seen}"
        seen += more


@posix
@pytest.mark.usefixtures("heeds_hang_ups")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_keeps_the_game(chosen, name):
    number = getattr(signal, name)
    with _start(FISHY) as process:
        process.stdin.write(b"south\n")
        process.stdin.flush()
        _wait_for(process, b"24) pass\nPlayer 1> ")
        if sys.platform == "linux":  # which tells when the read has begun
            eventually(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
        process.send_signal(number)
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            # Python sleeps on a signal that lands just before a read blocks; a person repeats it.
            process.send_signal(number)
        assert process.wait(120) == 128 + number
        assert process.stderr.read() == b""
        command = shlex.split(process.stdout.read().decode().splitlines()[-1])
    assert chosen("fishy-1.json") == ["dock south"]
    if name == "SIGINT":
        again = subprocess.run(command, input=b"", capture_output=True, check=True)
        assert b"24) pass" in again.stdout


@posix
def test_a_closed_pipe_keeps_the_game_without_a_traceback():
    with _start(FISHY) as process:
        _wait_for(process, b"Player 1> ")
        process.stdout.close()
        process.stdin.write(b"south\n")
        process.stdin.flush()
        process.wait(120)
        told = process.stderr.read().decode().splitlines()
    assert told[0] == "The game is saved in fishy-1.json. To carry on:"
    assert len(told) == 2
    assert gamenight.Match.load("fishy-1.json").game.name == "fishy"


def test_a_game_is_saved_at_every_prompt_without_being_asked(cli, chosen):
    seen = []
    ran = cli(FISHY, ["south", "b2", lambda: seen.append(chosen("fishy-1.json"))])
    assert seen == [["dock south", "pick b2"]]
    assert "it is saved in fishy-1.json after every move" in ran.out


@pytest.mark.parametrize(("typed", "left"), [([], []), (["save"], [Path("fishy-1.json")])])
def test_a_finished_game_leaves_a_file_only_if_one_was_asked_for(cli, typed, left):
    ran = cli(f"{FISHY} -o max_turns=2", [*typed, *["1"] * 10])
    assert "turn limit" in ran.out
    assert list(Path().iterdir()) == left


def test_claims_outlast_the_sitting_and_are_told_in_the_replay(cli):
    cli("play nemesis --seats human,casual --seed 1 --save ship.json", ["claim course mars"])
    claim = 'Player 1 claims: "The ship is headed for Mars."'
    assert claim in cli("play --resume ship.json", ["claim"]).out
    assert claim in cli("replay ship.json").out
