"""OpenSpiel's Python MCTS, stopped by the clock, against an expert."""

import contextlib
from collections import defaultdict
from random import Random
from time import process_time
from typing import Any, Final

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import gamenight
import gamenight.adapters.openspiel

_UCT_C: Final = 2.0  # as in OpenSpiel's examples
_FIRST_SECONDS: Final = 0.01  # until the expert has been timed

# By game, over all that this process has played: MCTS gets the expert's mean time for a decision.
_SO_FAR: Final[defaultdict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(float))


class _TimeUp(Exception):
    pass


class _Stopwatch(np.random.RandomState):
    """A rollout draws at every step, so its generator can stop it in the middle."""

    deadline = 0.0

    def choice(self, *arguments: Any, **keywords: Any) -> Any:
        if process_time() > self.deadline:
            raise _TimeUp
        return super().choice(*arguments, **keywords)


class _TimedBot(mcts.MCTSBot):  # type: ignore[misc]
    def __init__(self, game: Any, seed: int) -> None:
        self._watch = _Stopwatch(seed % 2**32)
        rollouts = mcts.RandomRolloutEvaluator(1, self._watch)
        super().__init__(game, _UCT_C, 10**9, rollouts, random_state=self._watch)

    def _apply_tree_policy(self, root: Any, state: Any) -> Any:
        self._root = root
        if process_time() > self._watch.deadline and root.explore_count:
            raise _TimeUp
        return super()._apply_tree_policy(root, state)

    def think(self, state: Any, seconds: float) -> tuple[int, int]:
        """Its action, and how many simulations it finished. With too few, it has to guess."""
        self._watch.deadline = process_time() + seconds
        with contextlib.suppress(_TimeUp):
            self.mcts_search(state)
        root, legal = self._root, state.legal_actions()
        action = (
            root.best_child().action if root.children else legal[self._watch.randint(len(legal))]
        )
        return action, root.explore_count


def play(name: str, seat: int, seed: int) -> tuple[gamenight.Outcome, dict[str, float]]:
    """One game with the expert in `seat`, and a tally of each side's thinking."""
    game, so_far = pyspiel.load_game(f"gamenight_{name}"), _SO_FAR[name]
    seconds = so_far["expert seconds"] / so_far["expert"] if so_far else _FIRST_SECONDS
    state, dice = game.new_initial_state(), Random(seed)
    expert, rival = gamenight.make_bot("expert", seed), _TimedBot(game, seed)
    tally = dict.fromkeys(["expert", "expert seconds", "mcts", "mcts seconds", "simulations"], 0.0)
    while not state.is_terminal():
        legal, began = state.legal_actions(), process_time()
        if state.is_chance_node():
            action = state.engine.sample_chance(dice)
        elif len(legal) == 1:
            action = legal[0]
        else:
            side = "expert" if state.current_player() == seat else "mcts"
            if side == "expert":
                action = expert.choose(state.engine.perspective(seat))
            else:
                action, simulations = rival.think(state, seconds)
                tally["simulations"] += simulations
            tally[side] += 1
            tally[f"{side} seconds"] += process_time() - began
        state.apply_action(action)
    for key, amount in tally.items():
        so_far[key] += amount
    return state.engine.outcome(), tally
