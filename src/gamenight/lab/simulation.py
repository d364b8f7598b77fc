"""A job being played, and all that is kept of it."""

from collections.abc import Callable
from contextlib import closing

from gamenight.lab import rows
from gamenight.lab.dispatch import Dispatcher
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output
from gamenight.lab.playing import Batch
from gamenight.lab.records import Records
from gamenight.lab.tally import Tally
from gamenight.lab.workers import Workers


class Simulation:
    def __init__(self, job: Job, sheet: Output | None = None) -> None:
        self.job = job
        self.tallies = [Tally() for _ in job.rule_sets]
        self.records = Records(job)
        self._sheet = sheet
        if sheet:
            sheet.write(rows.as_csv([rows.header(job)]))

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self.tallies)

    def count(self, status: str) -> int:
        return sum(tally.statuses[status] for tally in self.tallies)

    def run(self, workers: Workers, carry_on: Callable[[int], bool] = lambda _: True) -> None:
        """`carry_on` is told the games played so far. If this raises, those games are kept."""
        dispatcher = Dispatcher(self.job, workers)
        with closing(self.records):
            for batch in dispatcher.batches(lambda: carry_on(dispatcher.played)):
                self._add(batch)

    def _add(self, batch: Batch) -> None:
        for tally, more in zip(self.tallies, batch.tallies, strict=True):
            tally.merge(more)
        if self._sheet:
            self._sheet.write(rows.as_csv(batch.rows))
        for mishap in batch.mishaps:
            self.records.save(mishap)
