"""Timing work on a machine that may be busy: CPU time, in short interleaved rounds."""

import gc
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from statistics import median
from time import process_time

# Does one piece of work, such as a whole game, and says how many steps or copies that was.
Work = Callable[[], int]


@dataclass
class Rates:
    """One figure for each round."""

    steps: list[float] = field(default_factory=list)
    pieces: list[float] = field(default_factory=list)

    def measure(self, work: Work, seconds: float) -> None:
        gc.collect()  # so that nobody pays for another's garbage
        steps = pieces = 0
        start = process_time()
        while (spent := process_time() - start) < seconds:
            steps += work()
            pieces += 1
        self.steps.append(steps / spent)
        self.pieces.append(pieces / spent)

    def per_second(self) -> float:
        return median(self.steps)

    def over(self, peer: "Rates") -> list[float]:
        """The ratio within each round, lowest first."""
        return sorted(ours / theirs for ours, theirs in zip(self.steps, peer.steps, strict=True))


def race(works: Mapping[str, Work], rounds: int, seconds: float) -> dict[str, Rates]:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for work in works.values():
        work()  # first calls import and fill caches
    gc.freeze()  # the peers' libraries are no part of anyone's garbage
    rates = {name: Rates() for name in works}
    for _ in range(rounds):
        for name, work in works.items():
            rates[name].measure(work, seconds)
    return rates
