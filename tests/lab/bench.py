"""Workers that need no process, bots that misbehave, and a short way to run a job."""

import csv
import io
import os
import pickle
import signal
import time
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

import gamenight
from gamenight.cli.simulate.lineup import new_job
from gamenight.lab.export import to_json
from gamenight.lab.findings import Findings
from gamenight.lab.simulation import Simulation
from gamenight.lab.workers import Workers


class Inline(Workers):
    """Plays each batch as it is handed over."""

    def __init__(self, count=1, time_limit=0):
        self._count = count

    def count(self):
        return self._count

    def submit(self, fn, /, *args):
        future = Future()
        future.set_result(pickle.loads(pickle.dumps(fn(*args))))
        return future


def job_of(name, seats, games, *options, seed=1, rules=(None,), **design):
    return new_job(name, seats, options, rules, seed, games, keeps_rows=True, **design)


class Run:
    def __init__(self, job, workers=None, keep_going=lambda _: True):
        sheet = io.StringIO()
        self.simulation = Simulation(job, sheet)
        self.simulation.run(workers or Inline(), keep_going)
        self.rows = list(csv.DictReader(sheet.getvalue().splitlines()))
        self.findings = Findings(job, self.simulation.tallies, self.simulation.pairs)
        self.json = to_json(self.findings)


class Lucky(gamenight.Bot):
    def choose(self, perspective):
        return self.rng.choice(perspective.legal_actions())


class Fragile(Lucky):
    """Goes wrong in turn 3 or 4, but only from the first seat."""

    def choose(self, perspective):
        if perspective.seat == 0 and perspective.view()["turn"] >= 3:
            return self.fail()
        return super().choose(perspective)

    def fail(self):
        raise KeyError("<b>bait</b>")


class Cheat(Fragile):
    def fail(self):
        return 10**6


class Quitter(Fragile):
    def fail(self):
        raise SystemExit(3)


class Fatal(Fragile):
    def fail(self):
        print("last words", flush=True)
        os._exit(9)


class Stuck(Fragile):
    def fail(self):
        Path("stuck").touch()
        time.sleep(600)


class Halted(Lucky):
    """Stops one process, as a debugger would: the first in which it plays from the first seat."""

    def choose(self, perspective):
        if perspective.seat == 0:
            with suppress(FileExistsError):
                Path("halted").symlink_to(str(os.getpid()))  # made and filled in one step
                os.kill(os.getpid(), signal.SIGSTOP)
        return super().choose(perspective)


class Deaf(Lucky):
    """Never answers, and swallows every interruption."""

    def choose(self, perspective):
        while True:
            with suppress(BaseException):
                time.sleep(600)


class Gossip(gamenight.Bot):
    """Its moves depend on every claim, and on when each was made."""

    def speak(self, perspective):
        claims = list(perspective.game.phrasebook()._claims) if self.rng.random() < 0.3 else []
        return claims and [self.rng.choice(claims)]

    def choose(self, perspective):
        heard = sum(it["turn"] + it["seat"] + len(it["claim"]) for it in perspective.claims())
        legal = perspective.legal_actions()
        return legal[(heard + self.rng.randrange(len(legal))) % len(legal)]


class Signer(Lucky):
    """Shows which processes play, and waits in mid-game while there is a file named `hold`."""

    def choose(self, perspective):
        if not hasattr(self, "signed"):
            self.signed = Path(f"played-by-{os.getpid()}").touch()
            while Path("hold").exists():
                time.sleep(0.02)
        return super().choose(perspective)
