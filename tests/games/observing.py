"""Reads observations by their labels."""

from functools import cache
from random import Random

from gamenight.adapters.tensors import labels
from gamenight.testing.cases import random_step

_labels = cache(labels)


def read(observer, state, seat):
    """The numbers that are not 0, by label."""
    row = observer.observe(state, seat)
    return {label: it for label, it in zip(_labels(observer), row, strict=True) if it}


def square(name):
    """As it is labelled: "b3" is "3, b"."""
    return f"{name[1:]}, {name[0]}"


def player(other, view, players):
    later = (other - view["seat"]) % players
    return f"+{later}" if later else "me"


def in_any_order(game, seed):
    """The states of a random game, shuffled, since an observer must not rely on their order."""
    rng = Random(seed)
    states = [game.new_initial_state()]
    while not states[-1].is_terminal():
        states.append(states[-1].clone())
        states[-1].apply_action(*random_step(states[-1], rng))
    rng.shuffle(states)
    return states
