"""Moves the bots of all tables in the background, a step at a time and in turn."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from gamenight.core.bot import ask
from gamenight.core.match import Match
from gamenight.core.state import Perspective
from gamenight.server.table import Table

_log = logging.getLogger("gamenight")
_RETRY_SECONDS = 2.0


class BotRunner:
    def __init__(self, pause: float) -> None:
        self._pause = pause
        self._workers = ThreadPoolExecutor(1, "bots")
        self._lock = threading.Lock()
        self._queued: set[str] = set()
        self._closed = False

    def wake(self, table: Table) -> None:
        if table.has_bot_to_move():
            with self._lock:
                if not self._closed and table.id not in self._queued:
                    self._queued.add(table.id)
                    self._workers.submit(self._step, table)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._workers.shutdown(cancel_futures=True)

    def _step(self, table: Table, move: Callable[[], None] | None = None) -> None:
        try:
            if move:
                move()
            elif turn := table.bot_turn():
                due = time.monotonic() + self._pause * turn.paced
                move = partial(table.move_bot, turn, _think(turn.match, turn.perspective))
                if (wait := due - time.monotonic()) > 0:
                    self._later(wait, table, move)
                    return
                move()
            with self._lock:
                self._queued.discard(table.id)
            self.wake(table)
        except Exception as error:
            _log.warning("A bot's move was not stored, and will be tried again: %s", error)
            self._later(_RETRY_SECONDS, table)

    def _later(self, seconds: float, table: Table, move: Callable[[], None] | None = None) -> None:
        def resume() -> None:
            with self._lock:
                if not self._closed:
                    self._workers.submit(self._step, table, move)

        timer = threading.Timer(seconds, resume)
        timer.daemon = True
        timer.start()


def _think(match: Match, perspective: Perspective) -> int:
    """A broken bot must not stop a table, so a legal move stands in for its choice."""
    legal = perspective.legal_actions()
    try:
        return legal[legal.index(ask(match.bot(perspective.seat), perspective))]
    except Exception:
        _log.exception("The %s bot failed", match.seats[perspective.seat].player)
        return legal[-1]
