"""One seat's memory of the talk and the events, added to as the game goes on."""

from collections.abc import Container, Sequence

from gamenight.core.engine.events import Event
from gamenight.core.engine.memory import Line
from gamenight.core.jsontypes import Json


class Listener:
    """A line is placed among the seat's own events, since a count of all would tell of secrets."""

    def __init__(self, seat: int, remembered: Container[str]) -> None:
        self.talk: tuple[Line, ...] = ()
        self.events: tuple[Event, ...] = ()
        self._seat = seat
        self._remembered = remembered
        self._read = 0  # of all the events

    def catch_up(self, lines: Sequence[Json], events: Sequence[Event]) -> None:
        heard = []
        for number, line in enumerate(lines[len(self.talk) :], len(self.talk)):
            self._read_to(line["events"], events)
            heard.append(_as_heard(line, number, len(self.events)))
        self.talk += tuple(heard)
        self._read_to(len(events), events)

    def _read_to(self, end: int, events: Sequence[Event]) -> None:
        if end > self._read:
            self.events += tuple(
                Event(it.kind, it.data)
                for it in events[self._read : end]
                if it.kind in self._remembered and it.reaches(self._seat)
            )
            self._read = end


def _as_heard(line: Json, number: int, after: int) -> Line:
    return Line(
        n=number,
        seat=line["seat"],
        kind=line["kind"],
        phrase=line.get("phrase") or line.get(line["kind"], ""),
        text=line["text"],
        topic=line.get("topic", ""),
        about=dict(line.get("about", {})),
        to=line.get("to"),
        reply_to=line.get("reply_to"),
        answers=tuple(line.get("answers", ())),
        turn=line["turn"],
        after=after,
    )
