"""What each seat remembers, which makes its information state one of perfect recall."""

from __future__ import annotations

import json
from collections.abc import Sequence
from hashlib import blake2b

from gamenight.core.engine.events import Event
from gamenight.core.engine.state import State


def view_text(state: State, seat: int) -> str:
    return json.dumps(state.view(seat), separators=(",", ":"))


class Recall:
    """By seat, a line for each event that it was told and for each of its own decisions.

    It is brought up to date only when asked for. It never changes, so clones share it.
    """

    def __init__(self, state: State, lines: Sequence[str] = (), steps: int = 0) -> None:
        self.state = state  # as it was after that many steps of the history
        self.lines = tuple(lines) or ("",) * state.game.players
        self.steps = steps

    def after(self, history: list[int]) -> Recall:
        state = self.state.clone()
        told: list[Event] = []
        state.events = told
        memories = [[lines] for lines in self.lines]
        for action in history[self.steps :]:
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
        return Recall(state, ["".join(memory) for memory in memories], len(history))

    def __deepcopy__(self, memo: object) -> Recall:
        return self
