"""The workers of a Dask scheduler, behind the same interface as the local ones."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic
from typing import Any, Final

import distributed

from gamenight.core.errors import GamenightError, quote
from gamenight.lab.workers import LEAST_SILENCE, Workers, WorkersLost

_CONNECT_SECONDS: Final = 10
_RECOUNT_SECONDS: Final = 1
_ANSWER_SECONDS: Final = 3  # Ctrl-C waits for no longer
# These log a lost connection at length: Dask's loggers, and its event loop's.
_LOGGERS: Final = ("distributed", "distributed.client", "tornado.application")


class ClusterWorkers(Workers):
    """The scheduler itself plays a dead worker's batches again, and gives up after a few deaths."""

    def __init__(self, address: str, time_limit: float = 0) -> None:
        for name in _LOGGERS:  # one plain message says what went wrong
            logging.getLogger(name).setLevel(logging.CRITICAL)
        dask: Any = distributed
        self._address = address
        try:
            if not address.strip():  # Dask would start a cluster of its own
                raise ValueError("it is empty")
            self._client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise GamenightError(
                f"Cannot reach a Dask scheduler at {quote(address)}: {error}. Give the address"
                " that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
            ) from None
        self._time_limit = time_limit and max(time_limit, LEAST_SILENCE)
        self._count, self._recount_at, self._timeouts = 0, 0.0, 0
        self._only: list[str] | None = None  # while some workers are silent, the others
        self._awaited: dict[Future[Any], Callable[[Any], Future[Any]]] = {}

    def count(self) -> int:
        """Counted again every second, since workers come and go."""
        if monotonic() >= self._recount_at:
            self._call(self._recount)
            self._recount_at = monotonic() + _RECOUNT_SECONDS
        return self._count

    def is_death(self, error: BaseException) -> bool:
        return isinstance(error, distributed.KilledWorker)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self._awaited[future] = lambda executor: executor.submit(fn, *args, **kwargs)
        self._call(self._send, future)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """The scheduler drops the work of a client that leaves. The cluster stays up."""
        with suppress(TimeoutError):
            self._client.close(timeout=_ANSWER_SECONDS)

    def _send(self, future: Future[Any]) -> None:
        executor = self._client.get_executor(pure=False, workers=self._only)
        self._awaited[future](executor).add_done_callback(partial(_pass_on, future))

    def _recount(self) -> None:
        """The scheduler would wait five minutes for a silent worker, so others get its batches."""
        self._awaited = {future: it for future, it in self._awaited.items() if not future.done()}
        client = self._client
        try:
            about = client.sync(client.scheduler.identity, callback_timeout=_ANSWER_SECONDS)
        except TimeoutError:
            self._timeouts += 1
            if self._time_limit and self._timeouts * _ANSWER_SECONDS > self._time_limit:
                raise
            return
        seen = {address: it["last_seen"] for address, it in about["workers"].items()}
        since = max(seen.values(), default=0) - (self._time_limit or inf)
        heard = sorted(address for address, last in seen.items() if last >= since)
        self._count, self._timeouts = sum(about["workers"][it]["nthreads"] for it in heard), 0
        only = heard if len(heard) < len(seen) else None
        if only != self._only:
            self._only = only
            for future in self._awaited:
                self._send(future)

    def _call(self, method: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        lost = WorkersLost(f"The connection to the scheduler at {self._address} was lost.")
        if self._client.status != "running":
            raise lost
        try:
            return method(*args, **kwargs)
        except (OSError, RuntimeError, distributed.client.ClosedClientError):
            raise lost from None


def _pass_on(future: Future[Any], attempt: Future[Any]) -> None:
    """Passes a result on. If a batch was sent more than once, the first result counts."""
    with suppress(InvalidStateError):
        try:
            result = attempt.result()
        except Exception as error:
            future.set_exception(error)
        else:
            future.set_result(result)
