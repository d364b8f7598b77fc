"""What each seat remembers, which makes its information state one of perfect recall."""

from __future__ import annotations

import json
from hashlib import blake2b

from gamenight.core.events import Event
from gamenight.core.state import State


def view_text(state: State, seat: int) -> str:
    return json.dumps(state.view(seat), separators=(",", ":"))


class Recall:
    """A line for each event that a seat was told, and for each of its own decisions.

    Playouts never ask for it, so steps are only noted, and replayed when somebody does.
    """

    def __init__(self, state: State) -> None:
        self._state = state  # before the pending steps; copies share it, so it never changes
        self._lines = ("",) * state.game.players
        self.pending: list[int] = []

    def lines(self, seat: int) -> str:
        if self.pending:
            self._catch_up()
        return self._lines[seat]

    def inherit(self, other: Recall, seat: int) -> None:
        """Take over one seat's memory. The others' would give the real secrets away."""
        seats = range(len(self._lines))
        self._lines = tuple(other.lines(seat) if it == seat else "" for it in seats)

    def _catch_up(self) -> None:
        state = self._state.clone()
        told: list[Event] = []
        state.events = told
        memories = [[lines] for lines in self._lines]
        for action in self.pending:
            if (seat := state.actor) >= 0:
                # With the view, recall is perfect even of what no event reported.
                seen = blake2b(view_text(state, seat).encode(), digest_size=8).hexdigest()
                memories[seat].append(f"> {state.action_to_string(action)} (view {seen})\n")
            state.apply_action(action)
            for event in told:
                line = f"{event.kind} {json.dumps(event.data, separators=(',', ':'))}\n"
                for listener, memory in enumerate(memories):
                    if event.reaches(listener):
                        memory.append(line)
            told.clear()
        state.events = None
        self._state, self.pending = state, []
        self._lines = tuple("".join(memory) for memory in memories)

    def __deepcopy__(self, memo: object) -> Recall:
        twin = Recall(self._state)
        twin._lines, twin.pending = self._lines, self.pending.copy()
        return twin
