"""Moves the bots of all tables in the background, a step or a speech at a time and in turn."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from gamenight.core.engine.memory import Say
from gamenight.core.errors import GamenightError, quote
from gamenight.core.players.bot_spec import BotSpec
from gamenight.server import limits
from gamenight.server.bots import bot_talk
from gamenight.server.bots.workers import BotFailure, Workers
from gamenight.server.refusals import status_of
from gamenight.server.tables.table import BotTurn, Table

_log = logging.getLogger("gamenight")
RETRY_SECONDS = 2.0
_PAUSES_TO_ANSWER = 4  # so long that a lie takes no longer than the truth
_FOR_GOOD = (404, 413, 422)  # the table is deleted, full or damaged


class BotRunner:
    def __init__(self, pause: float, shared: Workers | None) -> None:
        self._pause = pause
        self._shared = shared
        self.workers = shared or Workers()
        self._threads = ThreadPoolExecutor(self.workers.count, "bots")
        self._lock = threading.Lock()
        self._queued: set[str] = set()
        self._closed = False

    def wake(self, table: Table) -> None:
        if table.has_bot_to_move():
            with self._lock:
                if not self._closed and table.id not in self._queued:
                    self._queued.add(table.id)
                    self._threads.submit(self._step, table)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._shared is None:
            self.workers.close()
        self._threads.shutdown(cancel_futures=True)

    def _step(self, table: Table, move: Callable[[], None] | None = None) -> None:
        try:
            if move:
                move()
            elif thought := self._next(table):
                move, due = thought
                if self._closed:  # the thought may have been cut short
                    return
                if (wait := due - time.monotonic()) > 0:
                    self._later(wait, table, move)
                    return
                move()
            self._release(table)
            self.wake(table)
        except Exception as error:
            if isinstance(error, GamenightError) and status_of(error) in _FOR_GOOD:
                self._release(table)
            else:
                _log.warning("A bot's move was not stored, and will be tried again: %s", error)
                self._later(RETRY_SECONDS, table)

    def _next(self, table: Table) -> tuple[Callable[[], None], float] | None:
        """What a bot does next at the table, and the time before which it must not."""
        if talk := bot_talk.next_talk_turn(table):
            pauses = 1 if talk.cue.line is None else _PAUSES_TO_ANSWER
            due = time.monotonic() + self._pause * pauses * talk.paced
            return partial(bot_talk.deliver, table, talk, self._speak(talk)), due
        if turn := table.bot_turn():
            due = time.monotonic() + self._pause * turn.paced
            return partial(table.move_bot, turn, self._think(turn)), due
        return None

    def _speak(self, turn: bot_talk.TalkTurn) -> list[Say]:
        try:
            return self.workers.speak(
                turn.bot, turn.seed, turn.perspective, turn.cue, limits.BOT_SECONDS
            )
        except Exception as error:
            self._report("Nothing is said", turn.player, error)
            return []

    def _think(self, turn: BotTurn) -> int:
        """A broken bot must not stop a table, so a legal move stands in for its choice."""
        legal = turn.perspective.legal_actions()
        if turn.budget is None:
            return legal[0]
        try:
            if turn.bot is None:
                raise BotFailure("is not installed")
            bot = BotSpec(turn.player, turn.bot, turn.budget)
            choice = self.workers.think(bot, turn.seed, turn.perspective, limits.BOT_SECONDS)
            if choice not in legal:
                raise BotFailure("failed: its choice was not legal")
            return choice
        except Exception as error:
            self._report("A legal move stands in", turn.player, error)
            return Random(turn.seed).choice(legal)

    def _report(self, remedy: str, player: str, error: Exception) -> None:
        if not self._closed:
            fault = error if isinstance(error, BotFailure) else f"failed: {error!r}"
            _log.warning("%s. The bot %s %s", remedy, quote(player), fault)

    def _release(self, table: Table) -> None:
        with self._lock:
            self._queued.discard(table.id)

    def _later(self, seconds: float, table: Table, move: Callable[[], None] | None = None) -> None:
        def resume() -> None:
            with self._lock:
                if not self._closed:
                    self._threads.submit(self._step, table, move)

        timer = threading.Timer(seconds, resume)
        timer.daemon = True
        timer.start()
