"""A guided first game: a position, and a script of the steps to take from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json

LEARNER: Final = 0  # the one human seat


class Beat(NamedTuple):
    """One thing to learn. `steps` are action texts in order, chance's among them.

    A step may list alternatives, as "keep a|keep b".
    """

    title: str
    text: str
    steps: Sequence[str]


@dataclass
class Lesson:
    """A match's place in the script is the number of steps that it has taken."""

    options: Mapping[str, object]
    rules: Mapping[str, object]
    position: Json | None
    beats: Sequence[Beat]

    def __post_init__(self) -> None:
        self.steps = [step for beat in self.beats for step in beat.steps]

    def follows(self, place: int, action: str) -> bool:
        return place < len(self.steps) and action in self.steps[place].split("|")

    def cue(self, place: int, state: State) -> tuple[int, list[int]]:
        """Who takes that step (a seat, or CHANCE), and its legal actions: none if it has none."""
        texts = self.steps[place].split("|") if place < len(self.steps) else []
        wanted = [state.game.actions.find(text) for text in texts]
        for who in state.asked_seats() or [state.actor]:
            legal = state.legal_actions(who if who >= 0 else None)
            if fitting := [action for action in legal if action in wanted]:
                return who, fitting
        return state.actor, []

    def page(self, place: int, state: State) -> Json:
        """The beat that holds that step, with what the learner has still to do in it."""
        number, end = 0, 0
        while end <= place:
            end += len(self.beats[number].steps)
            number += 1
        ahead, steps = state.clone(), []
        for later in range(place, end):
            who, actions = self.cue(later, ahead)
            if not actions:
                break
            if who == LEARNER:
                steps.append(self.steps[later])
            ahead.apply_action(actions[0], who if who >= 0 else None)
        beat, of = self.beats[number - 1], len(self.beats)
        return {"title": beat.title, "text": beat.text, "number": number, "of": of, "steps": steps}
