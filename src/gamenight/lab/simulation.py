"""A job being played, and all that is kept of it."""

import csv
from collections.abc import Callable
from pathlib import Path

from gamenight.lab import rows
from gamenight.lab.dispatch import Dispatcher
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output, Records
from gamenight.lab.playing import Mishap
from gamenight.lab.tally import Tally
from gamenight.lab.workers import Workers


class Simulation:
    def __init__(self, job: Job, sheet: Output | None = None) -> None:
        self.job = job
        self.tallies = [Tally() for _ in job.rule_sets]
        self.records = Records(job)
        self.examples: dict[str, tuple[Mishap, Path]] = {}  # the first of each status
        self._sheet = None if sheet is None else csv.writer(sheet, lineterminator="\n")
        if self._sheet:
            self._sheet.writerow(rows.header(job))

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self.tallies)

    def count(self, status: str) -> int:
        return sum(tally.statuses[status] for tally in self.tallies)

    def run(self, workers: Workers, carry_on: Callable[[int], bool] = lambda _: True) -> None:
        """`carry_on` is told the games played so far. If this raises, those games are kept."""
        dispatcher = Dispatcher(self.job, workers)
        for batch in dispatcher.batches(lambda: carry_on(dispatcher.played)):
            for tally, more in zip(self.tallies, batch.tallies, strict=True):
                tally.merge(more)
            if self._sheet:
                self._sheet.writerows(batch.rows)
            for mishap in batch.mishaps:
                self.examples.setdefault(mishap.status, (mishap, self.records.save(mishap)))
