"""Stops a game in which a step never comes, so that one bot cannot hold up a run."""

import ctypes
import faulthandler
import multiprocessing
import signal
import sys
import threading
from collections.abc import Iterator, Sized
from contextlib import ExitStack, contextmanager
from typing import Final, Self

_CHECKS: Final = 10  # per time limit; counted, not timed, so that time suspended is left out
_STANDARD_ERROR: Final = 2


class StepTimeout(BaseException):
    """Not an Exception, so that a bot's own `except Exception` does not catch it."""


class Watchdog:
    """Raises StepTimeout in the thread that entered it. A limit of 0 seconds is none.

    Code that cannot be interrupted ends its whole process, if another will take its place.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._thread = threading.get_ident()
        self._may_exit = multiprocessing.parent_process() is not None
        self._signal: int | None = None
        self._steps: Sized | None = None
        self._lock = threading.Lock()
        self._done = threading.Event()
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        if not self._seconds:
            return self
        # Only a signal ends a sleep or a read. A bot that times itself may need SIGALRM.
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
            self._signal = signal.SIGUSR2
            before = signal.signal(self._signal, self._on_signal)
            self._undo.callback(signal.signal, self._signal, before)
        if self._may_exit:
            self._put_off_exit()
            self._undo.callback(faulthandler.cancel_dump_traceback_later)
        watcher = threading.Thread(target=self._watch, daemon=True)
        watcher.start()
        self._undo.callback(watcher.join)
        self._undo.callback(self._done.set)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    @contextmanager
    def over(self, steps: Sized) -> Iterator[None]:
        """Raises StepTimeout in the block if `steps` stops growing."""
        try:
            self._steps = steps
            yield
        finally:
            with self._lock:
                self._steps = None

    def _watch(self) -> None:
        last, idle = None, 0
        while not self._wait():
            with self._lock:
                steps = self._steps
                now = None if steps is None else (id(steps), len(steps))
                last, idle = now, idle + 1 if now is not None and now == last else 0
                if idle >= _CHECKS:
                    self._interrupt()
                elif self._may_exit:
                    self._put_off_exit()

    def _wait(self) -> bool:
        """Waits for the next check. True if the watchdog has been closed."""
        return self._done.wait(self._seconds / _CHECKS)

    def _interrupt(self) -> None:
        if sys.platform != "win32" and self._signal is not None:
            signal.pthread_kill(self._thread, self._signal)
        else:
            thread, error = ctypes.c_ulong(self._thread), ctypes.py_object(StepTimeout)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)

    def _on_signal(self, *_: object) -> None:
        if self._steps is not None:
            raise StepTimeout

    def _put_off_exit(self) -> None:
        # faulthandler's timer fires even while C code holds the interpreter's lock.
        faulthandler.dump_traceback_later(2 * self._seconds, exit=True, file=_STANDARD_ERROR)
