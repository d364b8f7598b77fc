"""Every command with its output redirected, as on Windows, in a folder that cp1252 cannot spell."""

import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "gamenight"]


@pytest.fixture
def redirected(tmp_path):
    (folder := tmp_path / "遊び").mkdir()
    return {
        "cwd": folder,
        "env": os.environ | {"PYTHONIOENCODING": "cp1252"},
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.PIPE,
        "encoding": "cp1252",
    }


def succeed(redirected, *commands):
    for words in commands:
        done = subprocess.run([*COMMAND, *words.split()], stderr=subprocess.PIPE, **redirected)
        assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
        assert done.stdout


def test_serve_backup_and_restore(redirected):
    words = ["--no-browser", "--port", "0", "--data", ".", "--public-url", "https://games.test"]
    with subprocess.Popen([*COMMAND, *words], **redirected) as process:
        lines = [process.stdout.readline() for _ in range(4)]
        process.kill()
    assert lines[1] == "Other devices join at https://games.test/\n"  # and no garbled QR code
    assert lines[3].endswith("\\u904a\\u3073. Ctrl-C stops it.\n")
    succeed(redirected, "backup 控え --data .", "restore 控え --data .")


@pytest.mark.lengthy
@pytest.mark.parametrize("game", ["fishy", "nemo", "nemesis"])
def test_the_other_commands(redirected, game):
    succeed(
        redirected,
        "--help",
        "games",
        f"rules {game}",
        f"play {game} --seats casual,casual --seed 1 --save 記録.json",
        "replay 記録.json",
        f"simulate {game} --games 2 --workers 1 --csv 表.csv --report 表.html",
        f"simulate {game} --games 2 --workers 1 --json",
    )
