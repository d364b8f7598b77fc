"""Fitting a value network, on a toy whose answers are known, and on Nemo."""

import json
from itertools import cycle, islice, product
from statistics import fmean

import pytest

from gamenight.bots.coach import Episode, NetworkSpec, Position
from gamenight.bots.value_network import ValueNetwork
from gamenight.games.nemo import training
from gamenight.games.nemo.bots.value_net.plans import Planner
from gamenight.games.nemo.training import COACH
from gamenight.trainer.experience import Experience
from gamenight.trainer.network import learn_network

SPEC = NetworkSpec((4, 16, 8), heads=2, discount=1.0)
SHIPPED = json.loads(COACH.file.read_bytes())


def toy(games, fifths=(1, 4)):
    """Input 0 or 1 sets the odds, the other way round for head 1. Inputs 2 and 3 mean nothing."""
    episodes = []
    for omen, head, idle, lot in islice(cycle(product((0, 1), (0, 1), (2, 3), range(5))), games):
        won = float(lot < fifths[omen ^ head])
        line = [Position(str(head), inputs=[omen, idle]), Position(result=won)]
        episodes.append(Episode(won, [line], []))
    return Experience.of(episodes)


@pytest.fixture(scope="module")
def learned():
    return learn_network(toy(3200), {}, SPEC)


def test_from_nothing_each_head_learns_its_own_chances(learned):
    network = ValueNetwork(learned["network"])
    found = [network.chance([omen, 2], head) for head in (0, 1) for omen in (0, 1)]
    assert found == pytest.approx([0.2, 0.8, 0.8, 0.2], abs=0.03)


def test_a_fit_that_foretells_the_newest_games_worse_is_not_kept(learned):
    misleading = Experience.joined([toy(1080, fifths=(5, 0)), toy(120, fifths=(0, 5))])
    assert learn_network(misleading, learned, SPEC) == learned


def test_a_result_counts_for_less_the_further_off_it_is():
    line = [Position("0"), Position("0"), Position(result=1.0)]
    experience = Experience.of([Episode(1.0, [line], [])])
    values = experience.results.copy()
    values[:2] = 0.1, 0.3
    expected = [0.9 * (0.75 * 0.9 + 0.25 * 0.3), 0.9, 1.0]
    assert experience.targets(values, 0.75, 0.9).tolist() == pytest.approx(expected)


@pytest.mark.parametrize("seed", [0, 1])
def test_nemo_learns_from_the_very_positions_that_its_plans_were_rated_by(seed, monkeypatch):
    ratings = set()

    class Watched:
        def __init__(self, network):
            self.planner = Planner(network)

        def plans(self, state):
            plans = self.planner.plans(state)
            ratings.update(it.worth for it in plans)
            return plans

    monkeypatch.setattr(training, "Planner", Watched)
    network, practice = ValueNetwork(SHIPPED["network"]), COACH.practise(SHIPPED, seed)
    positions = [it for line in practice.lines for it in line][1:]
    found = [network.chance(it.inputs, 1) in ratings for it in positions if it.group == "1"]
    assert len(found) > 4
    assert all(line[-1].result is not None for line in practice.lines)
    assert all(found)


@pytest.mark.lengthy
def test_nemos_network_learns_from_nothing_to_win_some_games():
    def play(fitted, seeds):
        return [COACH.practise(fitted, it) for it in seeds]

    first = Experience.of(play({}, range(400)))
    untaught = learn_network(Experience.of(play({}, range(1))), {}, COACH.network)
    taught = learn_network(first, {}, COACH.network)
    before, after = (
        fmean(it.score for it in play(it, range(400, 440))) for it in (untaught, taught)
    )
    assert before < 0.05 < 0.1 < after
