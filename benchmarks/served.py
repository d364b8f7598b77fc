"""A real server in a process of its own, on loopback, and games to put on it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import psutil

import gamenight
from gamenight import Match
from gamenight.core.jsontypes import Json

GAMES: Final = ("fishy", "nemo", "nemesis")
PLAYERS: Final = 3


@dataclass
class Served:
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system


@contextmanager
def served(folder: Path, checkout: Path | None = None) -> Iterator[Served]:
    """With a `checkout`, it runs that source in place of the installed one."""
    env = os.environ | ({"PYTHONPATH": str(checkout / "src")} if checkout else {})
    command = [sys.executable, "-m", "gamenight", "--no-browser", "--port", "0", "--data"]
    command.append(str(folder))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            assert process.stdout
            found = re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert found, "The server did not start."
            yield Served(int(found[1]), psutil.Process(process.pid))
        finally:
            process.terminate()


def played(game: str, seed: int, bot: str = "casual") -> Json:
    """The record of a whole game by bots, with people in their seats."""
    match = Match(gamenight.load(game, players=PLAYERS), [bot] * PLAYERS, seed=seed)
    match.play_bots()
    record = match.record()
    return record | {"seats": [seat | {"player": "human"} for seat in record["seats"]]}


def cut(record: Json, goes: int) -> Json:
    """The record as it was after that many goes."""
    last = record["goes"][goes] | {"steps": []}
    return record | {"goes": [*record["goes"][:goes], last]}
