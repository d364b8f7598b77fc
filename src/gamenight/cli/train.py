"""`gamenight train`: run or resume a course, and say how it goes."""

from pathlib import Path
from time import monotonic
from typing import Final

from gamenight.cli.builds import in_source
from gamenight.cli.screen import complain
from gamenight.cli.simulate.progress import ProgressBar
from gamenight.cli.workers import check_extra, check_workers, open_workers
from gamenight.core.errors import require
from gamenight.core.signals import on_stop
from gamenight.lab.workers import WorkersLost

_AGAIN: Final = "The same command carries on from here."
_FITTING_SECONDS: Final = 1.0  # with no tick for so long, a model is being fitted


class _Stopped(BaseException):
    """With the exit status."""


class _Stopper:
    """Puts a signal off until the next tick, since raising while a lock is held could hang."""

    def __init__(self) -> None:
        self._status = 0
        self._ticked = monotonic()

    def on_signal(self, status: int) -> None:
        self._status = status
        if monotonic() - self._ticked > _FITTING_SECONDS:
            self.tick()

    def tick(self) -> None:
        self._ticked = monotonic()
        if self._status:
            raise _Stopped(self._status)


def train(
    game: str,
    folder: Path,
    tune: int,
    learn: int,
    games: int,
    seed: int,
    fresh: bool,
    focus: str,
    workers: int | None,
    cluster: str | None,
) -> int:
    """Returns the exit status."""
    check_extra("train", "Training", "numpy", "sklearn", "cma")
    from gamenight.trainer.course import RESULT, SEEDS, Course, Plan
    from gamenight.trainer.playing import coach_of
    from gamenight.trainer.tuning import CANDIDATES

    rounds, least = tune + learn, 2 * CANDIDATES if tune else 1
    require(
        min(tune, learn) >= 0 and rounds > 0, "Give some rounds to --tune, to --learn or to both."
    )
    require(
        games >= least and games % least == 0,
        f"--games must be at least 1, and a multiple of {2 * CANDIDATES} to tune, not {games}.",
    )
    require(
        0 <= seed <= SEEDS - rounds * games,
        f"Each game takes a seed from --seed up, and those from {SEEDS:,} are kept for"
        " measuring. Start lower, or play fewer.",
    )
    check_workers(workers, cluster)
    course = Course(Plan(game, tune, learn, games, seed, fresh, focus), folder)
    stopper, bar = _Stopper(), ProgressBar(rounds * games)
    try:
        with on_stop(stopper.on_signal), open_workers(workers, cluster, games) as pool, bar:

            def tick() -> None:
                stopper.tick()
                bar.show(course.played, 0, pool.count())

            for number, score in enumerate(course.rounds(pool, tick)):
                kind = "tuning" if number < tune else "learning"
                complain(f"Round {number + 1} of {rounds}, {kind}: won {score:.1%}.")
    except _Stopped as stop:
        complain(f"Stopped after {course.played} of {rounds * games} games. {_AGAIN}")
        return int(stop.args[0])
    except WorkersLost as error:
        complain(f"{error} {_AGAIN}")
        return 1
    shipped = in_source(coach_of(game).file)
    complain(f"Wrote {folder / RESULT}. The bots play by it once it replaces {shipped}.")
    return 0
