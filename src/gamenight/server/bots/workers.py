"""The processes in which bots think. One that fails or overruns takes nothing else with it."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from queue import LifoQueue
from random import Random
from typing import Any, TypeVar

from gamenight.core.definition.bot import Bot, ask
from gamenight.core.definition.game import Game
from gamenight.core.engine.memory import Say
from gamenight.core.engine.state import Perspective
from gamenight.core.players.bot_spec import BotSpec
from gamenight.core.talk.conversation import Cue, words

T = TypeVar("T")
_START_SECONDS = 60  # not counted against a bot
_REPORT_SECONDS = 0.2
_to_server: Any = None  # in a worker, its pipe
_reported = 0.0


class BotFailure(Exception):
    """Says what went wrong, in words that follow "The casual bot"."""


class Workers:
    """Each process starts when it is first needed. It is sent a pickle that holds no secret."""

    def __init__(self, count: int | None = None) -> None:
        self.count = count or min(4, max(2, (os.cpu_count() or 1) - 1))
        self._all = [_Worker() for _ in range(self.count)]
        self._free: LifoQueue[_Worker] = LifoQueue()
        for worker in self._all:
            self._free.put(worker)

    def think(self, bot: BotSpec, seed: int, perspective: Perspective, seconds: float) -> int:
        return self.run(_choice, (bot, seed, perspective), seconds)

    def speak(
        self, bot: type[Bot], seed: int, perspective: Perspective, cue: Cue, seconds: float
    ) -> list[Say]:
        return self.run(_words, (bot, seed, perspective, cue), seconds)

    def run(
        self,
        task: Callable[..., T],
        arguments: tuple[object, ...],
        seconds: float,
        progress: Callable[[float], None] = lambda share: None,
    ) -> T:
        """`progress` hears the task's `report`. The task and its clock stand still meanwhile."""
        question = BytesIO()
        _Pickler(question).dump((task, arguments))
        worker = self._free.get()
        try:
            answer: T = worker.answer(question.getvalue(), seconds, progress)
            return answer
        finally:
            self._free.put(worker)

    def close(self) -> None:
        """Any thought under way fails at once."""
        for worker in self._all:
            worker.close()


class _Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self._process: Any = None
        self._pipe: Any = None

    def answer(self, question: bytes, seconds: float, progress: Callable[[float], None]) -> Any:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send_bytes(question)
            began = time.monotonic()
            while isinstance(message := self._receive(seconds, time.monotonic() - began), float):
                spent = time.monotonic() - began
                progress(message)
                began = time.monotonic() - spent
                self._pipe.send(None)
            fault, answer = message
        except (EOFError, OSError) as error:
            self._stop()
            raise BotFailure(f"failed: its process ended ({error!r})") from None
        if fault:
            raise BotFailure(f"failed:\n{fault}")
        return answer

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._stop()

    def _start(self) -> None:
        # A fork would copy the server's threads' locks, its sockets and every table's secrets.
        context = multiprocessing.get_context("spawn")
        with self._lock:
            if self._closed:
                raise EOFError
            self._pipe, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
            self._process = process
        self._receive(_START_SECONDS)

    def _receive(self, seconds: float, spent: float = 0) -> Any:
        if spent > seconds or not self._pipe.poll(seconds - spent):
            self._stop()
            raise BotFailure(f"took more than {seconds:g} s")
        return self._pipe.recv()

    def _stop(self) -> None:
        with self._lock:
            if self._process is not None:
                self._process.kill()
                self._process.join()


class _Pickler(pickle.Pickler):
    def reducer_override(self, obj: object) -> Any:
        # Building a game costs more than most decisions, so a worker keeps those that it has met.
        return (_game, (pickle.dumps(obj),)) if isinstance(obj, Game) else NotImplemented


@lru_cache(64)
def _game(pickled: bytes) -> Any:
    return pickle.loads(pickled)


def report(share: float) -> None:
    """For a task in a worker: tell how far it has got, and wait for leave to go on."""
    global _reported
    if time.monotonic() > _reported + _REPORT_SECONDS:
        _to_server.send(float(share))
        _to_server.recv()
        _reported = time.monotonic()


def _work(pipe: Any) -> None:
    global _to_server
    _to_server = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        pipe.send(None)
        while True:
            pipe.send(_attempt(pipe.recv_bytes()))
    except (EOFError, OSError):
        return


def _attempt(question: bytes) -> tuple[str | None, object]:
    """The fault, or else the answer."""
    try:
        task, arguments = pickle.loads(question)
        return None, task(*arguments)
    except Exception:
        return traceback.format_exc(), None


def _choice(bot: BotSpec, seed: int, perspective: Perspective) -> int:
    return ask(bot.make(Random(seed)), perspective)


def _words(bot: type[Bot], seed: int, perspective: Perspective, cue: Cue) -> list[Say]:
    return words(bot(Random(seed)), perspective, cue)


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
