"""The speed benchmark counts what it says that it counts. Nothing here is timed."""

import gamenight
from benchmarks.speed import drivers, ours
from benchmarks.speed.meter import Rates


class Watched:
    """A game that keeps the actions applied to its one state."""

    def __init__(self, game):
        self.state, self.applied = game.new_initial_state(), []

    def new_initial_state(self):
        return self

    def apply_action(self, action):
        self.applied.append(action)
        self.state.apply_action(action)

    def __getattr__(self, name):
        return getattr(self.state, name)


def test_the_driver_counts_every_step_and_draws_chance_by_its_odds():
    game = Watched(gamenight.load("nemo", rules={"move_die": [0] * 9 + [1]}, max_turns=400))
    assert drivers.random_games(game)() == len(game.applied)
    texts = [game.action_to_string(action) for action in game.applied]
    assert 5 < texts.count("move-die 0") / texts.count("move-die 1") < 16


def test_a_replay_counts_only_real_decisions():
    decisions = 0
    for actions in ours.recorded("fishy"):
        state = ours.load("fishy").new_initial_state()
        for action in actions:
            decisions += state.current_player() >= 0 and len(state.legal_actions()) > 1
            state.apply_action(action)
        assert state.is_terminal()
    assert ours.replayed_decisions("fishy")() == decisions > 0


def test_a_ratio_is_taken_within_each_round():
    assert Rates([6.0, 1.0]).over(Rates([2.0, 0.5])) == [2.0, 3.0]
