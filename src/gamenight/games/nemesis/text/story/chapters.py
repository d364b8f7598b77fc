"""Where the story's chapters and lines begin. Only one viewer's events are read."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.core.engine.story import Told
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.pieces import Piece
from gamenight.games.nemesis.text.log.sentences import sentence
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.story.clauses import is_routine, write
from gamenight.games.nemesis.text.story.line import Line
from gamenight.games.nemesis.text.story.summary import summary

# Each opens a line whatever came before, so the story can be taken up again from one.
_FRESH: Final = frozenset({"turn", "declares", "event-phase", "event", "bag"})
_OPENERS: Final = _FRESH | {
    *("draft", "steps-out", "fire-harms", "vented", "takeover", "revived"),
    *("engines", "final-scan", "debrief"),
}
_ENDINGS: Final = frozenset({"nobody-awake", "jump", "destroyed"})
# A seat's own doing. It joins that seat's line, if that is the last.
_OWN: Final = frozenset({"wakes", "waits", "drops", "objective"})
_SETTING_UP: Final = ("pods", "objective", "draft", "wakes")
_HEARD: Final = ("already-noisy", "danger")


class Storyteller:
    """Tells one viewer's log. While that only grows, it goes on from where it stopped."""

    def __init__(self, naming: Naming, names: Sequence[str]) -> None:
        self._awake = naming.seated(names)
        self._line = Line("", None, self._awake)
        self._stopped: tuple[int, Event] | None = None  # the log's length, and its last event

    def tell(self, log: Sequence[Event], start: int) -> list[Told]:
        if start >= len(log):
            return []
        if self._stopped != (start, log[start - 1]):
            self._take_up(log, start)
        self._stopped = None
        told = [self._tell(log, place) for place in range(start, len(log))]
        self._stopped = len(log), log[-1]
        return told

    def _take_up(self, log: Sequence[Event], start: int) -> None:
        """Writes the line as it stood before that event."""
        first = next((n for n in range(start, 0, -1) if log[n].kind in _FRESH), 0)
        naming = self._awake.seated(self._awake.players, _tiles(log[:first]))
        if log[first].kind in _SETTING_UP:
            naming.players = naming.asleep()
        self._line = Line("", None, naming)
        for place in range(first, start):
            self._come_to(log, place)
            if not (is_routine(self._line, log[place]) and self._line.clauses):
                write(self._line, Worded(log[place], naming))

    def _tell(self, log: Sequence[Event], place: int) -> Told:
        change = _opening(log, place, self._line) if self._come_to(log, place) else {}
        return _told(self._line, Worded(log[place], self._line.naming), change)

    def _come_to(self, log: Sequence[Event], place: int) -> bool:
        """Learns the names that the event brings. True if it opens a line."""
        event, line = log[place], self._line
        if "tile" in event.data:
            line.naming.tiles |= _tiles([event])
        if event.kind == "turn":
            line.naming.players = self._awake.players
        if not line.kind or _title(log, place) or _opens(event, line):
            self._line = _line(event, line)
        return self._line is not line


def _told(line: Line, e: Worded, change: Json) -> Told:
    if line.clauses and is_routine(line, e):
        return Told(sentence(e), change)
    before, was_grave = line.shown or line.text(), line.is_grave
    write(line, e)
    line.shown = line.text()
    if e.kind == "declares" and (rule := _rule(e)):
        change["rule"] = rule
    if line.shown != before:
        change["line"] = line.shown
    if line.is_grave and not was_grave:
        change["grave"] = True
    return Told(sentence(e), change)


def _tiles(events: Sequence[Event]) -> dict[int, str]:
    """The rooms that those events show to everyone."""
    shown = [it.data for it in events if "tile" in it.data and it.audience is None]
    return {it["room"]: it["tile"] for it in shown if "room" in it}


def _rule(e: Worded) -> str:
    """Of the card, item or room that is used. Everybody knows the basic actions."""
    first = e.data["steps"][0]
    if first == "room-action":
        piece: Piece | None = e.naming.rooms.get(e.data.get("tile", ""))
    else:
        piece = None if first in e.naming.basic_actions else e.naming.action(first)
    return f"{piece.title}: {piece.text}" if piece and piece.text else ""


def _line(event: Event, former: Line) -> Line:
    if event.kind not in _HEARD:
        return Line(event.kind, event.data.get("seat"), former.naming)
    line = Line(event.kind, former.roller, former.naming)
    line.roller = former.roller
    return line


def _title(log: Sequence[Event], place: int) -> str:
    """Of the chapter that begins here, if one does."""
    event = log[place]
    if event.kind == "turn":
        return f"Turn {event.data['turn']}"
    if event.kind in _ENDINGS and not any(it.kind in _ENDINGS for it in log[:place]):
        return "The end"
    if place:
        return ""
    return "Waking" if event.kind in _SETTING_UP else "Aboard"


def _opening(log: Sequence[Event], place: int, line: Line) -> Json:
    change: Json = {}
    title = _title(log, place)
    if title and place:
        began = next((n for n in range(place - 1, 0, -1) if log[n].kind == "turn"), 0)
        change["summary"] = summary(log[began:place], line.naming)
    if title:
        change["chapter"] = title
    return change | {"opens": True} | ({} if line.seat is None else {"seat": line.seat})


def _opens(event: Event, line: Line) -> bool:
    kind, seat = event.kind, event.data.get("seat")
    if kind in _OWN:
        return seat != line.seat
    if kind == "passes":  # those who do nothing but pass share a line
        return not line.last("passes") and not line.last("waits")
    if kind == "pod-launches":
        return bool(event.data["seats"]) and line.seat not in event.data["seats"]
    if kind in line.naming.shown.own_phases:
        return kind != line.kind
    if kind in _OPENERS or line.kind == "declares":
        return kind in _OPENERS
    # Outside an action, each attack, encounter and further death has a line.
    if kind == "attacks":
        return not event.data["surprise"]
    if kind == "noise-roll":
        return event.data["face"] == "silence" and bool(event.data["slimed"])
    if kind == "danger":
        return not line.last("slime")
    return kind in _HEARD or (kind == "dies" and line.find("dies") is not None)
