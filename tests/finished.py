"""Short finished games, in which the people have played at random."""

from random import Random

import gamenight
from gamenight import Match

_SHORT = {"nemesis": {"tracks": {"time": 4}}}


def finished(name, seats, seed=2, **options):
    game = gamenight.load(name, players=len(seats), rules=_SHORT.get(name, {}), **options)
    match, rng = Match(game, seats, seed=seed), Random(seed)
    match.play_bots()
    while not match.state.is_terminal():
        seat = match.state.asked_seats()[0]
        match.play(rng.choice(match.state.legal_actions(seat)), seat)
        match.play_bots()
    return match


def one_step_short(match):
    """The same game, before anyone's last choice."""
    record = match.record()
    while True:
        steps = record["goes"][-1]["steps"]
        if not steps:
            record["goes"].pop()
        elif steps.pop()["seat"] is not None:
            return Match.from_record(record | {"talk": []})
