"""The processes in which bots think. One that fails or overruns takes nothing else with it."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from math import inf
from random import Random
from typing import Any, TypeVar, cast

from gamenight.core.definition.bot import Bot, ask
from gamenight.core.definition.game import Game
from gamenight.core.engine.memory import Say
from gamenight.core.engine.state import Perspective
from gamenight.core.players.bot_spec import BotSpec
from gamenight.core.talk.conversation import Cue, words

T = TypeVar("T")
_START_SECONDS = 60  # not counted against a bot
PIECE_SECONDS = 0.002  # a piece ends at the first pause after this
QUIET_SECONDS = 0.2  # longer than the bots' pause, so that no piece comes between their steps
PATIENCE_SECONDS = 5.0
_LEAST_SHARE = 0.1  # of one worker's time, for work that has run out of patience
_GO_ON = b""
_to_server: Any = None  # in a worker, its pipe
_piece_began = 0.0


class BotFailure(Exception):
    """Says what went wrong, in words that follow "The casual bot"."""


class _Paused(float):
    """The share of a task that is done, or 0 if it has not said."""


class Workers:
    """Each process starts when it is first needed. It is sent a pickle that holds no secret."""

    def __init__(self, count: int | None = None) -> None:
        self.count = count or min(4, max(2, (os.cpu_count() or 1) - 1))
        self.closed = False
        self._all = [_Worker() for _ in range(self.count)]
        self._busy: set[_Worker] = set()
        self._freed = threading.Condition()
        self._stirred = -inf
        # A worker's paused tasks are a stack, so one thread has them all.
        self._in_pieces = threading.RLock()

    def think(self, bot: BotSpec, seed: int, perspective: Perspective, seconds: float) -> int:
        return self.run(_choice, (bot, seed, perspective), seconds)

    def speak(
        self, bot: type[Bot], seed: int, perspective: Perspective, cue: Cue, seconds: float
    ) -> list[Say]:
        return self.run(_words, (bot, seed, perspective, cue), seconds)

    def run(self, task: Callable[..., T], arguments: tuple[object, ...], seconds: float) -> T:
        question = _pickled(task, arguments)
        with self._freed:
            self._freed.wait_for(lambda: len(self._busy) < self.count)
            worker = next(it for it in self._all if it not in self._busy)
            self._busy.add(worker)
        try:
            answer: T = worker.answer(question, seconds)
            return answer
        finally:
            self.note_play()
            self._free(worker)

    def run_in_pieces(
        self,
        task: Callable[..., T],
        arguments: tuple[object, ...],
        seconds: float,
        progress: Callable[[float], None],
    ) -> T:
        """For long work that gives way to the tables. `seconds` counts only the pieces.

        At each `pause` of the task, its worker is free for bots, and `progress` is called.
        """
        question, worker = _pickled(task, arguments), self._all[-1]
        with self._in_pieces:
            patient_until, spent, paused_in = time.monotonic() + PATIENCE_SECONDS, 0.0, None
            while True:
                self._take_when_quiet(worker, patient_until + spent / _LEAST_SHARE)
                try:
                    # If a bot has ended that process meanwhile, the task starts again.
                    is_paused = paused_in is not None and paused_in is worker.process
                    began = time.monotonic()
                    answer = worker.answer(_GO_ON if is_paused else question, seconds, spent)
                    spent, paused_in = spent + time.monotonic() - began, worker.process
                finally:
                    self._free(worker)
                if not isinstance(answer, _Paused):
                    return cast(T, answer)
                progress(float(answer))

    def note_play(self) -> None:
        """Something is happening at a table, and more is likely to follow."""
        self._stirred = time.monotonic()

    def close(self) -> None:
        """Any thought under way fails at once."""
        self.closed = True
        for worker in self._all:
            worker.close()

    def _take_when_quiet(self, worker: "_Worker", at_latest: float) -> None:
        with self._freed:
            while True:
                quiet = inf if self._busy else self._stirred + QUIET_SECONDS
                if (wait := min(quiet, at_latest) - time.monotonic()) <= 0:
                    break
                self._freed.wait(wait)
            self._freed.wait_for(lambda: worker not in self._busy)
            self._busy.add(worker)

    def _free(self, worker: "_Worker") -> None:
        with self._freed:
            self._busy.remove(worker)
            self._freed.notify_all()


class _Worker:
    def __init__(self) -> None:
        self.process: Any = None
        self._lock = threading.Lock()
        self._closed = False
        self._pipe: Any = None

    def answer(self, question: bytes, seconds: float, spent: float = 0) -> Any:
        try:
            if not ((process := self.process) and process.is_alive()):
                self._start()
            self._pipe.send_bytes(question)
            fault, answer = self._receive(seconds, spent)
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
            self.process = process
        self._receive(_START_SECONDS)

    def _receive(self, seconds: float, spent: float = 0) -> Any:
        if spent > seconds or not self._pipe.poll(seconds - spent):
            self._stop()
            raise BotFailure(f"took more than {seconds:g} s")
        return self._pipe.recv()

    def _stop(self) -> None:
        with self._lock:
            if self.process is not None:
                self.process.kill()
                self.process.join()
                self.process = None


class _Pickler(pickle.Pickler):
    def reducer_override(self, obj: object) -> Any:
        # Building a game costs more than most decisions, so a worker keeps those that it has met.
        return (_game, (pickle.dumps(obj),)) if isinstance(obj, Game) else NotImplemented


def _pickled(task: object, arguments: object) -> bytes:
    question = BytesIO()
    _Pickler(question).dump((task, arguments))
    return question.getvalue()


@lru_cache(64)
def _game(pickled: bytes) -> Any:
    return pickle.loads(pickled)


def pause(share: float = 0) -> None:
    """For a task that runs in pieces. Its worker answers other questions until told to go on."""
    if share or time.perf_counter() > _piece_began + PIECE_SECONDS:
        _answer_from((None, _Paused(share)))


def _work(pipe: Any) -> None:
    global _to_server
    _to_server = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        _answer_from(None)


def _answer_from(reply: object) -> None:
    """Sends that, and answers each question that follows."""
    global _piece_began
    while True:
        _to_server.send(reply)
        question, _piece_began = _to_server.recv_bytes(), time.perf_counter()
        if question == _GO_ON:
            return
        reply = _attempt(question)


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
