"""The swimmer that looks ahead."""

from random import Random
from typing import ClassVar, Final

from gamenight.bots.expectimax import Expectimax
from gamenight.core.definition.bot import Searcher
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.state import Perspective
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.steps import AT, START, TILE
from gamenight.games.nemo.strategy import reasons
from gamenight.games.nemo.strategy.chart import Atlas
from gamenight.games.nemo.strategy.guide import NemoGuide
from gamenight.games.nemo.strategy.instinct.cues import Scene
from gamenight.games.nemo.strategy.instinct.foresight import best_plan
from gamenight.games.nemo.strategy.instinct.network import has_instinct, instinct
from gamenight.games.nemo.strategy.instinct.plans import Plan
from gamenight.games.nemo.strategy.prospects import prospects
from gamenight.games.nemo.strategy.swimmers import Gentle

_OUTER_LANE: Final = 0.2  # turns per column: outer STARTs win more than their length suggests


class Expert(Searcher):
    blurb: ClassVar[str] = "Plans its whole turn, and weighs every roll of the next."
    playouts: ClassVar[int] = 160

    def __init__(self, rng: Random | None = None, budget: Budget | None = None) -> None:
        super().__init__(rng, budget)
        self._intended: dict[tuple[object, ...], int] = {}

    def choose(self, perspective: Perspective) -> int:
        return self._choice(self._state(perspective), self.budget)

    def explain(self, perspective: Perspective, action: int) -> str:
        state = self._state(perspective)
        if state.step == TILE:
            # A tile is chosen for where it will go. A time budget has been spent already.
            state.apply_action(action)
            action = self._choice(state, Budget(self.budget.playouts or self.playouts))
        return reasons.reason(state, action)

    def _state(self, perspective: Perspective) -> NemoState:
        state = perspective.resample(self.rng)
        assert isinstance(state, NemoState)
        return state

    def _choice(self, state: NemoState, budget: Budget) -> int:
        legal = state.legal_actions()
        if len(legal) == 1:
            return legal[0]
        if state.step == START:
            worth = _start_chance if has_instinct(state.game) else _start_worth
            return self._best(legal, lambda action: worth(state, action))
        if state.turn > state.board.grid.size * state.game.players // 2:
            # Pawns could block each other for ever, so in a very long game it gives way.
            return Gentle(Random(state.turn)).choose(state.perspective(state.swimmer))
        guide = NemoGuide(state.board)
        if not has_instinct(state.game):
            return Expectimax(guide, budget).best(state).steps[0]
        if (win := guide.win(state)) is not None:
            return win.steps[0]
        if _moment(state) not in self._intended:
            self._intend(state.clone(), best_plan(state, instinct(state.game.folder()), budget))
        return self._intended[_moment(state)]

    def _intend(self, state: NemoState, plan: Plan) -> None:
        """Keeps the rest of the turn, since planning again at each step would double the wait."""
        self._intended = {}
        for step in plan.steps:
            while state.is_chance_node():
                state.apply_action(state.legal_actions()[0])
            self._intended[_moment(state)] = step
            state.apply_action(step)


def _moment(state: NemoState) -> tuple[object, ...]:
    """All that a plan rests on, which leaves out the tiles drawn during the turn."""
    laying = (state.to_lay, state.held, *state.hands) if state.step in (TILE, AT) else ()
    dice = (state.tile_face, state.move_face)
    return (state.turn, state.step, state.laid, dice, laying, *state.pawns, *state.stacks)


def _start_chance(state: NemoState, action: int) -> float:
    """By instinct, with the commonest hands, against each START that the rival may take."""
    board, dealt = state.board, state.clone()
    dealt.hands = [1, 1, 1, 0] * 2
    here, is_second = board.starts[action - board.start_id], bool(state.pawns)
    scene, judge = Scene(dealt, board.starts), instinct(state.game.folder())
    rivals = state.pawns or [space for space in board.starts if space != here]
    cues = [scene.cues(state.swimmer, here, there, is_second) for there in rivals]
    return sum([judge.chance(it, is_second) for it in cues], 0.0) / len(cues)


def _start_worth(state: NemoState, action: int) -> float:
    """Of equals, the nearest to a rival is best, since the rival's tiles may then serve both."""
    board, atlas = state.board, Atlas(state.board)
    space = board.starts[action - board.start_id]
    way = atlas.chart(atlas.layout(state)).way(space)
    aside = abs(space % board.grid.width - board.home % board.grid.width)
    apart = min([board.grid.distance(space, pawn) for pawn in state.pawns], default=0)
    return _OUTER_LANE * aside - prospects(board).turns(way.steps, tuple(way.gaps)) - apart / 1000
