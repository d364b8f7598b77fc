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

_LOOKS: Final = 10  # in one time limit. Looks are counted, so time spent suspended is not.
_STANDARD_ERROR: Final = 2


class Overdue(BaseException):
    """Not an Exception, so that a bot's own `except Exception` lets it by."""


class Watchdog:
    """Raises Overdue in the thread that entered it. A limit of 0 seconds is none.

    Code that cannot be interrupted ends its whole process, if another will take its place.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._player = threading.get_ident()
        self._may_exit = multiprocessing.parent_process() is not None
        self._signal: int | None = None
        self._steps: Sized | None = None
        self._switching = threading.Lock()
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
        """Meanwhile, `steps` must keep growing."""
        try:
            self._steps = steps
            yield
        finally:
            with self._switching:
                self._steps = None

    def _watch(self) -> None:
        last, idle = None, 0
        while not self._rest():
            with self._switching:
                steps = self._steps
                now = None if steps is None else (id(steps), len(steps))
                last, idle = now, idle + 1 if now is not None and now == last else 0
                if idle >= _LOOKS:
                    self._interrupt()
                elif self._may_exit:
                    self._put_off_exit()

    def _rest(self) -> bool:
        """Until the next look. True if there is none."""
        return self._done.wait(self._seconds / _LOOKS)

    def _interrupt(self) -> None:
        if sys.platform != "win32" and self._signal is not None:
            signal.pthread_kill(self._player, self._signal)
        else:
            player, error = ctypes.c_ulong(self._player), ctypes.py_object(Overdue)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(player, error)

    def _on_signal(self, *_: object) -> None:
        if self._steps is not None:
            raise Overdue

    def _put_off_exit(self) -> None:
        # faulthandler's timer fires even while C code holds the interpreter's lock.
        faulthandler.dump_traceback_later(2 * self._seconds, exit=True, file=_STANDARD_ERROR)
