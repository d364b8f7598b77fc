"""A bot is given the arrays that an environment gives."""

import pickle
from random import Random

import gamenight
from gamenight.adapters.pettingzoo import raw_env
from tests.adapters.settings import short_games


def same(one, other):
    return (one.dtype, one.tolist()) == (other.dtype, other.tolist())


@short_games
def test_a_perspective_has_the_environments_observation_and_mask(name, options):
    table, rng = raw_env(name, **options), Random(0)
    table.reset(seed=0)
    state = table.game_state
    for step in range(40):
        if state.is_terminal():
            break
        seat = rng.randrange(table.game.players)
        known, given = state.perspective(seat), table.observe(f"player_{seat}")
        if step % 10 == 9:  # as it reaches a worker
            known = pickle.loads(pickle.dumps(known))
        assert same(known.observation(), given["observation"])
        assert same(state.perspective(state.actor).action_mask(), table.last()[0]["action_mask"])
        table.step(rng.choice(state.legal_actions()))
    assert step > 3


def test_each_of_the_seats_that_are_asked_together_has_its_mask():
    match, rng = gamenight.Match(gamenight.load("nemesis", players=2), seed=1), Random(0)
    while len(match.state.asked_seats()) < 2:
        match.play(rng.choice(match.state.legal_actions()))
    for seat in (0, 1):
        ones = match.perspective(seat).action_mask().nonzero()[0].tolist()
        assert ones == match.state.legal_actions(seat) != []
