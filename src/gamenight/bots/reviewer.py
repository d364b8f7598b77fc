"""The review of a family game, by its evaluator and its expert. Neither game has secrets."""

from math import sqrt
from random import Random
from typing import ClassVar, Final

from gamenight.bots.evaluator import Evaluator
from gamenight.core.definition.components import differences
from gamenight.core.engine.state import Perspective, State
from gamenight.core.registry import bot_class
from gamenight.core.review.history import History
from gamenight.core.review.reviewer import Reviewer, Verdict

_MARGIN: Final = 0.1  # a smaller loss is no mistake. In standard deviations of the result
_LEAST_LOSS: Final = 0.02
_DECIDED: Final = 1e-4  # a variance


class FamilyReviewer(Reviewer):
    """A go is two moves: the roll, and what the player makes of it."""

    has_model = is_family = one_winner = True
    rerolls = (0, 120, 120)
    # An evaluator is tuned to rank moves. These two were fitted to make it foretell results too.
    sharpness: ClassVar[float] = 1.0  # the power to which each chance is raised
    nobody: ClassVar[float] = 1.0  # the weight of the chance that no seat wins

    def __init__(self, history: History) -> None:
        super().__init__(history)
        game = self.game
        self._fits = game.players == 2 and not differences(game.default_rules(), game.rules)

    def evaluator(self) -> Evaluator:
        raise NotImplementedError

    def fits(self) -> bool:
        return self._fits

    def error(self) -> float:
        return 0.05

    def turn(self, state: State) -> int:
        return state.turn + (state.at_rest() and state.is_chance_node())

    def chances(self, state: State, known: list[Perspective]) -> list[float]:
        if not (state.turn or state.is_chance_node()):
            return [1 / self.game.players] * self.game.players
        return self._rated(state, self.evaluator())

    def _rated(self, state: State, evaluator: Evaluator) -> list[float]:
        if state.is_terminal():
            return state.returns()
        if state.is_chance_node():
            odds = evaluator.evaluate(state)
        else:
            odds = max(evaluator.moves(state, True), key=lambda it: it.odds[state.actor]).odds
        if not self._fits:
            return odds
        weights = [it**self.sharpness for it in odds]
        total = sum(weights) + self.nobody * max(0.0, 1 - sum(odds)) ** self.sharpness
        return [it / total for it in weights]

    def ends_move(self, state: State, has_chosen: bool) -> bool:
        return not (has_chosen or state.is_chance_node()) and state.turn > 0

    def answer(self, known: Perspective, played: int | None) -> int:
        legal = known.legal_actions()
        return played if played is not None and played in legal else legal[0]

    def judge(self, known: Perspective, steps: list[int]) -> Verdict | None:
        """Against the expert's whole turn. Both are followed through every roll of the next."""
        state, seat = known.resample(Random(0)), known.seat
        if not state.turn or (len(steps) == 1 and len(known.legal_actions()) == 1):
            return None
        expert, evaluator = bot_class(self.game, "expert")(Random(0)), self.evaluator()
        better: list[int] = []
        prompts: list[Perspective] = []
        ahead = state.clone()
        while not ahead.at_rest():
            if ahead.is_chance_node():
                ahead.apply_action(ahead.legal_actions()[0])
            else:
                prompts.append(ahead.perspective(seat))
                better.append(expert.choose(prompts[-1]))
                ahead.apply_action(better[-1])
        if better == steps:
            return Verdict()
        best, taken = (self._after(state, it, evaluator, state.turn + 1) for it in (better, steps))
        loss = max(0.0, best - taken)
        gap = loss / (_MARGIN * sqrt(max(best * (1 - best), _DECIDED)))
        if gap < 1 or loss < _LEAST_LOSS:
            return Verdict(gap)
        parting = next(at for at, it in enumerate(better) if steps[at : at + 1] != [it])
        why = expert.explain(prompts[parting], better[parting])
        return Verdict(gap, loss, steps, better, why)

    def _after(self, state: State, steps: list[int], evaluator: Evaluator, last: int) -> float:
        """The chance of the seat that takes those steps, once turn `last` has been rolled."""
        has_rolled = state.turn == last and (state.at_rest() or not state.is_chance_node())
        if has_rolled or state.is_terminal():
            return self._rated(state, evaluator)[(last - 2) % self.game.players]
        if not state.is_chance_node():
            outcomes, steps = [(steps[0], 1.0)], steps[1:]
        elif evaluator.is_minor(state):
            outcomes = [(max(state.chance_outcomes(), key=lambda it: it[1])[0], 1.0)]
        else:
            outcomes = state.chance_outcomes()
        mean = 0.0
        for outcome, odds in outcomes:
            after = state.clone()
            after.apply_action(outcome)
            mean += odds * self._after(after, steps, evaluator, last)
        return mean

    def set_up(self) -> State:
        start = self.history.opening(0).state
        return start if start.is_chance_node() else self.history.opening(1).state
