"""What a worker does. It imports none of the libraries that fit and tune."""

import json
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from statistics import fmean

from gamenight.bots.coach import Coach, Weights
from gamenight.core.errors import require
from gamenight.core.jsontypes import Json
from gamenight.core.registry import game_class
from gamenight.trainer.experience import Experience


def coach_of(game: str) -> Coach:
    module = f"{game_class(game).__module__.rpartition('.')[0]}.training".lstrip(".")
    require(find_spec(module) is not None, f"The bots of {game} have nothing to train here.")
    coach: Coach = import_module(module).COACH
    return coach


def practise(game: str, focus: str, fitted: Json, seeds: range) -> bytes:
    coach = coach_of(game)
    play = partial(coach.practise_on, focus) if focus else coach.practise
    return Experience.of([play(fitted, seed) for seed in seeds]).to_bytes()


def duel(game: str, fitted: Json, pair: tuple[Weights, Weights], seeds: range) -> bytes:
    coach = coach_of(game)
    scores = [fmean(coach.score(fitted | {"weights": it}, seed) for seed in seeds) for it in pair]
    return json.dumps(scores).encode()
