"""What each event changed in a view, so that a page can move the pieces while it plays them."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from gamenight.core.engine.events import Change, Event
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.records.record import Entry
from gamenight.core.records.replay import opening, retake

GOES_KEPT = 24  # a page that is further behind only logs the older events


class Changes:
    """It takes the recorded steps again on a state of its own, and only when somebody asks.

    So a live game, one that has been reloaded or undone, and a replay all get the same answer.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._by_go: dict[int, dict[Entry, dict[Event, list[Change]]]] = {}
        self._last: Entry | None = None  # the step that `_state` has come to
        self._state = self._shown = match.state  # `_shown` is as of the last public event

    def of(
        self,
        events: Sequence[tuple[int, Event]],
        seat: int | None,
        revealed: bool = False,
        last_go: int | None = None,
    ) -> Json:
        """By each event's `n`, the new value at each path of the view. None follows `last_go`."""
        if not events or not self._match.state.lists_changes:
            return {}
        goes = self._match.goes
        last = first = len(goes) - 1 if last_go is None else last_go
        oldest = max(0, last - GOES_KEPT + 1)
        while first > oldest and not any(events[0][1] in it.events for it in goes[first].entries):
            first -= 1
        self._by_go = {go: it for go, it in self._by_go.items() if oldest <= go <= last}
        known: dict[Event, list[Change]] = {}
        for step in chain(*[self._follow(go).values() for go in range(first, last + 1)]):
            known |= step
        return {
            str(n): {
                path: value
                for path, value, audience in known[event]
                if revealed or audience is None or seat in audience
            }
            for n, event in events
            if event in known
        }

    def _follow(self, number: int) -> dict[Entry, dict[Event, list[Change]]]:
        goes, steps = self._match.goes, self._by_go.setdefault(number, {})
        entries = goes[number].entries
        if not entries or entries[-1] in steps:
            return steps
        is_under_way = self._last in entries and self._last in steps
        follows_on = number > 0 and goes[number - 1].entries[-1:] == [self._last]
        due = entries[len(steps) :] if is_under_way else entries
        self._last = None
        with suppress(GamenightError):  # the rules have been corrected since the go was played
            if not is_under_way:
                steps.clear()
                if follows_on:
                    self._state.follow_rules_of(goes[number].position["version"])
                else:
                    self._state = opening(self._match.game, goes[number], number + 1)
                self._shown = self._state.clone()
            for entry in due:
                steps[entry] = self._take(entry)
            self._last = entries[-1]
        return steps

    def _take(self, entry: Entry) -> dict[Event, list[Change]]:
        state, recorded = self._state, entry.events[::-1]
        found: dict[Event, list[Change]] = {}

        def note(event: Event) -> None:
            # An older record may lack an event. What that one changed goes with the next.
            if recorded and recorded[-1].kind == event.kind:
                found[recorded.pop()] = state.changes_since(self._shown)
                if event.audience is None:
                    self._shown = state.clone()

        state.events, state.watcher = [], note
        retake(state, entry)
        return found
