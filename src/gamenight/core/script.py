"""Playing a lesson: its script takes every step but the learner's, and then the dice take over."""

from typing import NamedTuple

from gamenight.core.chance import Dice, Step
from gamenight.core.definition.lesson import LEARNER, Lesson
from gamenight.core.engine.state import State
from gamenight.core.match import Match
from gamenight.core.records.record import Go


class Cue(NamedTuple):
    """The script's next step: its place in the lesson, who takes it, and the allowed actions."""

    lesson: Lesson
    place: int
    who: int
    actions: list[int]


class Script(Dice):
    """Takes a lesson's steps. Its place follows from the record, so undo and reloading work."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self._lesson = lesson

    def cue(self, state: State, goes: list[Go]) -> Cue | None:
        place = 0
        for go in goes:
            for entry in go.entries:
                if not self._lesson.follows(place, entry.action):
                    return None
                place += 1
        who, actions = self._lesson.cue(place, state)
        return Cue(self._lesson, place, who, actions) if actions else None

    def next_step(self, state: State, goes: list[Go]) -> Step | None:
        cue = self.cue(state, goes)
        if cue and cue.who != LEARNER:
            return cue.who, cue.actions[0]
        return super().next_step(state, goes)


def cue_of(match: Match) -> Cue | None:
    """The next step of the match's script, or None if it has no script or that has run out."""
    return match.chance.cue(match.state, match.goes) if isinstance(match.chance, Script) else None
