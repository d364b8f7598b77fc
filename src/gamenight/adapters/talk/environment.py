"""What the two talk environments have in common: a `Match` in which agents get a bot's cues."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from gamenight.adapters.environment import Environment, versioned_id
from gamenight.adapters.talk.observer import TalkObserver
from gamenight.adapters.talk.speech import Draft, may_talk
from gamenight.core import registry
from gamenight.core.chance import WAIT, Dice
from gamenight.core.definition.bot import ask
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.state import State, action_id
from gamenight.core.errors import IllegalAction, listed, require
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, Wanted
from gamenight.core.talk.conversation import Cue, words


def talk_id(name: str) -> str:
    stem, _, version = versioned_id(name).rpartition("-")
    return f"{stem}-talk-{version}"


def games_with_talk() -> list[str]:
    names = [game.name for game in registry.playable()]
    return [name for name in names if registry.load(name).phrasebook().has_claims()]


class TalkEnvironment(Environment):
    """The agents sit as people. `match` holds every secret."""

    _observer: TalkObserver

    def __init__(self, name: str, **settings: Any) -> None:
        super().__init__(name, **settings)
        self._observer = TalkObserver(self.game)
        self.match = Match(self.game, seed=0, chance=WAIT)
        self._draft: Draft | None = None

    @property
    def action_labels(self) -> list[str]:
        return super().action_labels + self._observer.vocabulary.labels

    def talk(self, seat: SupportsIndex) -> tuple[Line, ...]:
        """All that has been said, as a bot in that seat would have it."""
        return self.match.perspective(seat).talk()

    def _start_state(self, options: Mapping[str, Any] | None) -> State:
        state = super()._start_state(options)
        require(state.at_rest(), "A game with talk starts from a position with nothing pending.")
        return state

    def _reseed(self) -> None:
        super()._reseed()
        self.match.chance = Dice(self._dice.getrandbits(64))
        for seat in range(self.game.players):
            self.match.bot_rng(seat).seed()

    def _begin(
        self, seats: Sequence[Wanted], temperaments: Sequence[str | None] | None = None
    ) -> None:
        """Give a new match the state that a reset has made."""
        self.match = Match(
            self.game,
            seats,
            seed=self._dice.getrandbits(64),
            position=self.game_state.position(),
            temperaments=temperaments,
            chance=WAIT,
        )
        self.match.state, self._draft = self.game_state, None
        self.match.begin()
        self._play_on()

    def _actor(self) -> int:
        """The agent that is to speak or to move, or else TERMINAL."""
        return self.game_state.actor if self._draft is None else self._draft.seat

    def _observation(self, seat: int) -> NDArray[np.uint8]:
        draft = self._draft if seat == self._actor() else None
        return self._observer.observation(self.match.perspective(seat), draft)

    def _mask(self, seat: int) -> NDArray[np.int8]:
        if seat != self._actor():
            return np.zeros(self._observer.actions, np.int8)
        return self._observer.action_mask(self.match.perspective(seat), self._draft)

    def _legal(self) -> list[int]:
        if self._draft is None:
            return self.game_state.legal_actions()
        return [self._observer.first_step + it for it in self._draft.options]

    def _act(self, action: SupportsIndex) -> None:
        if (chosen := action_id(action)) not in (legal := self._legal()):
            labels = self.action_labels
            texts = listed(labels[it] for it in legal)
            raise IllegalAction(f"Action {chosen} is not legal now. Legal: {texts}.")
        if (draft := self._draft) is None:
            self.match.play(chosen)
        else:
            draft.take(chosen - self._observer.first_step)
            if draft.options:
                return
            self._say(draft.said(), draft.seat)
            self._draft = None
        self._play_on()

    def _play_on(self) -> None:
        """Let the bots speak and move, until an agent is to do either."""
        match, state = self.match, self.game_state
        while self._draft is None and not state.is_terminal():
            if cue := match.conversation.next_cue(state, range(self.game.players)):
                self._give(cue)
            elif match.seats[state.actor].player != HUMAN:
                match.play(ask(match.bot(state.actor), match.perspective(state.actor)))
            elif self._auto_pay and (payment := self._observer.plain.payment(state)) is not None:
                match.play(payment)
            else:
                return

    def _give(self, cue: Cue) -> None:
        known = self.match.perspective(cue.seat)
        if self.match.seats[cue.seat].player != HUMAN:
            self._say(words(self.match.bot(cue.seat), known, cue), cue.seat)
        elif may_talk(known):
            question = None if cue.line is None else known.talk()[cue.line]
            self._draft = Draft(self._observer.vocabulary, known.talk(), cue.seat, question)

    def _say(self, lines: list[Say], seat: int) -> None:
        # Match.say would drop the cues of the other agents, as it does people's.
        for line in lines:
            self.match.conversation.say(line, seat, self.match.names()[seat], self.game_state.turn)
