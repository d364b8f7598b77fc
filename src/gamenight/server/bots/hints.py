"""Hints at a served table. Asking for one changes nothing, so nobody else can tell."""

import logging
import threading

from gamenight.core.errors import quote
from gamenight.core.jsontypes import Json
from gamenight.core.players.hint import adviser, hint
from gamenight.core.registry import bot_class
from gamenight.core.script import cue_of
from gamenight.server import limits
from gamenight.server.bots.workers import BotFailure, Workers
from gamenight.server.refusals import Refusal
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.table import Table, require_person

_log = logging.getLogger("gamenight")


class Hints:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._asking = limits.Throttle(limits.HINTS, "hints")
        # Each that waits holds one of the threads that serve requests.
        self._waiting = threading.Semaphore(limits.HINTS_AT_ONCE)
        # One worker is always left for the bots that are playing.
        self._thinking = threading.Semaphore(max(1, workers.count - 1))

    def give(self, table: Table, token: str | None) -> Json:
        self._workers.note_play()
        with table.seated(token) as seat, table.held() as live:
            _require_a_question(live, seat)
            self._asking.spend((table.id, seat))
            game, version = live.match.game, live.version(seat)
            name = adviser(game)
            question = (
                bot_class(game, name),
                live.match.perspective(seat),
                live.match.names(),
            )
        if not self._waiting.acquire(blocking=False):
            raise Refusal(429, "Too many hints at once. Try again in 1 s.", retry_after=1)
        try:
            with self._thinking:
                return {"version": version, **self._workers.run(hint, question, limits.BOT_SECONDS)}
        except BotFailure as failure:
            _log.warning("No hint was given. The bot %s %s", quote(name), failure)
            raise Refusal(503, "The bot could not think of a hint. Try again.") from None
        finally:
            self._waiting.release()


def allow(table: Table, device: str, caller: int | None, allowed: bool) -> None:
    """For the host. One who plays cannot switch them on for a moment unnoticed."""
    with table.held() as live:
        seating = live.seating
        seating.require_host(device, caller)
        if allowed == seating.hints:
            return
        seat = seating.host_seat if seating.started else None
        if seat is not None:
            table.allow_talk(seat)
        with table.changing():
            seating.hints = allowed
            if seat is not None:
                live.announce(seat, f"The host has switched hints {'on' if allowed else 'off'}.")


def _require_a_question(live: LiveGame, seat: int) -> None:
    if not live.seating.hints:
        raise Refusal(403, "The host has switched hints off at this table.")
    require_person(live, seat)
    if cue_of(live.match):
        raise Refusal(409, "The guided game shows each move itself, so it has no hints.")
    if seat not in live.match.state.asked_seats():
        raise Refusal(409, "You have nothing to decide just now.")
