"""The expert, and the moves that its search considers."""

from random import Random
from typing import ClassVar, Final

from gamenight.bots.evaluator import Evaluator, Move
from gamenight.bots.expectimax import Expectimax, FamilyExpert
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.state import State
from gamenight.games.fishy.bots import reasons
from gamenight.games.fishy.bots.estimate import (
    SHIPPED,
    Weights,
    WinEstimator,
    landing_odds,
    win_estimator,
)
from gamenight.games.fishy.bots.heuristic import Casual, is_overlong
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.state import KINDS
from gamenight.games.fishy.steps import DOCK, STEAL, TO

# How many landings and tows are judged: at the root, and below it.
_WIDE: Final = (8, 8)
_NARROW: Final = (2, 1)
_FEW_FISH: Final = 3  # with no more than these, any tow may decide the game
_HOPELESS: Final = 0.01  # with less of a chance, it does not keep a lost game going

# A rough gain, the square picked and the action that moves the fish.
_Candidate = tuple[float, int, int]


class Expert(FamilyExpert):
    blurb: ClassVar[str] = "Weighs every spin and roll to come, and plays to win, not for points."
    playouts: ClassVar[int] = 150
    weights: Weights = SHIPPED

    def _search(self, state: State, budget: Budget) -> int:
        assert isinstance(state, FishyState)
        if state.step == DOCK:
            legal, pond, first = state.legal_actions(), state.pond, state.pond.dock_id
            return self._best(legal, lambda it: round(sum(landing_odds(pond, it - first)), 6))
        if not is_overlong(state):
            best = Expectimax(FishyEvaluator(self.weights), budget).best(state)
            if best.odds[state.player] > _HOPELESS:
                return best.steps[0]
        # Seeded by the turn, so that `explain` predicts the step that `choose` then takes.
        return Casual(Random(state.turn)).choose(state.perspective(state.player))

    def _reason(self, state: State, action: int) -> str:
        assert isinstance(state, FishyState)
        return reasons.reason(state, action)


class FishyEvaluator(Evaluator):
    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def evaluate(self, state: State) -> list[float]:
        assert isinstance(state, FishyState)
        estimator = win_estimator(
            state.pond, tuple(state.docks), state.player, state.crocodile, self._weights
        )
        return estimator.odds(state.piles, state.hauls, state.fish_left)

    def moves(self, state: State, thorough: bool) -> list[Move]:
        assert isinstance(state, FishyState)
        pond, following = state.pond, state.turn % state.game.players
        estimator = win_estimator(
            pond, tuple(state.docks), following, state.crocodile, self._weights
        )
        if state.step == STEAL:
            return [_steal(state, estimator, victim) for victim in state.victims()]
        if state.step == TO:
            return [
                Move([to], _after(state, estimator, state.picked, to))
                for to in state.legal_actions()
            ]
        moves = [
            Move([pond.pick_id + square, to], _after(state, estimator, square, to))
            for _, square, to in _candidates(state, estimator, thorough)
        ]
        if thorough or state.fish_left <= _FEW_FISH:
            moves.append(
                Move([pond.pass_id], estimator.odds(state.piles, state.hauls, state.fish_left))
            )
        return moves


def _candidates(state: FishyState, estimator: WinEstimator, thorough: bool) -> list[_Candidate]:
    pond, advantage, few = state.pond, estimator.advantage, state.fish_left <= _FEW_FISH
    landings: list[_Candidate] = []
    tows: list[_Candidate] = []
    meals: list[_Candidate] = []
    for square, pile in enumerate(state.piles):
        if not pile:
            continue
        points = pond.points[pile[-1]]
        worth = estimator.worth(points, state.fish_left)
        if state.can_land(square):
            landings.append((points - worth * advantage[square], square, pond.land_id))
            if not (thorough or few):
                continue
        reach, feed = pond.reach[state.roll][square], pond.to_id + state.crocodile
        if feed in reach:
            meals.append((-worth * advantage[square], square, feed))
        places = sorted(
            [(advantage[to - pond.to_id], to) for to in reach if to != feed], reverse=True
        )
        tows += [
            (worth * (it - advantage[square]), square, to)
            for it, to in places[: 3 if thorough else 1]
        ]
    most_landings, most_tows = _WIDE if thorough else _NARROW
    best = sorted(landings, reverse=True)[:most_landings]
    if thorough or few:
        best += sorted(meals, reverse=True)[:_FEW_FISH]
        return best + sorted(tows, reverse=True)[:most_tows]
    return best + sorted(tows + meals, reverse=True)[:most_tows]


def _after(state: FishyState, estimator: WinEstimator, square: int, action: int) -> list[float]:
    """The odds once the top fish of a square has been moved. This is quicker than a clone."""
    piles, colour, to = state.piles.copy(), state.piles[square][-1], action - state.pond.to_id
    piles[square] = piles[square][:-1]
    if action != state.pond.land_id and to != state.crocodile:
        piles[to] += (colour,)
        return estimator.odds(piles, state.hauls, state.fish_left)
    hauls = state.hauls.copy()
    owner = state.player if action == state.pond.land_id else state.game.players
    hauls[owner * KINDS + colour] += 1
    return estimator.odds(piles, hauls, state.fish_left - 1)


def _steal(state: FishyState, estimator: WinEstimator, victim: int) -> Move:
    haul, mean = state.haul(victim), [0.0] * state.game.players
    for colour, count in enumerate(haul):
        if count:
            hauls = state.hauls.copy()
            hauls[victim * KINDS + colour] -= 1
            hauls[state.player * KINDS + colour] += 1
            for seat, odds in enumerate(estimator.odds(state.piles, hauls, state.fish_left)):
                mean[seat] += odds * count / sum(haul)
    return Move([state.pond.steal_id + victim], mean)
