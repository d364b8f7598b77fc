"""A game's observation and mask, with the talk after them. Both follow from a `Perspective`."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gamenight.adapters.talk.speech import Draft, Steps, Vocabulary
from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import FULL, Observer
from gamenight.core.engine.memory import Line
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import require

_CUES: Final = ("speak", "answer")


class TalkObserver(Observer):
    """An action's id is the game's own, or else `first_step` plus a step of the vocabulary."""

    def __init__(self, game: Game) -> None:
        require(game.phrasebook().has_claims(), f"{game.title} has no table talk.")
        super().__init__(game)
        self.plain = game.observer()
        self.parts, self.most = dict(self.plain.parts), bytearray(self.plain.most)
        self.vocabulary = words = Vocabulary(game)
        self.first_step = game.num_distinct_actions()
        self.actions = self.first_step + len(words.labels)
        places = range(1, words.most_blanks + 1)
        self._said = self.part("talk_said", self.players, words.lines, most=FULL)
        self._to = self.part("talk_to", self.players, words.lines, most=game.players)
        self._words = self.part("talk_words", self.players, places, words.words)
        self._cue = self.part("talk_cue", _CUES)
        self._asker = self.part("talk_asker", self.players)
        self._question = self.part("talk_question", words.labels, most=FULL)
        self._draft = self.part("talk_draft", words.labels, most=FULL)

    def observation(self, known: Perspective, draft: Draft | None) -> NDArray[np.uint8]:
        row = np.zeros(len(self.most), np.uint8)
        row[: self._said] = known.observation()
        for line in _standing(known.talk()):
            if steps := self.vocabulary.spellings.get(line.phrase):  # chat has none
                self._write_line(row, line, steps, known.seat)
        if draft is not None:
            row[self._cue + (draft.question is not None)] = 1
            _write_steps(row[self._draft :], draft.steps)
            if (question := draft.question) is not None:
                row[self._asker + (question.seat - known.seat) % len(self.players)] = 1
                _write_steps(row[self._question :], self.vocabulary.spellings[question.phrase])
        return row

    def action_mask(self, known: Perspective, draft: Draft | None) -> NDArray[np.int8]:
        row = np.zeros(self.actions, np.int8)
        if draft is None:
            row[known.legal_actions()] = 1
        else:
            row[self.first_step :][draft.options] = 1
        return row

    def _write_line(self, row: NDArray[np.uint8], line: Line, steps: Steps, seat: int) -> None:
        words, players = self.vocabulary, len(self.players)
        speaker = (line.seat - seat) % players
        at = speaker * len(words.lines) + steps[0] - 1
        row[self._said + at] = min(1 + line.turn, FULL)
        row[self._to + at] = 0 if line.to is None else 1 + (line.to - seat) % players
        if steps[1:]:
            size = words.most_blanks * len(words.words)
            own = row[self._words + speaker * size :][:size]
            own[:] = 0
            for place, step in enumerate(steps[1:]):
                own[place * len(words.words) + step - words.first_word] = 1


def _standing(talk: tuple[Line, ...]) -> list[Line]:
    """All but the claims that were replaced and the promises that were taken back."""
    latest = {(it.seat, it.topic): it.n for it in talk if it.kind == "claim"}
    retracted = {it.reply_to for it in talk if it.kind == "retraction"}
    return [
        it
        for it in talk
        if (latest[it.seat, it.topic] == it.n if it.kind == "claim" else it.n not in retracted)
    ]


def _write_steps(part: NDArray[np.uint8], steps: Steps) -> None:
    for place, step in enumerate(steps, 1):
        part[step] = place
