"""The swimmer that looks ahead."""

from random import Random
from typing import ClassVar, Final

from gamenight.bots.expectimax import Expectimax
from gamenight.core.bot import Searcher
from gamenight.core.budget import Budget
from gamenight.core.state import Perspective
from gamenight.games.nemo import reasons
from gamenight.games.nemo.chart import Atlas
from gamenight.games.nemo.guide import NemoGuide
from gamenight.games.nemo.instinct import Instinct, has_instinct
from gamenight.games.nemo.prospects import prospects
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.steps import START, TILE
from gamenight.games.nemo.strategy import Gentle

_OUTER_LANE: Final = 0.2  # turns per column: outer STARTs win more than their length suggests


class Expert(Searcher):
    blurb: ClassVar[str] = "Plans its whole turn, and weighs every roll of the next."
    playouts: ClassVar[int] = 160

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
            return self._best(legal, lambda action: _start_worth(state, action))
        if state.turn > state.board.grid.size * state.game.players // 2:
            # Pawns could block each other for ever, so in a very long game it gives way.
            return Gentle(Random(state.turn)).choose(state.perspective(state.swimmer))
        game, board = state.game, state.board
        instinct = Instinct(game, board, state.swimmer) if has_instinct(game) else None
        return Expectimax(NemoGuide(board, instinct), budget).best(state).steps[0]


def _start_worth(state: NemoState, action: int) -> float:
    """Of equals, the nearest to a rival is best, since the rival's tiles may then serve both."""
    board, atlas = state.board, Atlas(state.board)
    space = board.starts[action - board.start_id]
    way = atlas.chart(atlas.layout(state)).way(space)
    aside = abs(space % board.grid.width - board.home % board.grid.width)
    apart = min([board.grid.distance(space, pawn) for pawn in state.pawns], default=0)
    if apart and has_instinct(state.game):
        return aside / 1000 - apart  # here the lane beside the rival wins most of all
    return _OUTER_LANE * aside - prospects(board).turns(way.steps, tuple(way.gaps)) - apart / 1000
