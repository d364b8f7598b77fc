"""Each viewer's version, and the version at which it learnt of each event."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from gamenight.core.engine.events import Event
from gamenight.core.jsontypes import Json

# Viewers are numbered as seats are. The spectator comes last, so this indexes it.
SPECTATOR = -1


class Versions:
    """Each change adds a mark, which is stored. Loading a table applies its marks again.

    A mark has each viewer's `versions`, the versions at which their `prompts` opened, the number
    of `events` in the match, and how many of those were `kept` from before.
    """

    def __init__(self, seats: int) -> None:
        self.current = [0] * (seats + 1)
        self.prompts = [0] * (seats + 1)
        self._stamps: list[list[int]] = []  # by event, then viewer
        self._told: list[list[int]] = [[] for _ in self.current]  # by viewer: event numbers
        self._logs: list[list[Event]] = [[] for _ in self.current]  # and those events

    @property
    def events(self) -> int:
        return len(self._stamps)

    def fold(self, mark: Json, events: Sequence[Event]) -> None:
        kept, total = mark["kept"], mark["events"]
        self.current, self.prompts = mark["versions"], mark["prompts"]
        self._stamps[kept:] = [self.current] * (total - kept)
        for viewer, told in enumerate(self._told):
            seat = self.seat_of(viewer)
            news = [n for n in range(kept, min(total, len(events))) if events[n].reaches(seat)]
            first = bisect_left(told, kept)
            told[first:], self._logs[viewer][first:] = news, [events[n] for n in news]

    def seat_of(self, viewer: int) -> int | None:
        return None if viewer == len(self.current) - 1 else viewer

    def has_news(self, viewer: int, kept: int, events: Sequence[Event]) -> bool:
        """Whether the viewer's log changes when all events after the first `kept` are replaced."""
        told, seat = self._told[viewer], self.seat_of(viewer)
        return bool(told and told[-1] >= kept) or any(it.reaches(seat) for it in events[kept:])

    def logged(self, viewer: int) -> int:
        return len(self._told[viewer])

    def log(self, viewer: int) -> list[Event]:
        return self._logs[viewer]

    def logged_by(self, viewer: int, version: int) -> int:
        """How much of the viewer's log it had at that version."""
        told = self._told[viewer]
        return bisect_right(told, version, key=lambda number: self._stamps[number][viewer])
