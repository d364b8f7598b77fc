"""The workers of a Dask scheduler, behind the same interface as the local ones."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic
from typing import Any, Final

import distributed

from gamenight.core.errors import GamenightError, quote
from gamenight.lab.workers import Workers, WorkersLost

_CONNECT_SECONDS: Final = 10
_RECOUNT_SECONDS: Final = 1
# Dask's own, and its event loop's, which hear of a connection that is lost during a fetch.
_LOGGERS: Final = ("distributed", "distributed.client", "tornado.application")


class ClusterWorkers(Workers):
    """The scheduler itself plays a dead worker's batches again, and gives up after a few deaths."""

    def __init__(self, address: str) -> None:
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
        self._executor = self._client.get_executor(pure=False)
        self._count, self._recount_at = 0, 0.0

    def count(self) -> int:
        """Workers may come and go."""
        if monotonic() >= self._recount_at:
            self._count = sum(self._call(self._client.nthreads).values())
            self._recount_at = monotonic() + _RECOUNT_SECONDS
        return self._count

    def is_death(self, error: BaseException) -> bool:
        return isinstance(error, distributed.KilledWorker)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = self._call(self._executor.submit, fn, *args, **kwargs)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """The scheduler drops the work of a client that leaves. The cluster stays up."""
        self._client.close()

    def _call(self, method: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        lost = WorkersLost(f"The connection to the scheduler at {self._address} was lost.")
        if self._client.status != "running":
            raise lost
        try:
            return method(*args, **kwargs)
        except (OSError, RuntimeError, distributed.client.ClosedClientError):
            raise lost from None
