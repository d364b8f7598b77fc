"""The peers' work. Each is imported only when a row needs it."""

import random
from importlib import import_module
from itertools import count
from operator import methodcaller
from typing import Any, Final

from benchmarks.speed import drivers
from benchmarks.speed.meter import Work

CATAN_TURNS: Final = 1000  # at which Catanatron's own loop gives up
CATAN_COPIED: Final = 5  # games
# Each copy carries the log so far, so the middle of a long random game would be unfairly dear.
CATAN_COPIED_AFTER: Final = 200  # steps


def backgammon() -> Work:
    return drivers.random_games(import_module("pyspiel").load_game("backgammon"))


def hearts() -> Work:
    """Four C++ bots in the C++ loop: Python only starts each game."""
    spiel, seeds = import_module("pyspiel"), count()
    game = spiel.load_game("hearts")
    bots = [spiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play() -> int:
        state = game.new_initial_state()
        spiel.evaluate_bots(state, bots, next(seeds))
        return int(state.move_number())

    return play


def _new_catan(seed: int) -> Any:
    catan = import_module("catanatron")
    return catan.Game([catan.RandomPlayer(colour) for colour in catan.Color], seed=seed)


def catan_decisions() -> Work:
    """Four random players. Only a step with two or more options counts."""
    seeds = count(1)

    def play() -> int:
        game, decisions = _new_catan(next(seeds)), 0
        while game.winning_color() is None and game.state.num_turns < CATAN_TURNS:
            legal = game.state.playable_actions
            decisions += len(legal) > 1
            game.execute(legal[int(random.random() * len(legal))])
        return decisions

    return play


def catan_copies() -> Work:
    games = [_new_catan(seed + 1) for seed in range(CATAN_COPIED)]
    for game in games:
        for _ in range(CATAN_COPIED_AFTER):
            game.play_tick()
    return drivers.calls(methodcaller("copy"), games)


def connect_four() -> Work:
    module = import_module("pettingzoo.classic.connect_four.connect_four")
    return drivers.random_episodes(module.raw_env())
