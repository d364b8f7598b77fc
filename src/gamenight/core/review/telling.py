"""A move in words: the part of its story that bears on one seat."""

from dataclasses import dataclass, field
from functools import cache
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.engine.story import Told
from gamenight.core.jsontypes import Json
from gamenight.core.review.reviewer import Reviewer

_LINES: Final = 4  # of the story, for one move. The set-up has them all


@dataclass(eq=False)
class _Line:
    text: str = ""
    is_grave: bool = False
    events: list[Event] = field(default_factory=list)

    def seats(self) -> set[int]:
        return {it.data["seat"] for it in self.events if "seat" in it.data}


class Teller:
    def __init__(self, reviewer: Reviewer, moves: list[Json]) -> None:
        self._reviewer, self._moves = reviewer, moves
        self._events, self._narrator = reviewer.history.events, reviewer.game.narrator()
        self._log = cache(self._log_of)

    def text(self, move: Json, seat: int) -> str:
        if not self._narrator.tells_a_story:
            return self._whole_go(move["go"])
        lines = self._lines(move, seat)
        chosen = self._ending(lines, seat) if move is self._moves[-1] else []
        chosen = chosen or self._bearing_on(lines, move, seat) or lines
        kept = sorted(chosen, key=lambda it: it.is_grave)[-_LINES:] if move["turn"] else chosen
        return " ".join(it.text for it in lines if it in kept)

    def _log_of(self, seat: int | None) -> dict[int, Told]:
        """By the number of the event. A story has one viewer; a plain log may tell everything."""
        shown = {at: it for at, it in enumerate(self._events) if seat is None or it.reaches(seat)}
        told = self._narrator.tell([*shown.values()], self._reviewer.history.names)
        return dict(zip(shown, told, strict=True))

    def _whole_go(self, go: int) -> str:
        """A roll means little without what was made of it."""
        events = [at for it in self._moves if it["go"] == go for at in range(*it["events"])]
        news = [at for at in events if self._events[at].kind not in self._reviewer.asides]
        return " ".join(self._log(None)[at].sentence for at in news)

    def _lines(self, move: Json, seat: int) -> list[_Line]:
        """As that seat's log has them, since its chance rests on what it saw."""
        log, lines = self._log(seat), [_Line()]
        for at in filter(log.__contains__, range(*move["events"])):
            story = log[at].story or {}
            if "opens" in story:
                lines.append(_Line())
            lines[-1].is_grave |= "grave" in story
            if "line" in story:
                lines[-1].text = story["line"]
                lines[-1].events.append(self._events[at])
        told, asides = [it for it in lines if it.text], self._reviewer.asides
        return [it for it in told if any(each.kind not in asides for each in it.events)] or told

    def _bearing_on(self, lines: list[_Line], move: Json, seat: int) -> list[_Line]:
        """The seat's own lines. Unless one of those is grave, the grave ones may be the cause."""
        reviewer = self._reviewer
        state = reviewer.history.opening(move["go"] + 1).state
        seats = range(reviewer.game.players) if reviewer.game.is_cooperative() else [seat]
        own = [
            line
            for line in lines
            if any(reviewer.concerns(it, state, each) for it in line.events for each in seats)
        ]
        if any(it.is_grave for it in own):
            return own
        return [it for it in lines if it in own or it.is_grave]

    def _ending(self, lines: list[_Line], seat: int) -> list[_Line]:
        """The last news that names nobody is of the table's fate. Each seat's own follows it."""
        fate = [it for it in lines if not it.seats()][-1:]
        game = self._reviewer.game
        if game.is_cooperative() and game.players > 1:
            return fate + lines[-game.players :]
        return [it for it in lines if seat in it.seats() or it in fate]
