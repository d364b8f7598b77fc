"""The expert of a game that brings none of its own."""

from math import log, sqrt
from random import Random
from typing import ClassVar, Final

from gamenight.core.definition.bot import Searcher
from gamenight.core.engine.state import CHANCE, TERMINAL, Perspective, State

_EXPLORATION: Final = 0.7
_LONGEST_PLAYOUT: Final = 2000  # steps; one that is cut short counts as lost by all


class _Node:
    """One step in the tree. It keeps no state, since each playout has its own resample."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.visits = 0
        self.offers = 0  # how often it was legal, which depends on the resample
        self.wins = 0.0
        self.children: dict[tuple[int, int], _Node] = {}

    def upper_bound(self) -> float:
        return self.wins / self.visits + _EXPLORATION * sqrt(log(self.offers) / self.visits)


class TreeSearch(Searcher):
    """Information-set Monte Carlo tree search: each playout runs on a fresh resample."""

    blurb: ClassVar[str] = "Plays many games out in its head, and picks the move that won most."
    playouts: ClassVar[int] = 200

    def choose(self, perspective: Perspective) -> int:
        legal, seat = perspective.legal_actions(), perspective.seat
        if len(legal) == 1:
            return legal[0]
        root = _Node(seat)
        for _ in self.budget.spend():
            state = perspective.resample(self.rng)
            path = self._descend(root, state, seat)
            state.play_out(self.rng, _LONGEST_PLAYOUT)
            returns = state.returns()
            for node in path:
                node.visits += 1
                node.wins += returns[node.seat]
        tried = root.children
        return max(tried, key=lambda step: (tried[step].visits, tried[step].wins))[1]

    def explain(self, perspective: Perspective, action: int) -> str:
        # A generator of its own, so that asking why does not change the bot's later moves.
        rng, seat, wins, games = Random(0), perspective.seat, 0.0, 0
        for _ in self.budget.spend():
            state = perspective.resample(rng)
            state.apply_action(action, seat)
            state.play_out(rng, _LONGEST_PLAYOUT)
            wins, games = wins + state.returns()[seat], games + 1
        return f"After this move you won {wins:.0f} of {games} games played on at random."

    def _descend(self, node: _Node, state: State, seat: int) -> list[_Node]:
        """Walk down the tree until a node is added. Returns the seats' nodes on the way."""
        path: list[_Node] = []
        while seat != TERMINAL:
            if seat == CHANCE:
                outcome = state.sample_chance(self.rng)
                state.apply_action(outcome)
                # Where an outcome may be a secret, no later choice may depend on it.
                if not state.game.has_secrets:
                    node = node.children.setdefault((seat, outcome), _Node(seat))
            else:
                action = self._select(node, seat, state.legal_actions(seat))
                state.apply_action(action, seat)
                node = node.children[seat, action]
                path.append(node)
                if not node.visits:
                    break
            seat = state.actor
        return path

    def _select(self, node: _Node, seat: int, legal: list[int]) -> int:
        children = node.children
        untried = [action for action in legal if (seat, action) not in children]
        if untried:
            action = self._any(untried)
            children[seat, action] = _Node(seat)
        for offered in legal:
            if (seat, offered) in children:
                children[seat, offered].offers += 1
        return action if untried else self._best(legal, lambda it: children[seat, it].upper_bound())
