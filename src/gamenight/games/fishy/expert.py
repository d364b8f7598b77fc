"""The fisher that looks ahead."""

from random import Random
from typing import ClassVar, Final

from gamenight.bots.expectimax import Expectimax
from gamenight.core.definition.bot import Searcher
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.state import Perspective
from gamenight.games.fishy import reasons
from gamenight.games.fishy.guide import FishyGuide
from gamenight.games.fishy.prospects import reach
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.steps import DOCK, PICK
from gamenight.games.fishy.strategy import Casual, drags_on

_HOPELESS: Final = 0.01  # with less of a chance, it does not keep a lost game going


class Expert(Searcher):
    blurb: ClassVar[str] = "Weighs every spin and roll to come, and plays to win, not for points."
    playouts: ClassVar[int] = 150

    def choose(self, perspective: Perspective) -> int:
        return self._choice(self._state(perspective), self.budget)

    def explain(self, perspective: Perspective, action: int) -> str:
        state = self._state(perspective)
        if state.step == PICK and action != state.pond.pass_id:
            # A fish is picked for where it will go. A time budget has been spent already.
            state.apply_action(action)
            action = self._choice(state, Budget(self.budget.playouts or self.playouts))
        return reasons.reason(state, action)

    def _state(self, perspective: Perspective) -> FishyState:
        state = perspective.resample(self.rng)
        assert isinstance(state, FishyState)
        return state

    def _choice(self, state: FishyState, budget: Budget) -> int:
        legal, pond = state.legal_actions(), state.pond
        if len(legal) == 1:
            return legal[0]
        if state.step == DOCK:
            return self._best(legal, lambda it: round(sum(reach(pond, it - pond.dock_id)), 6))
        if not drags_on(state):
            best = Expectimax(FishyGuide(), budget).best(state)
            if best.odds[state.fisher] > _HOPELESS:
                return best.steps[0]
        # Seeded by the turn, so that a reason foresees the step that follows.
        return Casual(Random(state.turn)).choose(state.perspective(state.fisher))
