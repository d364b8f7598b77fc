"""Bots' claims, made at the same moments as in a `Match`, which cannot start in mid-go."""

from collections.abc import Mapping

from gamenight.core.definition.bot import Bot
from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.engine.state import Perspective, State
from gamenight.core.talk.hearsay import Hearsay, queue_speakers


class Talk:
    def __init__(self, phrasebook: Phrasebook, state: State) -> None:
        self.hearsay = Hearsay()
        self._phrasebook = phrasebook
        self._speakers: list[int] = []
        self._opener: int | None = None  # who took the first step of this go: a seat, or CHANCE
        if state.at_rest():
            queue_speakers(self._speakers, state, None)

    def follow(self, actor: int, state: State) -> None:
        """Note a step that has been taken."""
        opener = self._opener = actor if self._opener is None else self._opener
        if self._phrasebook.has_claims() and state.at_rest():
            queue_speakers(self._speakers, state, opener if opener >= 0 else None)
            self._opener = None

    def hear(self, bots: Mapping[int, Bot], state: State) -> None:
        speakers, self._speakers = self._speakers, []
        for seat in speakers:
            if seat in bots and self._phrasebook.has_claims():
                for text in bots[seat].speak(self.perspective(state, seat)):
                    line = self._phrasebook.claim(text)
                    self.hearsay.add({**line, "seat": seat, "turn": state.turn})

    def perspective(self, state: State, seat: int) -> Perspective:
        return Perspective(state.clone(), seat, self.hearsay.for_bots())
