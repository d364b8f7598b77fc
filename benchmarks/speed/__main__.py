"""Measures the figures in docs/researchers/performance.md: `python -m benchmarks.speed`.

It measures the build that this Python imports, and exits with 1 if a target is missed.
"""

import platform
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from statistics import median
from typing import Final, NamedTuple

import gamenight
from benchmarks.speed import ours, peers
from benchmarks.speed.meter import Rates, Work, race

HELP_SECONDS: Final = 0.3
PEER_PACKAGES: Final = ("open_spiel", "catanatron", "pettingzoo")

WORKS: Final[dict[str, Callable[[], Work]]] = {
    "backgammon steps": peers.backgammon,
    "fishy steps": partial(ours.random_games, "fishy"),
    "nemo steps": partial(ours.random_games, "nemo"),
    "nemesis steps": partial(ours.random_games, "nemesis"),
    "catan decisions": peers.catan_decisions,
    "nemesis decisions": partial(ours.replayed_decisions, "nemesis"),
    "hearts playout steps": peers.hearts,
    "fishy playout steps": partial(ours.playouts, "fishy"),
    "catan copies": peers.catan_copies,
    "nemesis clones": partial(ours.cost, "nemesis", "clone"),
    "connect four env steps": peers.connect_four,
    "fishy env steps": partial(ours.episodes, "fishy"),
    "nemo env steps": partial(ours.episodes, "nemo"),
    "nemesis env steps": partial(ours.episodes, "nemesis"),
}


class Row(NamedTuple):
    work: str
    peer: str
    compiled: float  # the least ratio that meets the target
    pure: float | None


ROWS: Final = (
    Row("fishy steps", "backgammon steps", 8, 3),
    Row("nemo steps", "backgammon steps", 8, 3),
    Row("nemesis steps", "backgammon steps", 3, 1),
    Row("nemesis decisions", "catan decisions", 6, 1.5),
    Row("fishy playout steps", "hearts playout steps", 1, None),
    Row("nemesis clones", "catan copies", 8, 3),
    Row("fishy env steps", "connect four env steps", 6, 2.5),
    Row("nemo env steps", "connect four env steps", 6, 2.5),
    Row("nemesis env steps", "connect four env steps", 2, None),
)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def compare(rows: list[Row], rounds: int, seconds: float) -> bool:
    needed = [name for name in WORKS if any(name in (row.work, row.peer) for row in rows)]
    rates = race({name: WORKS[name]() for name in needed}, rounds, seconds)
    print(f"\n{'':24}{'a second':>12}{'games/s':>10}")
    for name, rate in rates.items():
        games = f"{median(rate.pieces):10,.0f}" if name.endswith("steps") else ""
        print(f"{name:24}{rate.per_second():12,.0f}{games}")
    print(f"\n{'':47}{'ratio':>6}  rounds' range")
    return all([judge(row, rates) for row in rows])  # noqa: C419 (each one prints)


def judge(row: Row, rates: dict[str, Rates]) -> bool:
    ratios = rates[row.work].over(rates[row.peer])
    ratio, target = median(ratios), row.compiled if gamenight.compiled else row.pure
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    result = "" if target is None else f"target {target}: {verdict(ratio >= target)}"
    print(f"{f'{row.work} / {row.peer}':47}{ratio:6.2f}  {spread:16}{result}")
    return target is None or ratio >= target


def show_costs(rounds: int, seconds: float) -> bool:
    works = {f"{game} {it}": ours.cost(game, it) for game in ours.PLAYERS for it in ours.COSTS}
    rates = race(works, rounds, seconds / 4)
    print(f"\n{'mid-game':10}", *(f"{call + ' µs':>12}" for call in ours.COSTS), f"{'bytes':>8}")
    for game in ours.PLAYERS:
        costs = (f"{1e6 / rates[f'{game} {call}'].per_second():12.1f}" for call in ours.COSTS)
        print(f"{game:10}", *costs, f"{ours.bytes_per_state(game):8,.0f}")
    wait = ours.seconds_for_help()
    print(
        f"\ngamenight --help: {wait:.2f} s; target {HELP_SECONDS}: {verdict(wait < HELP_SECONDS)}"
    )
    return wait < HELP_SECONDS


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description="Measure the engine beside its peers, on one core.")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.4, help="of each work, in each round")
    parser.add_argument("--only", metavar="WORD", help="the rows with this word, or `costs`")
    asked = parser.parse_args(arguments)
    if asked.rounds < 1 or not 0 < asked.seconds <= 60:
        parser.error("--rounds must be at least 1, and --seconds above 0 and at most 60")
    rows = [row for row in ROWS if (asked.only or "") in f"{row.work} / {row.peer}"]
    if not rows and asked.only != "costs":
        parser.error(f"no row has the word {asked.only!r}")
    try:
        versions = ", ".join(f"{name} {version(name)}" for name in PEER_PACKAGES)
    except PackageNotFoundError as missing:
        parser.error(f"{missing.name} is missing; install gamenight with its `bench` extra")
    build = "compiled" if gamenight.compiled else "pure Python"
    print(f"gamenight ({build}), Python {platform.python_version()}, {versions}")
    met = not rows or compare(rows, asked.rounds, asked.seconds)
    if asked.only in (None, "costs"):
        met &= show_costs(asked.rounds, asked.seconds)
    return int(not met)


if __name__ == "__main__":
    raise SystemExit(main())
