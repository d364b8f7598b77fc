"""Hands a job to workers in batches, and gives the results back in order."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from typing import Final

from gamenight.core.errors import GamenightError
from gamenight.lab.job import Job
from gamenight.lab.playing import Batch, Kinds, pack, play_batch, write_off
from gamenight.lab.workers import Workers, WorkersLost

# Long enough that sending a batch costs little, and short enough that Ctrl-C loses little.
_BATCH_SECONDS: Final = 0.25
_LARGEST_BATCH: Final = 500
# Per worker: batches sent, so that none waits for its next; and batches back before their turn.
_SENT: Final = 2
_EARLY: Final = 64
_POLL_SECONDS: Final = 0.1


class Dispatcher:
    """Only a bounded number of batches exist at once, however many games the job has.

    When a process dies, the batches lost with it are played again one at a time. One that is
    lost even then is split into single games, so that only the game at fault is written off.
    """

    def __init__(self, job: Job, workers: Workers) -> None:
        self.played = 0
        self._job = job
        self._packed = pack(job)
        self._workers = workers
        self._next_to_send = 0
        self._next_to_give = 0
        self._size = 1
        self._sent: dict[Future[Batch], range] = {}
        self._back: dict[int, tuple[range, Batch]] = {}
        self._suspects: deque[range] = deque()
        self._on_trial: range | None = None
        self._mishaps: Kinds = Counter()  # in the batches given so far

    def batches(self, carry_on: Callable[[], bool]) -> Iterator[Batch]:
        """Asks `carry_on` several times a second. If it ends early, it gives all that is back."""
        lost = None
        try:
            while self._next_to_give < self._job.size and carry_on():
                self._send()
                self._receive()
                while self._next_to_give in self._back:
                    places, batch = self._back.pop(self._next_to_give)
                    self._next_to_give = places.stop
                    self._mishaps.update(it.kind for it in batch.mishaps)
                    yield batch
        except WorkersLost as error:
            lost = error
        for future, places in self._sent.items():
            if future.done() and not future.cancelled() and future.exception() is None:
                self._keep(places, future.result())
        for start in sorted(self._back):
            yield self._back[start][1]
        if lost:
            raise lost

    def _send(self) -> None:
        count = max(1, self._workers.count())
        if self._suspects or self._on_trial:
            if not self._sent:
                self._on_trial = self._suspects.popleft()
                self._submit(self._on_trial)
            return
        while len(self._sent) < _SENT * count and len(self._back) < _EARLY * count:
            start, left = self._next_to_send, self._job.size - self._next_to_send
            if not left:
                return
            # Smaller towards the end, so that all workers finish together.
            self._next_to_send += min(self._size, 1 + left // (2 * _SENT * count))
            self._submit(range(start, self._next_to_send))

    def _submit(self, places: range) -> None:
        future = self._workers.submit(play_batch, self._packed, places, self._mishaps.copy())
        self._sent[future] = places

    def _receive(self) -> None:
        for future in wait(self._sent, _POLL_SECONDS, FIRST_COMPLETED).done:
            places = self._sent.pop(future)
            was_alone, self._on_trial = self._on_trial is not None, None
            try:
                batch = future.result()
            except GamenightError:
                raise
            except CancelledError:
                raise WorkersLost("The connection to the workers was lost.") from None
            except Exception as error:
                if not self._workers.is_death(error):
                    raise WorkersLost(f"A worker cannot play: {error!r}.") from None
                self._suspect(places, was_alone)
            else:
                self._keep(places, batch)
                fits = int(len(places) * _BATCH_SECONDS / max(batch.seconds, 1e-6))
                self._size = max(1, min(fits, 4 * len(places), _LARGEST_BATCH))

    def _suspect(self, places: range, was_alone: bool) -> None:
        if not was_alone:
            self._suspects.append(places)
        elif len(places) > 1:
            self._suspects.extend(range(place, place + 1) for place in places)
        else:
            self._keep(places, write_off(self._job, places.start))

    def _keep(self, places: range, batch: Batch) -> None:
        self._back[places.start] = places, batch
        self.played += len(places)
