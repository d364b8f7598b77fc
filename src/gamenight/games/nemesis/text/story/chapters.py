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


def tell(log: Sequence[Event], naming: Naming, names: Sequence[str], start: int) -> list[Told]:
    if start >= len(log):
        return []
    first = next((n for n in range(start, 0, -1) if log[n].kind in _FRESH), 0)
    naming = naming.seated(names, _tiles(log[:first]))
    awake = naming.players
    if log[first].kind in _SETTING_UP:
        naming.players = naming.asleep()
    told: list[Told] = []
    line = Line("", None, naming)
    for place in range(first, len(log)):
        event, change = log[place], dict[str, object]()
        if "tile" in event.data:
            naming.tiles |= _tiles([event])
        if event.kind == "turn":
            naming.players = awake
        title = _title(log, place)
        if title or place == first or _opens(event, line):
            line = _line(event, line)
            change = _opening(log, place, title, line) if place >= start else {}
        if place >= start:
            told.append(_told(line, Worded(event, naming), change))
        elif not (is_routine(line, event) and line.clauses):
            write(line, Worded(event, naming))
    return told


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


def _opening(log: Sequence[Event], place: int, title: str, line: Line) -> Json:
    change: Json = {}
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
