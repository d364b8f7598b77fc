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
    def __init__(self, job: Job, csv: Output | None = None) -> None:
        self.job = job
        self.tallies = [Tally() for _ in job.rule_sets]
        self.records = Records(job)
        self._csv = csv
        if csv:
            csv.write(rows.as_csv([rows.header(job)]))

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self.tallies)

    def count(self, status: str) -> int:
        return sum(tally.statuses[status] for tally in self.tallies)

    def run(self, workers: Workers, keep_going: Callable[[int], bool] = lambda _: True) -> None:
        """`keep_going` is told the games played so far. If this raises, those games are kept."""
        dispatcher = Dispatcher(self.job, workers)
        with closing(self.records):
            for batch in dispatcher.batches(lambda: keep_going(dispatcher.played)):
                self._add(batch)

    def _add(self, batch: Batch) -> None:
        for tally, more in zip(self.tallies, batch.tallies, strict=True):
            tally.merge(more)
        if self._csv:
            self._csv.write(rows.as_csv(batch.rows))
        for incident in batch.incidents:
            self.records.save(incident)
