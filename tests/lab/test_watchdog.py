"""A bot that never answers costs only its game."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import gamenight
from gamenight.lab.watchdog import Watchdog
from tests.lab.bench import Fragile, Run, job_of

STUCK = threading.Event()


class Spinner(Fragile):
    def fail(self):
        try:
            STUCK.set()
            while True:
                self.wait()
        except Exception:
            return 0
        finally:
            STUCK.clear()

    def wait(self):
        pass


class Sleeper(Spinner):
    def wait(self):
        time.sleep(600)


@pytest.fixture
def _time_passes_only_while_stuck(monkeypatch):
    looks = []

    def rest(watchdog):
        # The first look only notes the steps, and the eleventh interrupts. A signal that lands just
        # before a sleep begins does not end it, so later looks must still come.
        while not watchdog._done.wait(0.001 if len(looks) <= 10 else 5):
            if STUCK.is_set():
                looks.append(None)
                return False
        return True

    monkeypatch.setattr(Watchdog, "_wait", rest)


def in_this_thread(job):
    if threading.current_thread() is not threading.main_thread():
        pytest.skip("only the main thread gets signals")
    return Run(job)


def in_another_thread(job):
    """As on a cluster."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(Run, job).result()


@pytest.mark.usefixtures("_time_passes_only_while_stuck")
@pytest.mark.parametrize(
    ("bot", "play"),
    [
        ("Spinner", in_another_thread),
        pytest.param(
            "Sleeper", in_this_thread, marks=pytest.mark.skipif("sys.platform == 'win32'")
        ),
    ],
)
def test_the_game_fails_with_its_steps_and_the_place_of_the_hang(bot, play):
    run = play(replace(job_of("fishy", f"{__name__}:{bot},random", 2), timeout=5))
    assert [row["status"] for row in run.rows] == ["failed", "finished"]
    assert run.rows[0]["problem"] == f"a step by {__name__}:{bot} took over 5 s (see --timeout)"
    stopped = gamenight.Match.load("fishy-unfinished/game-1.json").state
    assert (stopped.turn >= 3, stopped.current_player()) == (True, 0)
    assert "in fail" in Path("fishy-unfinished/game-1.txt").read_text("utf-8")


def test_a_time_budget_is_allowed_on_top():
    job = job_of("fishy", "expert:ms=90000,expert:ms=10", 1)
    assert (replace(job, timeout=60).time_limit, replace(job, timeout=0).time_limit) == (150, 0)
