"""Who has a socket open at a table, or is polling it. It is never stored, and has no version."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf

from gamenight.core.jsontypes import Json
from gamenight.server import limits
from gamenight.server.refusals import Refusal

POLL_SECONDS = 30.0  # for which a request shows that a player with no socket is there
_HOST = "host"

Listener = Callable[[bool], None]  # told whether the table has changed, or only who is at it


class Presence:
    """Joined and left in the event loop, where listeners are called; read from any thread."""

    def __init__(self) -> None:
        self._seats: dict[Listener, int | None] = {}
        self._hosts = 0
        self._host_seen = time.monotonic()
        self._polled: dict[int | str | None, float] = {}  # when, by seat or _HOST
        self._loop: asyncio.AbstractEventLoop | None = None

    @contextmanager
    def joined(self, seat: int | None, is_host: bool, listener: Listener) -> Iterator[None]:
        # Counted apart, so that a crowd of spectators cannot keep a player out.
        most = limits.SPECTATORS_PER_TABLE if seat is None else limits.SOCKETS_PER_SEAT
        if self.count(seat) >= most:
            whose = "a table's spectators" if seat is None else "one seat"
            raise Refusal(429, f"Up to {most} sockets can be open for {whose}.")
        self._loop = asyncio.get_running_loop()
        self._seats[listener] = seat
        self._hosts += is_host
        self._call(changed=False)
        try:
            yield
        finally:
            del self._seats[listener]
            # A page that is closed has gone at once, whatever it has just asked for.
            self._polled.pop(seat, None)
            if is_host:
                self._polled.pop(_HOST, None)
                self._host_seen = time.monotonic()
                self._hosts -= 1
            self._call(changed=False)

    def note_poll(self, seat: int | None, is_host: bool = False) -> None:
        """Counts a player who polls as present. Any thread may call it."""
        was_here = (seat is None or self.has_seat(seat)) and (not is_host or self.has_host())
        self._polled[seat] = time.monotonic()
        if is_host:
            self._polled[_HOST] = self._host_seen = time.monotonic()
        if not was_here:
            self.notify()

    def _is_polling(self, who: int | str) -> bool:
        return time.monotonic() - self._polled.get(who, -inf) < POLL_SECONDS

    def count(self, seat: int | None) -> int:
        return list(self._seats.values()).count(seat)

    def has_seat(self, seat: int) -> bool:
        return self.count(seat) > 0 or self._is_polling(seat)

    def has_host(self) -> bool:
        return self._hosts > 0 or self._is_polling(_HOST)

    def host_away(self) -> float:
        """For how many seconds the host has been away."""
        return 0 if self._hosts else time.monotonic() - self._host_seen

    def viewers(self) -> set[int | None]:
        return set(self._seats.values())

    def notify(self) -> None:
        """From any thread: tell every socket that the table has changed."""
        if self._seats and self._loop:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._call, True)

    def _call(self, changed: bool) -> None:
        for listener in list(self._seats):
            listener(changed)

    def to_json(self, seats: int) -> Json:
        return {
            "seats": [self.has_seat(seat) for seat in range(seats)],
            "spectators": self.count(None),
        }
