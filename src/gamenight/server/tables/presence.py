"""Who has a socket open at a table. It is never stored, and has no version."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from gamenight.core.jsontypes import Json
from gamenight.server import limits
from gamenight.server.refusals import Refusal

Listener = Callable[[bool], None]  # told whether the table has changed, or only who is at it


class Presence:
    """Joined and left in the event loop, where listeners are called; read from any thread."""

    def __init__(self) -> None:
        self._seats: dict[Listener, int | None] = {}
        self._hosts = 0
        self._host_seen = time.monotonic()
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
            if is_host:
                self._host_seen = time.monotonic()
                self._hosts -= 1
            self._call(changed=False)

    def count(self, seat: int | None) -> int:
        return list(self._seats.values()).count(seat)

    def has_host(self) -> bool:
        return self._hosts > 0

    def host_away(self) -> float:
        """For how many seconds."""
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
            "seats": [self.count(seat) > 0 for seat in range(seats)],
            "spectators": self.count(None),
        }
