"""Expectimax with iterative deepening, over the moves that a game's evaluator proposes."""

from typing import Final

from gamenight.bots.evaluator import Evaluator, Move, contenders
from gamenight.core.definition.bot import Searcher
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.state import Perspective, State

_MAX_TURNS: Final = 8  # how far ahead it looks at most
_REPLIES: Final = 2  # moves followed up at each decision below the root
_MARGIN: Final = 0.1  # how far a move may trail the best, in standard deviations of the result
_SURE: Final = 0.99  # a chance that is not worth improving on
_ROOT_MOVES: Final = 6  # moves compared at the root


class FamilyExpert(Searcher):
    """What the experts of Fishy Tactics and Finding Nemo share. Neither game has secrets."""

    def choose(self, perspective: Perspective) -> int:
        return self._choose(perspective.resample(self.rng), self.budget)

    def explain(self, perspective: Perspective, action: int) -> str:
        state = perspective.resample(self.rng)
        after = state.clone()
        after.apply_action(action)
        if not state.game.is_half_made(after.view()):
            return self._reason(state, action)
        # A piece is picked for where it will go, so explain that. A time budget is spent already.
        budget = Budget(self.budget.playouts or self.playouts)
        return self._reason(after, self._choose(after, budget))

    def _choose(self, state: State, budget: Budget) -> int:
        legal = state.legal_actions()
        return legal[0] if len(legal) == 1 else self._search(state, budget)

    def _search(self, state: State, budget: Budget) -> int:
        raise NotImplementedError

    def _reason(self, state: State, action: int) -> str:
        raise NotImplementedError


class _OutOfBudget(Exception):
    """Unwinds a search that has no playouts left."""


class Expectimax:
    """Every seat plays for its own chance of winning. Each position evaluated is a playout."""

    def __init__(self, evaluator: Evaluator, budget: Budget) -> None:
        self._evaluator = evaluator
        self._limit = budget.playouts
        self._playouts = budget.spend()
        self._spent = 0

    def best(self, state: State) -> Move:
        seat = state.actor
        self._spend()
        moves = _ranked(self._evaluator.moves(state, True), seat)
        horizon, growth = state.turn, 0
        while horizon < state.turn + _MAX_TURNS:
            moves = _contenders(moves, seat)
            if all(move.steps[0] == moves[0].steps[0] for move in moves):
                break
            horizon += 1
            before = self._spent
            deeper = self._deepen(state, moves, horizon)
            if len(deeper) < len(moves):
                # The budget ran out. The favourite was searched first, so the best so far is safe.
                return _ranked(deeper or moves, seat)[0]
            moves = _ranked(deeper, seat)
            each = (self._spent - before) // len(moves)
            growth = growth or each
            if self._limit and self._spent + 2 * each * growth > self._limit:
                break  # too little is left to compare two moves a turn deeper
        return moves[0]

    def _deepen(self, state: State, moves: list[Move], horizon: int) -> list[Move]:
        """As many of the moves as the budget allows, judged at the end of turn `horizon`."""
        deeper: list[Move] = []
        try:
            for move in moves:
                deeper.append(Move(move.steps, self._odds(self._after(state, move.steps), horizon)))
        except _OutOfBudget:
            pass
        return deeper

    def _odds(self, state: State, horizon: int) -> list[float]:
        if state.is_terminal():
            returns = state.returns()
            return [it / max(1.0, sum(returns)) for it in returns]
        if state.turn >= horizon and state.at_rest():
            self._spend()
            return self._evaluator.evaluate(state)
        if state.is_chance_node():
            mean = [0.0] * state.game.players
            for outcome, chance in state.chance_outcomes():
                for seat, odds in enumerate(self._odds(self._after(state, [outcome]), horizon)):
                    mean[seat] += chance * odds
            return mean
        self._spend()
        actor = state.actor
        moves = _ranked(self._evaluator.moves(state, False), actor)
        if state.turn < horizon:
            moves = [
                Move(move.steps, self._odds(self._after(state, move.steps), horizon))
                for move in _contenders(moves, actor)[:_REPLIES]
            ]
        return _ranked(moves, actor)[0].odds

    def _after(self, state: State, steps: list[int]) -> State:
        after = state.clone()
        for step in steps:
            after.apply_action(step)
            while self._evaluator.is_minor(after):
                after.apply_action(max(after.chance_outcomes(), key=lambda it: it[1])[0])
        return after

    def _spend(self) -> None:
        if next(self._playouts, None) is None:
            raise _OutOfBudget
        self._spent += 1


def _ranked(moves: list[Move], seat: int) -> list[Move]:
    return sorted(moves, key=lambda move: -move.odds[seat])


def _contenders(ranked: list[Move], seat: int) -> list[Move]:
    if ranked[0].odds[seat] >= _SURE:
        return ranked[:1]
    return contenders(ranked, lambda move: move.odds[seat], _MARGIN)[:_ROOT_MOVES]
