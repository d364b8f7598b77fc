"""The requests for a table's seats. Anyone can make one, so they are never stored."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from gamenight.core.jsontypes import Json
from gamenight.server import limits
from gamenight.server.refusals import Refusal


@dataclass
class SeatRequest:
    holder: Json  # as `Seating.admit` takes it
    name: str
    tenure: tuple[bool, int]  # the seat's, when it was asked for
    number: int = 0  # shown to both sides, so that the table can tell who is asking
    made: float = field(default_factory=time.monotonic)

    @property
    def seat(self) -> int:
        return int(self.holder["seat"])


class SeatRequests:
    """Safe from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._requests: list[SeatRequest] = []

    def pending(self) -> list[SeatRequest]:
        oldest = time.monotonic() - limits.SEAT_REQUEST_SECONDS
        return [it for it in self._requests if it.made > oldest]

    def get(self, number: int) -> SeatRequest:
        for request in self.pending():
            if request.number == number:
                return request
        raise Refusal(409, "That request has been answered, or has lapsed.")

    def add(self, request: SeatRequest) -> int:
        """A device has one request. To ask for the same again only renews it."""
        with self._lock:
            pending = self.pending()
            others = [it for it in pending if it.holder["device"] != request.holder["device"]]
            if len(others) >= (most := limits.SEAT_REQUESTS_AT_ONCE):
                raise Refusal(429, f"Up to {most} visitors can ask for seats at a table at once.")
            same = [it for it in pending if (it.holder, it.name) == (request.holder, request.name)]
            free = set(range(1000, 10_000)) - {it.number for it in pending}
            request.number = same[0].number if same else secrets.choice(list(free))
            self._requests = [*others, request]
            return request.number

    def keep(self, is_wanted: Callable[[SeatRequest], bool]) -> None:
        with self._lock:
            self._requests = list(filter(is_wanted, self._requests))

    def to_json(self) -> list[Json]:
        return [{"request": it.number, "seat": it.seat, "name": it.name} for it in self.pending()]
