"""Expectimax, a turn deeper at a time, over the moves that a guide proposes."""

from math import sqrt
from typing import Final

from gamenight.bots.guide import Guide, Move
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.state import State

_DEEPEST: Final = 8  # turns
_REPLIES: Final = 2  # moves followed up at each decision below the root
_CLOSE: Final = 0.1  # how far a move may trail the best, in standard deviations of the result
_SURE: Final = 0.99  # a chance that is not worth improving on
_MOST: Final = 6  # moves compared at the root


class _Spent(Exception):
    """The budget is gone."""


class Expectimax:
    """Every seat plays for its own chance of winning. A playout is one position judged."""

    def __init__(self, guide: Guide, budget: Budget) -> None:
        self._guide = guide
        self._limit = budget.playouts
        self._playouts = budget.spend()
        self._spent = 0

    def best(self, state: State) -> Move:
        seat = state.actor
        self._spend()
        moves = _ranked(self._guide.moves(state, True), seat)
        horizon, growth = state.turn, 0
        while horizon < state.turn + _DEEPEST:
            moves = _contenders(moves, seat)
            if all(move.steps[0] == moves[0].steps[0] for move in moves):
                break
            horizon += 1
            before = self._spent
            deeper = self._deepen(state, moves, horizon)
            if len(deeper) < len(moves):
                # The favourite went first, so any that beats it here is better.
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
        except _Spent:
            pass
        return deeper

    def _odds(self, state: State, horizon: int) -> list[float]:
        if state.is_terminal():
            returns = state.returns()
            return [it / max(1.0, sum(returns)) for it in returns]
        if state.turn >= horizon and state.at_rest():
            self._spend()
            return self._guide.odds(state)
        if state.is_chance_node():
            mean = [0.0] * state.game.players
            for outcome, chance in state.chance_outcomes():
                for seat, odds in enumerate(self._odds(self._after(state, [outcome]), horizon)):
                    mean[seat] += chance * odds
            return mean
        self._spend()
        actor = state.actor
        moves = _ranked(self._guide.moves(state, False), actor)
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
            while self._guide.is_minor(after):
                after.apply_action(max(after.chance_outcomes(), key=lambda it: it[1])[0])
        return after

    def _spend(self) -> None:
        if next(self._playouts, None) is None:
            raise _Spent
        self._spent += 1


def _ranked(moves: list[Move], seat: int) -> list[Move]:
    return sorted(moves, key=lambda move: -move.odds[seat])


def _contenders(ranked: list[Move], seat: int) -> list[Move]:
    """Of moves that are judged exactly alike, one stands for all."""
    top, kept = ranked[0].odds[seat], ranked[:1]
    if top < _SURE:
        least = top - _CLOSE * sqrt(top * (1 - top))
        for move in ranked:
            if least <= move.odds[seat] < kept[-1].odds[seat]:
                kept.append(move)
    return kept[:_MOST]
