"""The expert: it uses the value network where that applies, and expectimax elsewhere."""

from random import Random
from typing import ClassVar, Final

from gamenight.bots.expectimax import Expectimax, FamilyExpert
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.state import State
from gamenight.games.nemo.bots import reasons
from gamenight.games.nemo.bots.distances import Layouts
from gamenight.games.nemo.bots.estimate import win_estimator
from gamenight.games.nemo.bots.evaluator import NemoEvaluator
from gamenight.games.nemo.bots.heuristic import Gentle
from gamenight.games.nemo.bots.value_net.features import Encoder
from gamenight.games.nemo.bots.value_net.network import has_network, load_network
from gamenight.games.nemo.bots.value_net.plans import Plan
from gamenight.games.nemo.bots.value_net.search import best_plan
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.steps import AT, START, TILE

_OUTER_LANE: Final = 0.2  # turns per column: outer STARTs win more than their length suggests


class Expert(FamilyExpert):
    blurb: ClassVar[str] = "Plans its whole turn, and weighs every roll of the next."
    playouts: ClassVar[int] = 160

    def __init__(self, rng: Random | None = None, budget: Budget | None = None) -> None:
        super().__init__(rng, budget)
        self._planned: dict[tuple[object, ...], int] = {}

    def _reason(self, state: State, action: int) -> str:
        assert isinstance(state, NemoState)
        return reasons.reason(state, action)

    def _search(self, state: State, budget: Budget) -> int:
        assert isinstance(state, NemoState)
        if state.step == START:
            worth = _start_chance if has_network(state.game) else _start_worth
            return self._best(state.legal_actions(), lambda action: worth(state, action))
        if state.turn > state.board.grid.size * state.game.players // 2:
            # Pawns could block each other for ever, so in a very long game it gives way.
            return Gentle(Random(state.turn)).choose(state.perspective(state.player))
        evaluator = NemoEvaluator(state.board)
        if not has_network(state.game):
            return Expectimax(evaluator, budget).best(state).steps[0]
        if (win := evaluator.win(state)) is not None:
            return win.steps[0]
        if _plan_key(state) not in self._planned:
            self._store(state.clone(), best_plan(state, load_network(state.game.folder()), budget))
        return self._planned[_plan_key(state)]

    def _store(self, state: NemoState, plan: Plan) -> None:
        """Stores the rest of the turn, since planning again at each step would be slow."""
        self._planned = {}
        for step in plan.steps:
            while state.is_chance_node():
                state.apply_action(state.legal_actions()[0])
            self._planned[_plan_key(state)] = step
            state.apply_action(step)


def _plan_key(state: NemoState) -> tuple[object, ...]:
    """All that a plan depends on, which leaves out the tiles drawn during the turn."""
    laying = (state.to_lay, state.held, *state.hands) if state.step in (TILE, AT) else ()
    dice = (state.tile_face, state.move_face)
    return (state.turn, state.step, state.laid, dice, laying, *state.pawns, *state.stacks)


def _start_chance(state: NemoState, action: int) -> float:
    """The network's rating of a START, with typical hands, over each START of the rival."""
    board, dealt = state.board, state.clone()
    dealt.hands = [1, 1, 1, 0] * 2
    here, is_second = board.starts[action - board.start_id], bool(state.pawns)
    encoder, network = Encoder(dealt, board.starts), load_network(state.game.folder())
    rivals = state.pawns or [space for space in board.starts if space != here]
    features = [encoder.features(state.player, here, there, is_second) for there in rivals]
    return sum([network.chance(it, is_second) for it in features], 0.0) / len(features)


def _start_worth(state: NemoState, action: int) -> float:
    """Rates a START. A tie goes to the nearest to a rival, whose tiles may serve both."""
    board, layouts = state.board, Layouts(state.board)
    space = board.starts[action - board.start_id]
    way = layouts.distances(layouts.layout(state)).way(space)
    aside = abs(space % board.grid.width - board.home % board.grid.width)
    apart = min([board.grid.distance(space, pawn) for pawn in state.pawns], default=0)
    turns = win_estimator(board).turns(way.steps, tuple(way.gaps))
    return _OUTER_LANE * aside - turns - apart / 1000
