"""`--workers` and `--cluster`: where `simulate` and `train` play their games."""

from typing import Final

from gamenight.core.errors import GamenightError, require
from gamenight.core.extras import require_extra
from gamenight.lab.workers import LocalWorkers, Workers, cores

_MOST_PER_CORE: Final = 16


def check_extra(extra: str, purpose: str, *modules: str) -> None:
    """To a command, a missing extra is bad input."""
    try:
        require_extra(extra, purpose, *modules)
    except ImportError as error:
        raise GamenightError(str(error)) from None


def check_workers(count: int | None, cluster: str | None) -> None:
    most = _MOST_PER_CORE * cores()
    require(
        count is None or cluster is None,
        "--workers and --cluster both say where to play. Give one of them.",
    )
    require(
        count is None or 1 <= count <= most,
        f"--workers must be from 1 to {most} on this machine, not {count}.",
    )
    if cluster is not None:
        check_extra("cluster", "--cluster", "distributed")


def open_workers(
    count: int | None, cluster: str | None, games: int, time_limit: float = 0
) -> Workers:
    if cluster is None:
        return LocalWorkers(min(count or cores(), games), time_limit)
    from gamenight.lab.cluster import ClusterWorkers

    return ClusterWorkers(cluster, time_limit)
