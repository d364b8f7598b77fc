"""The learned chance of winning."""

from dataclasses import replace
from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.games.nemesis.bots.players import Expert
from gamenight.games.nemesis.bots.weights import SHIPPED
from tests.games.nemesis.advice import EARTH, SHIPSHAPE
from tests.games.nemesis.story import aboard, captain, scout

FEUD = ["greener-pastures", "hoarder"]


def chance(game, seat=0):
    return Expert().chance(game.state.perspective(seat))


def test_work_done_raises_it_and_wounds_and_lateness_lower_it():
    start = chance(aboard(scout(objectives=EARTH)))
    assert chance(aboard(scout(objectives=EARTH), time=8, **SHIPSHAPE)) > 0.7 > start > 0.3
    assert chance(aboard(scout(wounds=["leg", "body"], objectives=EARTH))) < start - 0.1
    assert chance(aboard(scout(objectives=EARTH), time=4)) < start - 0.1


def test_one_who_has_left_depends_on_what_befalls_its_victim():
    def with_a_victim(**board):
        crew = scout(room=2, status="escaped", pod=1, objectives=FEUD), captain(**board)
        return chance(
            aboard(*crew, explored={2: "evacuation-a"}, launched=[1], unlocked=[1, 2], go=1)
        )

    assert with_a_victim(wounds=["leg", "arm", "hand"]) > with_a_victim()


@pytest.mark.parametrize(
    "options", [{"players": 1}, {"players": 2}, {"players": 2, "mode": "coop"}]
)
def test_it_holds_all_game_rests_on_no_secret_and_ends_at_the_result(options):
    game, rng = gamenight.load("nemesis", **options), Random(0)
    match = Match(game, ["casual"] * game.players, seed=1, recorded=False)
    while match.step_bots():
        if rng.random() < 0.1 or not match.state.turn:
            for seen in map(match.perspective, range(game.players)):
                twin = seen.at(seen.resample(rng))
                assert 0 <= Expert().chance(seen) == Expert().chance(twin) <= 1
    ends = [Expert().chance(match.perspective(it)) for it in range(game.players)]
    assert ends == match.state.returns()


def test_the_model_settles_a_close_choice():
    state = aboard(scout(objectives=EARTH)).state

    def favouring(verb):
        expert = Expert(Random(0))
        expert.weights = replace(SHIPPED, moves={verb: 20.0})
        return state.action_to_string(expert.choose(state.perspective(0)))

    assert (favouring("Move"), favouring("MoveCarefully")) == ("move", "careful-move")
