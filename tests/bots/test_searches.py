"""The searches that know no game."""

import tomllib
from pathlib import Path
from pkgutil import resolve_name
from random import Random

import pytest

import gamenight
from gamenight.bots.evaluator import Evaluator, Move
from gamenight.bots.expectimax import Expectimax
from gamenight.bots.mcts import TreeSearch
from gamenight.core import registry
from gamenight.core.definition import budget
from gamenight.core.definition.budget import Budget
from gamenight.core.registry import bots_for
from tests.games.fishy.pond import pond
from tests.smugglers import Smugglers


def last_fish(drawing, roll):
    """The players are level, so whoever lands it wins."""
    return pond(drawing, ("bbbbyyyoor",) * 2).play("crocodile west", f"roll {roll}").state


def texts(state, steps):
    return [state.action_to_string(step) for step in steps]


class Clueless(Evaluator):
    """Offers every move, and can hardly tell one from another."""

    judged = 0

    def evaluate(self, state):
        self.judged += 1
        return [0.5, 0.5]

    def moves(self, state, thorough):
        self.judged += 1
        moves = []
        for first in state.legal_actions():
            after = state.clone()
            after.apply_action(first)
            for rest in [[it] for it in after.legal_actions()] if after.actor >= 0 else [[]]:
                end, doubt = after.clone(), len(moves) / 1e6
                for step in rest:
                    end.apply_action(step)
                odds = end.returns() if sum(end.returns()) == 1 else [0.5 - doubt, 0.5 + doubt]
                moves.append(Move([first, *rest], odds))
        return moves


# The rival's dock is in the north.
TUG = ". . . . .\n. . b . .\n. . . . .\n. . . . .\nC . . . ."


def test_expectimax_weighs_the_rivals_rolls():
    state = last_fish(TUG.replace(". . b . .\n. . . . .", ". . . . .\n. . . . b"), 1)
    best = Expectimax(Clueless(), Budget(200)).best(state)
    # On e2 it is out of reach, which leaves only a steal, after which the evaluator sees even odds.
    assert texts(state, best.steps) == ["pick e3", "to e2"]
    assert best.odds[0] == pytest.approx(0.5, abs=0.001)


@pytest.mark.parametrize("playouts", [1, 2, 30, 100, 400])
def test_expectimax_keeps_to_its_playouts(playouts):
    evaluator, state = Clueless(), last_fish(TUG, 1)
    assert Expectimax(evaluator, Budget(playouts)).best(state).steps[0] in state.legal_actions()
    assert playouts // 4 <= evaluator.judged <= playouts


def test_expectimax_stops_when_its_time_is_up(monkeypatch):
    evaluator = Clueless()
    monkeypatch.setattr(budget, "perf_counter", lambda: evaluator.judged / 1000)
    Expectimax(evaluator, Budget(ms=70)).best(last_fish(TUG, 1))
    assert evaluator.judged == 70


def test_tree_search_finds_a_win_that_takes_two_steps():
    state, bot, steps = last_fish(TUG, 4), TreeSearch(Random(1)), []
    while not state.is_terminal():
        steps.append(bot.choose(state.perspective(0)))
        state.apply_action(steps[-1])
    assert texts(state, steps) == ["pick c4", "to dock"]


def test_tree_search_beats_random_play_in_a_game_with_secrets():
    game, wins = Smugglers({}, {}), [0.0, 0.0]
    for seed in range(60):
        state, rng, mine = game.new_initial_state(), Random(seed), seed % 2
        bots = {mine: TreeSearch(rng, Budget(40)), 1 - mine: gamenight.make_bot("random", seed)}
        while not state.is_terminal():
            seat = state.current_player()
            state.apply_action(
                state.sample_chance(rng) if seat < 0 else bots[seat].choose(state.perspective(seat))
            )
        wins = [wins[0] + state.returns()[mine], wins[1] + state.returns()[1 - mine]]
    assert wins[0] > 1.5 * wins[1]


def test_only_a_game_with_no_bots_of_its_own_gets_the_tree_search(monkeypatch):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    points = project["project"]["entry-points"]["gamenight.bots"]
    general = {name: resolve_name(path) for name, path in points.items()}
    monkeypatch.setattr(registry, "general_bots", lambda: general)
    offered = bots_for(Smugglers({}, {}))
    assert (list(offered), offered["expert"]) == (["random", "expert"], TreeSearch)
    for name in ("fishy", "nemo", "nemesis"):
        assert TreeSearch not in bots_for(gamenight.load(name)).values()
