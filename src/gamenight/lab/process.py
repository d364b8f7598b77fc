"""One worker process, which can be killed whatever state it is in."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, Final

_BEAT_SECONDS: Final = 0.1
_TRACEBACK_SECONDS: Final = 0.2
# Starting a process reaps the others that have ended, which races with waiting for one.
_reaping: Final = threading.Lock()

_Reply = tuple[Any, Exception | None]  # a result, or an error


class ProcessDied(Exception):
    """It ended, or was killed, before it had answered."""


class ProcessSilent(ProcessDied):
    """It was killed because its heartbeat had stopped."""


class Process:
    def __init__(self, closing: threading.Event) -> None:
        self.is_killed = False
        self._closing = closing
        # A fork would copy the locks of other threads.
        context = multiprocessing.get_context("spawn")
        self._tasks, tasks = context.Pipe()
        self._heartbeat, heartbeat = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(tasks, heartbeat))
        with tasks, heartbeat, _reaping:
            self._process.start()

    def call(self, task: Callable[[], Any], time_limit: float) -> Any:
        """Runs the task in the process, which may be silent for `time_limit` seconds (0: any)."""
        reply: Future[_Reply] = Future()
        # In a thread, since a process may be stopped halfway through a message.
        threading.Thread(target=self._exchange, args=(task, reply), daemon=True).start()
        try:
            self._await(reply, time_limit)
            result, error = reply.result()
        except (ProcessDied, EOFError, OSError) as cause:
            self.kill()
            raise cause if isinstance(cause, ProcessDied) else ProcessDied() from None
        if error:
            raise error
        return result

    def kill(self) -> None:
        self.is_killed = True
        with _reaping:
            self._process.kill()
            self._process.join()

    def _exchange(self, task: Callable[[], Any], reply: Future[Any]) -> None:
        try:
            self._tasks.send(task)
            reply.set_result(self._tasks.recv())
        except Exception as error:
            reply.set_exception(error)

    def _await(self, reply: Future[Any], time_limit: float) -> None:
        missed = 0  # counted, not timed, so that time suspended by Ctrl-Z is left out
        while not wait([reply], _BEAT_SECONDS).done:
            missed += 1
            while self._heartbeat.poll():
                self._heartbeat.recv_bytes()
                missed = 0
            if self._closing.is_set():
                raise ProcessDied
            if time_limit and missed * _BEAT_SECONDS > time_limit:
                self._ask_for_traceback()
                raise ProcessSilent

    def _ask_for_traceback(self) -> None:
        """Shows where it is stuck, which may be C code that holds the interpreter's lock."""
        if sys.platform != "win32" and self._process.pid:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, signal.SIGUSR1)
            time.sleep(_TRACEBACK_SECONDS)


def _serve(tasks: Any, heartbeat: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGUSR1)
    os.dup2(2, 1)  # what a bot prints must not spoil --json
    threading.Thread(target=_beat, args=(heartbeat,), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            task = tasks.recv()
            try:
                reply: _Reply = task(), None
            except Exception as error:
                reply = None, error
            with suppress(OSError):
                sys.stdout.flush()
            tasks.send(reply)


def _beat(heartbeat: Any) -> None:
    """The pipe breaks when the parent ends, even if it is killed."""
    with suppress(OSError):
        while True:
            heartbeat.send_bytes(b".")
            time.sleep(_BEAT_SECONDS)
    os._exit(0)
