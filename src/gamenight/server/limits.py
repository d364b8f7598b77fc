"""The server's limits, as docs/hosts/hosting.md states them. Each is far above real use."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from gamenight.server.refusals import Refusal


class Rate(NamedTuple):
    burst: int
    per_second: float


BODY_BYTES = 64 * 1024  # a socket's message too
JSON_DEPTH = 32
RECORD_BYTES = 64 * 1024 * 1024  # from a guest
UPLOADS_AT_ONCE = 4
CHANGES_PER_TABLE = 200_000
CHAT_LETTERS = 500
TALK_PER_SEAT = 2000
ANSWERS_OWED = 8  # by bots, to one seat
HINTS_AT_ONCE = 8
REVIEWS_AT_ONCE = 8
DEVICES_PER_SEAT = 16
SEAT_REQUESTS_AT_ONCE = 8
SEAT_REQUEST_SECONDS = 600.0
STORED_TABLES = 100_000
SAVED_RULES = 2000  # of all guests
SAVED_RULES_PER_GUEST = 20
CONNECTIONS = 4000
CONNECTIONS_PER_GUEST = 300
SPECTATORS_PER_TABLE = 100
SOCKETS_PER_SEAT = 20
REQUEST_SECONDS = 120.0
BOT_SECONDS = 10.0
REVIEW_SECONDS = 300.0

REQUESTS = Rate(1000, 100)  # from one guest's address
NEW_TABLES = Rate(60, 1 / 60)  # likewise
SEAT_REQUESTS = Rate(20, 1 / 10)  # likewise
RULE_SAVES = Rate(20, 1 / 10)  # likewise
REVIEWS = Rate(5, 1 / 60)  # likewise
TALK = Rate(20, 1)  # from one seat
HINTS = Rate(10, 1)  # likewise
MESSAGES = Rate(20, 1)  # on one socket

_REMEMBERED = 10_000


class Throttle:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._what = what
        self._clock = clock
        self._lock = threading.Lock()
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def spend(self, key: object = None) -> None:
        burst, per_second = self._rate
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop(key, (burst, now))
            left = min(burst, left + (now - then) * per_second)
            self._buckets[key] = (left - 1 if left >= 1 else left, now)
            if len(self._buckets) > _REMEMBERED:
                self._buckets.popitem(last=False)
        if left < 1:
            wait = ceil((1 - left) / per_second)
            raise Refusal(429, f"Too many {self._what}. Try again in {wait} s.", retry_after=wait)
