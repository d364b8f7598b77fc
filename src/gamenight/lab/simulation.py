"""A job being played, and all that is kept of it."""

from collections.abc import Callable
from contextlib import closing

from gamenight.lab import rows
from gamenight.lab.dispatch import Dispatcher
from gamenight.lab.findings import precision_of
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output
from gamenight.lab.playing import Batch
from gamenight.lab.records import Records
from gamenight.lab.workers import Workers


class Simulation:
    def __init__(self, job: Job, csv: Output | None = None) -> None:
        self.job = job
        empty = Batch.empty(job)
        self.tallies, self.pairs = empty.tallies, empty.pairs
        self.precision: float | None = None  # with `until`, as of the last stage
        self.records = Records(job)
        self._csv = csv
        if csv:
            csv.write(rows.as_csv([rows.header(job)]))

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self.tallies)

    @property
    def is_done(self) -> bool:
        is_precise = self.precision is not None and self.precision <= self.job.until
        return is_precise or self.played == self.job.size

    def count(self, status: str) -> int:
        return sum(tally.statuses[status] for tally in self.tallies)

    def run(self, workers: Workers, keep_going: Callable[[int], bool] = lambda _: True) -> None:
        """`keep_going` is told the games played so far. If this raises, those games are kept."""
        dispatcher = Dispatcher(self.job, workers)
        with closing(self.records):
            for batch in dispatcher.batches(lambda: keep_going(dispatcher.played)):
                self._add(batch)
                if self.job.until and self.played % self.job.stage == 0:
                    self.precision = precision_of(self.job, self.tallies, self.pairs)
                    if self.is_done:
                        return

    def _add(self, batch: Batch) -> None:
        for tally, more in zip(self.tallies, batch.tallies, strict=True):
            tally.merge(more)
        self.pairs.merge(batch.pairs)
        if self._csv:
            self._csv.write(rows.as_csv(batch.rows))
        for incident in batch.incidents:
            self.records.save(incident)
