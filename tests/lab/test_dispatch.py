"""However workers dawdle or die, each game is counted once."""

from concurrent.futures import Future
from pathlib import Path
from random import Random

import pytest

import gamenight
from gamenight.lab import dispatch
from gamenight.lab.playing import Batch
from gamenight.lab.workers import WorkersLost
from tests.lab.bench import Inline, Run, job_of

GAMES = 24


class Erratic(Inline):
    """At each tick one batch, picked by lot, comes back; or a death takes all that are out."""

    def __init__(self, seed, fatal=None, mishap_at=None):
        super().__init__(3)
        self.rng, self.fatal, self.mishap_at = Random(seed), fatal, mishap_at
        self.out = []

    def is_death(self, error):
        return isinstance(error, ChildProcessError)

    def submit(self, fn, /, *args):
        self.out.append((Future(), fn, args))
        return self.out[-1][0]

    def tick(self, played):
        if self.out:
            future, fn, args = self.out.pop(self.rng.randrange(len(self.out)))
            if self.fatal in args[1] or (self.mishap_at and played >= self.mishap_at):
                for lost in [future, *(it[0] for it in self.out)]:
                    lost.set_exception(ChildProcessError())
                self.out, self.mishap_at = [], None
            else:
                future.set_result(fn(*args))
        return True


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(dispatch, "_POLL_SECONDS", 0)


@pytest.fixture(scope="module")
def calm():
    return Run(job_of("fishy", "random,random", GAMES))


@pytest.mark.parametrize("mishap_at", [None, 9])
def test_neither_the_order_of_finishing_nor_a_chance_death_changes_anything(calm, mishap_at):
    workers = Erratic(1, mishap_at=mishap_at)
    run = Run(calm.simulation.job, workers, workers.tick)
    assert (run.json, run.rows) == (calm.json, calm.rows)


@pytest.mark.parametrize("fatal", [0, 9, GAMES - 1])
def test_only_the_game_that_kills_its_worker_is_written_off(calm, fatal):
    workers = Erratic(2, fatal)
    run = Run(calm.simulation.job, workers, workers.tick)
    lost = run.rows.pop(fatal)
    assert (lost["status"], lost["problem"]) == ("failed", "its worker process died")
    assert run.rows == calm.rows[:fatal] + calm.rows[fatal + 1 :]
    (record,) = Path("fishy-unfinished").glob("*.json")
    resumed = gamenight.Match.load(record, seed=int(lost["seed"]))
    resumed.play_bots()
    assert resumed.state.turn == int(calm.rows[fatal]["turns"])


def test_stopping_keeps_every_game_that_is_back(calm):
    workers, seen = Erratic(3), []

    def keep_going(played):
        seen.append(played)
        return played < 4 and workers.tick(played)

    run = Run(calm.simulation.job, workers, keep_going)
    assert len(run.rows) == run.json["games"] == seen[-1] < GAMES
    assert run.rows == [row for row in calm.rows if row in run.rows]
    assert run.rows != calm.rows[: len(run.rows)], "some should have come back before their turn"


def test_a_game_that_never_ends_does_not_pile_up_the_rest():
    job, sent = job_of("fishy", "random,random", 10**9), []

    class FirstNeverEnds(Inline):
        def submit(self, fn, /, *args):
            sent.append(Future())
            if len(sent) > 1:
                sent[-1].set_result(Batch.empty(job))
            return sent[-1]

    ticks = iter(range(1000, -1, -1))
    list(dispatch.Dispatcher(job, FirstNeverEnds()).batches(lambda: next(ticks)))
    assert 2 < len(sent) < 100


def test_any_other_error_of_a_worker_ends_the_job_plainly():
    class Bare(Inline):
        def submit(self, fn, /, *args):
            future = Future()
            future.set_exception(ModuleNotFoundError("No module named 'gamenight'"))
            return future

    with pytest.raises(WorkersLost, match="No module named"):
        Run(job_of("fishy", None, 2), Bare())
