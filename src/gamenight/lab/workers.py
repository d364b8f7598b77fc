"""Where games are played: the interface, and this machine's processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from typing import Any, Final

_MOST_ON_WINDOWS: Final = 61  # ProcessPoolExecutor's limit
_GRACE_SECONDS: Final = 2


class WorkersLost(Exception):
    """No more games can be played. The message is fit to show."""


class Workers(Executor):
    """An executor that goes on after a process has died. `shutdown` abandons work under way."""

    def count(self) -> int:
        """How many games can be played at once, as of now."""
        raise NotImplementedError

    def is_death(self, error: BaseException) -> bool:
        """Whether a future's error means that a process died, perhaps through no fault of its."""
        return False


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalWorkers(Workers):
    def __init__(self, count: int) -> None:
        self._count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
        # A fork would copy the locks of the progress bar's thread.
        self._context = multiprocessing.get_context("spawn")
        # Nothing is ever sent. The workers end when it closes, even if this process is killed.
        self._their_end, self._lifeline = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()

    def count(self) -> int:
        return self._count

    def is_death(self, error: BaseException) -> bool:
        return isinstance(error, BrokenProcessPool)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        with _ctrl_c_held():
            try:
                return self._pool.submit(_work, fn, *args, **kwargs)
            except BrokenProcessPool:
                self._pool.shutdown()
                self._pool = self._new_pool()
                return self._pool.submit(_work, fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._lifeline.close()
        self._pool.shutdown(wait)
        self._their_end.close()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._count, self._context, _start, (self._their_end,))


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process started meanwhile inherits the mask, so Ctrl-C cannot hit it while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# In a worker: held except during a task. To die halfway through sending a result hangs the pool.
_between_tasks: Final = threading.Lock()


def _start(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what a bot prints must not spoil --json
    _between_tasks.acquire()
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _work(fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    _between_tasks.release()
    try:
        return fn(*args, **kwargs)
    finally:
        sys.stdout.flush()
        _between_tasks.acquire()


def _end_with(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    _between_tasks.acquire(timeout=_GRACE_SECONDS)
    os._exit(0)
