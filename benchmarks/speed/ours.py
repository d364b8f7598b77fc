"""Our work, and the costs that have no peer."""

import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from functools import cache
from importlib import import_module
from operator import methodcaller
from random import Random
from statistics import median
from time import perf_counter
from typing import Final

import gamenight
from benchmarks.speed import drivers
from benchmarks.speed.meter import Work
from gamenight import Game, State

PLAYERS: Final = {"fishy": 2, "nemo": 2, "nemesis": 4}
RECORDED: Final = 8  # games
KEPT: Final = 100  # clones of each state, to weigh
STARTS: Final = 9

# What is timed on a mid-game state, for the seat that it asks.
_RNG: Final = Random(1)
COSTS: Final[dict[str, Callable[[State], object]]] = {
    "clone": methodcaller("clone"),
    "resample": lambda state: state.resample(state.current_player(), _RNG),
    "view": lambda state: state.view(state.current_player()),
}


@cache
def load(name: str) -> Game:
    return gamenight.load(name, players=PLAYERS[name])


@cache
def recorded(name: str) -> list[list[int]]:
    """The actions of seeded games between `casual` bots."""
    games = []
    for seed in range(RECORDED):
        state, actions = load(name).new_initial_state(), list[int]()
        bot, dice = gamenight.make_bot("casual", seed), Random(seed)
        while not state.is_terminal():
            if state.is_chance_node():
                actions.append(state.sample_chance(dice))
            else:
                actions.append(bot.choose(state.perspective(state.current_player())))
            state.apply_action(actions[-1])
        games.append(actions)
    return games


@cache
def mid_game(name: str) -> list[State]:
    """Each recorded game, at its first decision after half of its steps."""
    states = []
    for actions in recorded(name):
        state = load(name).new_initial_state()
        for taken, action in enumerate(actions):
            if 2 * taken >= len(actions) and not state.is_chance_node():
                break
            state.apply_action(action)
        states.append(state)
    return states


def random_games(name: str) -> Work:
    return drivers.random_games(load(name))


def playouts(name: str) -> Work:
    game, rng = load(name), Random(1)
    return lambda: game.new_initial_state().play_out(rng)


def replayed_decisions(name: str) -> Work:
    """Every decision's options are listed. Only a step with two or more counts."""
    game, games = load(name), recorded(name)

    def replay() -> int:
        decisions = 0
        for actions in games:
            state = game.new_initial_state()
            for action in actions:
                if not state.is_chance_node():
                    decisions += len(state.legal_actions()) > 1
                state.apply_action(action)
        return decisions

    return replay


def episodes(name: str) -> Work:
    env = import_module("gamenight.adapters.pettingzoo").env(name, players=PLAYERS[name])
    return drivers.random_episodes(env.unwrapped)


def cost(name: str, call: str) -> Work:
    return drivers.calls(COSTS[call], mid_game(name))


def bytes_per_state(name: str) -> float:
    """What one more clone takes, without the game's tables or all else that clones share."""
    states = mid_game(name)
    tracemalloc.start()
    clones = [state.clone() for state in states for _ in range(KEPT)]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(clones)


def seconds_for_help() -> float:
    """By the wall clock, with the interpreter's own start."""
    times = []
    for _ in range(STARTS):
        start = perf_counter()
        subprocess.run(
            [sys.executable, "-m", "gamenight", "--help"], capture_output=True, check=True
        )
        times.append(perf_counter() - start)
    return median(times)
