"""Where games are played: the interface, and this machine's processes."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import resource_tracker
from typing import Any, Final

from gamenight.lab.process import Process, ProcessDied, ProcessSilent

# A healthy process on a busy machine may be silent for this long, whatever the timeout.
LEAST_SILENCE: Final = 3


class WorkersLost(Exception):
    """No more games can be played. The message is fit to show."""


class Workers(Executor):
    """An executor that goes on after a process has died. `shutdown` abandons work under way."""

    def count(self) -> int:
        """How many games can be played at once, as of now."""
        raise NotImplementedError

    def is_death(self, error: BaseException) -> bool:
        """Whether a future's error means that its process died, perhaps for another reason."""
        return False


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalWorkers(Workers):
    """A thread for each process. One that is silent for `time_limit` seconds is replaced.

    ProcessPoolExecutor will not do: its processes share locks, so one that is stopped holds up the
    rest, and its shutdown waits for them all.
    """

    def __init__(self, count: int, time_limit: float = 0) -> None:
        self._count = count
        self._time_limit = time_limit and max(time_limit, LEAST_SILENCE)
        self._closing = threading.Event()
        self._processes: dict[int, Process] = {}  # by thread
        self._threads = ThreadPoolExecutor(count, initializer=_block_ctrl_c)

    def count(self) -> int:
        return self._count

    def is_death(self, error: BaseException) -> bool:
        return isinstance(error, ProcessDied)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self._threads.submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closing.set()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes.values():
            process.kill()

    def _run(self, task: Callable[[], Any]) -> Any:
        thread = threading.get_ident()
        process = self._processes.pop(thread, None) or self._start()
        try:
            return process.call(task, self._time_limit)
        finally:
            if not process.is_killed:
                self._processes[thread] = process

    def _start(self) -> Process:
        """A slow start is no game's fault, so each new try is given longer."""
        time_limit = self._time_limit
        while True:
            process = Process(self._closing)
            with suppress(ProcessSilent):
                process.call(os.getpid, time_limit)
                return process
            time_limit *= 2


def _block_ctrl_c() -> None:
    """A process inherits this thread's mask, so Ctrl-C cannot hit it while it loads."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # starting it would undo the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
