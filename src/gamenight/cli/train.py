"""`gamenight train`: run or resume a course, and say how it goes."""

from pathlib import Path

from gamenight.cli.builds import in_source
from gamenight.cli.screen import complain
from gamenight.cli.simulate.progress import ProgressBar
from gamenight.core.errors import GamenightError, require
from gamenight.core.extras import require_extra
from gamenight.core.signals import on_stop
from gamenight.lab.workers import LocalWorkers, Workers, WorkersLost, cores

_AGAIN = "The same command carries on from here."


class _Stopped(BaseException):
    """With the exit status."""


def _stop(status: int) -> None:
    raise _Stopped(status)


def train(
    game: str,
    folder: Path,
    tune: int,
    learn: int,
    games: int,
    seed: int,
    fresh: bool,
    workers: int | None,
    cluster: str | None,
) -> int:
    """Returns the exit status."""
    try:
        require_extra("train", "Training", "numpy", "sklearn", "cma")
        require_extra("cluster", "--cluster", *["distributed"] * (cluster is not None))
    except ImportError as error:
        raise GamenightError(str(error)) from None
    from gamenight.trainer.course import RESULT, SEEDS, Course, Plan
    from gamenight.trainer.playing import coach_of
    from gamenight.trainer.tuning import CANDIDATES

    rounds, least, most = tune + learn, 2 * CANDIDATES if tune else 1, 16 * cores()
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
    require(
        workers is None or cluster is None,
        "--workers and --cluster both say where to play. Give one of them.",
    )
    require(
        workers is None or 1 <= workers <= most,
        f"--workers must be from 1 to {most} on this machine, not {workers}.",
    )
    course = Course(Plan(game, tune, learn, games, seed, fresh), folder)
    try:
        with on_stop(_stop), _workers(workers, cluster) as team, ProgressBar(rounds * games) as bar:
            scores = course.rounds(team, lambda: bar.show(course.played, 0, team.count()))
            for number, score in enumerate(scores):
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


def _workers(count: int | None, cluster: str | None) -> Workers:
    if cluster is None:
        return LocalWorkers(count or cores())
    from gamenight.lab.cluster import ClusterWorkers

    return ClusterWorkers(cluster)
