"""Hands a job to workers in batches, and gives the results back in order."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from typing import Final

from gamenight.core.errors import GamenightError
from gamenight.lab.job import Job
from gamenight.lab.playing import Batch, IncidentCounts, crashed_batch, pack, play_batch
from gamenight.lab.workers import Workers, WorkersLost

# Long enough that sending a batch costs little, and short enough that Ctrl-C loses little.
_BATCH_SECONDS: Final = 0.25
_LARGEST_BATCH: Final = 500
# Per worker: how many batches may be under way, and how many may wait for an earlier one.
_MOST_SENT: Final = 2
_MOST_WAITING: Final = 64
_POLL_SECONDS: Final = 0.1


class Dispatcher:
    """Only a bounded number of batches exist at once, however many games the job has.

    When a process dies, the batches lost with it are played again one at a time. One that is
    lost even then is split into single games, so that only the game at fault counts as failed.
    """

    def __init__(self, job: Job, workers: Workers) -> None:
        self.played = 0
        self._job = job
        self._packed = pack(job)
        self._workers = workers
        self._next_to_send = 0
        self._next_to_yield = 0
        self._size = 1
        self._sent: dict[Future[Batch], range] = {}
        self._finished: dict[int, tuple[range, Batch]] = {}
        self._retries: deque[range] = deque()
        self._retrying: range | None = None
        self._incidents: IncidentCounts = Counter()  # in the batches given so far

    def batches(self, keep_going: Callable[[], bool]) -> Iterator[Batch]:
        """Asks `keep_going` several times a second. On a no, it yields what has finished."""
        lost = None
        try:
            while self._next_to_yield < self._job.size and keep_going():
                self._send()
                self._receive()
                while self._next_to_yield in self._finished:
                    indices, batch = self._finished.pop(self._next_to_yield)
                    self._next_to_yield = indices.stop
                    self._incidents.update(it.kind for it in batch.incidents)
                    yield batch
        except WorkersLost as error:
            lost = error
        for future, indices in self._sent.items():
            if future.done() and not future.cancelled() and future.exception() is None:
                self._keep(indices, future.result())
        for start in sorted(self._finished):
            yield self._finished[start][1]
        if lost:
            raise lost

    def _send(self) -> None:
        count = max(1, self._workers.count())
        if self._retries or self._retrying:
            if not self._sent:
                self._retrying = self._retries.popleft()
                self._submit(self._retrying)
            return
        while len(self._sent) < _MOST_SENT * count and len(self._finished) < _MOST_WAITING * count:
            start, left = self._next_to_send, self._job.size - self._next_to_send
            if not left:
                return
            # Smaller towards the end, so that all workers finish together.
            size = min(self._size, 1 + left // (2 * _MOST_SENT * count))
            self._next_to_send += min(size, self._job.stage - start % self._job.stage)
            self._submit(range(start, self._next_to_send))

    def _submit(self, indices: range) -> None:
        future = self._workers.submit(play_batch, self._packed, indices, self._incidents.copy())
        self._sent[future] = indices

    def _receive(self) -> None:
        for future in wait(self._sent, _POLL_SECONDS, FIRST_COMPLETED).done:
            indices = self._sent.pop(future)
            was_alone, self._retrying = self._retrying is not None, None
            try:
                batch = future.result()
            except GamenightError:
                raise
            except CancelledError:
                raise WorkersLost("The connection to the workers was lost.") from None
            except Exception as error:
                if not self._workers.is_death(error):
                    raise WorkersLost(f"A worker cannot play: {error!r}.") from None
                self._retry(indices, was_alone)
            else:
                self._keep(indices, batch)
                fits = int(len(indices) * _BATCH_SECONDS / max(batch.seconds, 1e-6))
                self._size = max(1, min(fits, 4 * len(indices), _LARGEST_BATCH))

    def _retry(self, indices: range, was_alone: bool) -> None:
        if not was_alone:
            self._retries.append(indices)
        elif len(indices) > 1:
            self._retries.extend(range(index, index + 1) for index in indices)
        else:
            self._keep(indices, crashed_batch(self._job, indices.start))

    def _keep(self, indices: range, batch: Batch) -> None:
        self._finished[indices.start] = indices, batch
        self.played += len(indices)
