"""A finished game, step by step, with what each seat knew at each moment."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from gamenight.core.engine.events import Event
from gamenight.core.engine.state import Perspective, State
from gamenight.core.errors import IllegalAction, require
from gamenight.core.jsontypes import Json
from gamenight.core.records.record import Record
from gamenight.core.records.replay import opening, resume, retake
from gamenight.core.talk.conversation import Conversation


class Moment(NamedTuple):
    """After `step` steps of a go, when `told` of the game's events had happened."""

    go: int
    step: int
    told: int
    state: State


class History:
    """The last of its `goes` has no step: it is the end.

    Work on it calls `pause` every few milliseconds, where a server may make it wait.
    """

    def __init__(self, record: Record, pause: Callable[[], object] | None = None) -> None:
        self.pause = pause or (lambda: None)
        self.record = record
        self.game = record.game
        self.names = [seat.called for seat in record.seats]
        self.end, self.goes, _ = resume(record)
        require(self.end.is_terminal(), "The game is not over, and only a finished one will do.")
        require(len(self.goes) > 1, "The game began at its end, so nothing was played.")
        told = [[it for entry in go.entries for it in entry.events] for go in self.goes]
        self.events = [it for events in told for it in events]
        self._told = [0, *accumulate(map(len, told))]
        self._past: list[Event] = []
        self._talk = Conversation(self.game, self._past)

    def opening(self, go: int) -> Moment:
        self.pause()
        return Moment(go, 0, self._told[go], opening(self.game, self.goes[go], go + 1))

    def within(self, go: int) -> list[Moment]:
        """The moment before each step. There are none if today's rules refuse one of them."""
        moments = [self.opening(go)]
        for entry in self.goes[go].entries:
            _, step, told, state = moments[-1]
            moments.append(Moment(go, step + 1, told + len(entry.events), state.clone()))
            try:
                retake(moments[-1].state, entry)
            except IllegalAction:
                return []
        return moments[:-1]

    def moments(self) -> Iterator[Moment]:
        for go in range(len(self.goes)):
            yield from self.within(go) or [self.opening(go)]

    def claims(self, after: int, until: int) -> list[Json]:
        """The lines of talk that made a claim, between those counts of events."""
        talk = self.record.talk
        return [it for it in talk if it["kind"] == "claim" and after < it["events"] <= until]

    def known(self, moment: Moment, heard: int | None = None) -> list[Perspective]:
        """By seat. Memory only grows, so ask for moments in their order.

        With `heard`, it lacks the talk that came after so many events.
        """
        assert moment.told >= len(self._past)
        self._past += self.events[len(self._past) : moment.told]
        for line in self.record.talk[len(self._talk.lines) :]:
            if line["events"] > (moment.told if heard is None else heard):
                break
            self._talk.hear(line)
        return [
            self._talk.perspective(moment.state, seat, temperament or "")
            for seat, temperament in enumerate(self.record.temperaments)
        ]
