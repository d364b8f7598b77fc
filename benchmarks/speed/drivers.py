"""The loops that play us and our peers alike, through the interfaces that we share."""

from collections.abc import Callable
from random import Random
from typing import Any, Final

from benchmarks.speed.meter import Work

BATCH: Final = 50  # calls between looks at the clock


def random_games(game: Any) -> Work:
    """OpenSpiel's interface. Chance steps are drawn by their listed odds, and counted."""
    random = Random(1).random

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                left = random()
                for action, odds in state.chance_outcomes():  # noqa: B007
                    left -= odds
                    if left < 0:
                        break
            else:
                legal = state.legal_actions()
                action = legal[int(random() * len(legal))]
            state.apply_action(action)
            steps += 1
        return steps

    return play


def random_episodes(env: Any) -> Work:
    """PettingZoo's interface. Each move is picked from the mask of a fresh observation."""
    random = Random(1).random
    env.reset(seed=1)

    def play() -> int:
        env.reset()
        steps = 0
        while env.agents:
            observation, _, ended, cut_short, _ = env.last()
            if ended or cut_short:
                env.step(None)
            else:
                legal = observation["action_mask"].nonzero()[0]
                env.step(int(legal[int(random() * len(legal))]))
                steps += 1
        return steps

    return play


def calls(call: Callable[[Any], object], subjects: list[Any]) -> Work:
    """The same call on each subject in turn. Its results are dropped, as a search drops them."""
    batch = subjects * -(-BATCH // len(subjects))

    def run() -> int:
        for subject in batch:
            call(subject)
        return len(batch)

    return run
