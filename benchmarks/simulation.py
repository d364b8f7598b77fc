"""What the lab's workers and bookkeeping cost: `python -m benchmarks.simulation`.

It plays the quickest games that there are, on which any overhead shows the most. It needs two idle
cores, and exits with 1 if a target is missed.
"""

import multiprocessing
import os
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import Final

import psutil

from gamenight import Match
from gamenight.cli.simulate.lineup import new_job
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output
from gamenight.lab.simulation import Simulation
from gamenight.lab.workers import LocalWorkers

LEAST_SPEED: Final = 0.9  # of two independent processes'
MOST_GROWTH: Final = 1.05  # of memory, from a tenth of the games to all


def job_of(games: int, keeps_rows: bool = False) -> Job:
    return new_job("fishy", "random,random", [], [None], 1, games, keeps_rows)


def play_alone(job: Job, places: range) -> None:
    """The same games, with nothing counted and nobody told."""
    for place in places:
        spec = job.spec(place)
        Match(job.rule_sets[0].game, job.bots(spec), seed=spec.seed, recorded=False).play_bots()


def independent_seconds(job: Job) -> float:
    context, began = multiprocessing.get_context("spawn"), perf_counter()
    halves = [range(first, job.size, 2) for first in range(2)]
    processes = [context.Process(target=play_alone, args=(job, half)) for half in halves]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
        assert process.exitcode == 0
    return perf_counter() - began


def workers_seconds(job: Job) -> float:
    simulation, began = Simulation(job), perf_counter()
    with LocalWorkers(2) as workers:
        simulation.run(workers)
    assert simulation.count("finished") == job.size
    return perf_counter() - began


def memory(job: Job) -> tuple[int, int]:
    """The most that all processes held, while writing CSV: by a tenth of the games, and by all."""
    this, peaks = psutil.Process(), [0, 0]

    def sample(played: int) -> bool:
        held = sum(process.memory_info().rss for process in [this, *this.children()])
        peaks[1] = max(peaks[1], held)
        if played <= job.size // 10:
            peaks[0] = peaks[1]
        return True

    with Output(Path(os.devnull)) as sheet, LocalWorkers(2) as workers:
        Simulation(job, sheet).run(workers, sample)
    return peaks[0], peaks[1]


def games_for(seconds: float) -> int:
    """About as many as two processes play in that time."""
    began = process_time()
    play_alone(job_of(200), range(200))
    return max(100, round(2 * seconds * 200 / (process_time() - began)))


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description="Measure two workers' speed, and memory as games grow.")
    parser.add_argument("--seconds", type=float, default=5.0, help="of each timed run, roughly")
    parser.add_argument("--rounds", type=int, default=9)
    asked = parser.parse_args(arguments)
    if not (0 < asked.seconds <= 3600 and asked.rounds >= 1):
        parser.error("--seconds must be above 0 and at most 3600, and --rounds at least 1")
    job, ratios = job_of(games_for(asked.seconds)), []
    for number in range(asked.rounds):
        # Each goes first in turn, in case the machine's speed drifts.
        order = [independent_seconds, workers_seconds][:: -1 if number % 2 else 1]
        seconds = {measure: measure(job) for measure in order}
        alone, pooled = seconds[independent_seconds], seconds[workers_seconds]
        ratios.append(alone / pooled)
        print(f"{job.size} games: independent {alone:.2f} s, workers {pooled:.2f} s", flush=True)
    speed = median(ratios)
    print(f"Two workers reach {speed:.1%} of two independent processes; {LEAST_SPEED:.0%} must.")
    long = job_of(3 * job.size, keeps_rows=True)
    early, late = memory(long)
    print(
        f"Memory is {early / 2**20:.1f} MiB by {long.size // 10} games, and {late / 2**20:.1f} MiB"
        f" by {long.size}: {late / early:.3f} times as much; at most {MOST_GROWTH} may be."
    )
    return int(speed < LEAST_SPEED or late / early > MOST_GROWTH)


if __name__ == "__main__":
    raise SystemExit(main())
