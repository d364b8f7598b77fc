"""A game of Nemesis, behind the interface that every game has."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, cast

from gamenight.core.engine.events import Change, Event
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids, position
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules import former
from gamenight.games.nemesis.engine.rules.actions import Pay, acts_of, plans_for
from gamenight.games.nemesis.engine.rules.ending import End
from gamenight.games.nemesis.engine.rules.objectives import arrival, winners
from gamenight.games.nemesis.engine.rules.turn import Round, forget_round
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.text.aids import preview
from gamenight.games.nemesis.text.aids.payment import suggested_payment
from gamenight.games.nemesis.views import changes, resample, secrets, view


class NemesisState(GameState):
    __slots__ = ()
    lists_changes: ClassVar[bool] = True

    def clone(self) -> "NemesisState":
        return NemesisState(self.game, self.rules, self)

    def halt(self, fate: int) -> None:
        if self.fate == NONE:
            self.fate, self.halted = fate, True
            self.go = NONE
            forget_round(self)
            self.stack[:] = [End()]

    def at_rest(self) -> bool:
        if len(self.stack) == 1 and isinstance(self.stack[0], Round):
            return not (self.actions_taken or self.unwilling)
        return not self.stack or not self.berths

    def is_private_prompt(self, seat: int) -> bool:
        step = self.stack[-1]
        return isinstance(step, Choice) and step.is_private(self)

    def touched_secret(self, before: State, action: int) -> bool:
        return not isinstance(before, GameState) or secrets.touched(before, self, action)

    def follow_rules_of(self, version: int) -> None:
        self.former_rules = version <= former.LAST_VERSION

    def refusals(self, seat: int) -> dict[int, str]:
        if not isinstance(self.stack[-1], Round):
            return {}
        if self.crew[seat].pod:
            reasons = dict.fromkeys(
                [*acts_of(self, seat), self.notation.pass_], "You are in a pod."
            )
            return reasons | (
                {}
                if self.notation.launch in self._offer()
                else {self.notation.launch: "It is locked."}
            )
        found = {act: plans_for(self, seat, act) for act in acts_of(self, seat)}
        return {act: reason for act, reason in found.items() if isinstance(reason, str)}

    def aids(self, seat: int) -> Json:
        found, step = preview.aids(self, seat), self.stack[-1] if self.stack else None
        if found and isinstance(step, Pay):
            cards = suggested_payment(self, seat, step.owed)
            found["payment"] = [self.names.cards[card] for card in cards]
        return found

    def changes_since(self, before: State) -> list[Change]:
        return changes.changes_since(self, cast(GameState, before))

    def resample_after(self, events: Sequence[Event], seat: int, rng: Random) -> State:
        twin = self.clone()
        resample.redeal(twin, seat, rng, events)
        return twin

    def _view(self, seat: int | None) -> Json:
        return view.table(self, seat)

    def _views(self, viewers: list[int | None]) -> list[Json]:
        public = view.Public(self)
        return [view.table(self, seat, public=public) for seat in viewers]

    def _revealed(self, seat: int | None) -> Json:
        return view.table(self, seat, revealed=True)

    def _position(self) -> Json:
        return position.dump(self)

    def _redeal(self, seat: int, rng: Random) -> None:
        resample.redeal(self, seat, rng)

    def _outcome(self) -> Outcome:
        """A score is 1 for surviving, and 1 for winning."""
        won = [] if self.fate == NONE else winners(self)
        scores = tuple(it.has_left() + (seat in won) for seat, it in enumerate(self.crew))
        if self.fate == NONE:
            return Outcome((), scores, TURN_LIMIT)
        place = arrival(self)
        reason = f"reached {place}" if place else f"destroyed by {ids.FATES[self.fate]}"
        return Outcome(tuple(won), scores, reason)
