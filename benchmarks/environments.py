"""What batches gain, and memory as the steps grow: `python -m benchmarks.environments`.

It exits with 1 if memory is not flat.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from multiprocessing import get_context
from statistics import median
from time import perf_counter
from typing import Any, Final

import gymnasium
import numpy as np
import psutil

from benchmarks.speed import ours
from benchmarks.speed.meter import Work
from gamenight.adapters.gymnasium import env, vector_env

GAMES: Final = 8  # in a batch
MOST_GROWTH: Final = 1.05  # of memory, from a tenth of the steps to all
MODES: Final = ("sync", "vector_env", "async")  # each is set against the first
TABLES: Final[dict[str, tuple[str, dict[str, Any]]]] = {
    "Fishy, against a random bot": ("fishy", {"opponents": "random"}),
    "Nemesis, solo": ("nemesis", {"players": 1}),
    "Nemesis, with three casual bots": ("nemesis", {"players": 4}),
}


def batch_of(table: str, mode: str) -> Any:
    name, settings = TABLES[table]
    if mode == "vector_env":
        return vector_env(name, GAMES, **settings)
    spec: Any = env(name).spec
    return gymnasium.make_vec(spec.id, GAMES, mode, **settings)


def random_steps(batch: Any) -> Work:
    rng, (_, info) = np.random.default_rng(1), batch.reset(seed=1)

    def step() -> int:
        nonlocal info
        # The action at which a mask's running count passes a random share of its total.
        counts = info["action_mask"].cumsum(axis=1, dtype=np.int16)
        info = batch.step((counts > rng.random((GAMES, 1)) * counts[:, -1:]).argmax(axis=1))[-1]
        return GAMES

    return step


def rate(work: Work, seconds: float) -> float:
    """By the wall clock, since other processes may do the work."""
    steps, began = 0, perf_counter()
    while (spent := perf_counter() - began) < seconds:
        steps += work()
    return steps / spent


def speeds(table: str, rounds: int, seconds: float) -> Iterator[str]:
    with ExitStack() as stack:
        works = [random_steps(stack.enter_context(closing(batch_of(table, it)))) for it in MODES]
        rates = [[rate(work, seconds) for work in works] for _ in range(rounds)]
    for at, mode in enumerate(MODES):
        ratio = median(it[at] / it[0] for it in rates)
        yield f"{mode:20}{median(it[at] for it in rates):9,.0f} steps a second{ratio:6.2f} times"


def memory(what: str, steps: int) -> list[int]:
    """The most that this process held: by a tenth of the steps, and by all."""
    work = ours.episodes(what) if what in ours.PLAYERS else random_steps(batch_of(what, MODES[1]))
    this, peaks, taken, peak = psutil.Process(), [], 0, 0
    for last in (steps // 10, steps):
        while taken < last:
            taken += work()
            peak = max(peak, this.memory_info().rss)
        peaks.append(peak)
    return peaks


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description="Measure batches of environments, and their memory.")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.4, help="of each mode, in each round")
    parser.add_argument("--steps", type=int, default=1_000_000, help="over which memory is watched")
    asked = parser.parse_args(arguments)
    if asked.rounds < 1 or not 0 < asked.seconds <= 60 or asked.steps < 10:
        parser.error("--rounds must be at least 1, --seconds 0 to 60, and --steps at least 10")
    for table in TABLES:
        print(table, *speeds(table, asked.rounds, asked.seconds), sep="\n    ", flush=True)
    print(f"Memory, from {asked.steps // 10:,} steps to {asked.steps:,}; at most {MOST_GROWTH}")
    is_flat = True
    for what in [*ours.PLAYERS, "Nemesis, solo"]:
        # A new process has no freed memory in which growth could hide.
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            early, late = fresh.submit(memory, what, asked.steps).result()
        kind = "PettingZoo" if what in ours.PLAYERS else "a batch"
        print(f"    {f'{what}, {kind}':26}{early / 2**20:6.1f} MiB{late / early:7.3f} times")
        is_flat &= late / early <= MOST_GROWTH
    return int(not is_flat)


if __name__ == "__main__":
    raise SystemExit(main())
