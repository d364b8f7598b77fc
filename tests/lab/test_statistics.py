"""The intervals and tests, against SciPy's own and against chance."""

from random import Random

import pytest
from scipy import stats

from gamenight.core.definition.analyst import Split
from gamenight.lab import statistics
from gamenight.lab.facts import Facts
from gamenight.lab.tally import Ratio, Totals


def ratio(games):
    total = Ratio()
    for game in games:
        total.add(*(game if isinstance(game, tuple) else (game, 1)))
    return total


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 40), (3, 7), (480, 1000), (25, 25)])
def test_with_one_case_a_game_it_is_wilsons_interval(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    found = statistics.share_interval(ratio([1] * wins + [0] * (games - wins)))
    assert found == pytest.approx(tuple(expected))


def test_a_crew_that_wins_or_loses_together_counts_once():
    together = ratio([(4, 4)] * 30 + [(0, 4)] * 70)
    alone = ratio([1] * 30 + [0] * 70)
    assert statistics.share_interval(together) == pytest.approx(statistics.share_interval(alone))
    assert statistics.share_p(together, ratio([(4, 4)] * 20 + [(0, 4)] * 80)) == pytest.approx(
        stats.fisher_exact([[30, 70], [20, 80]]).pvalue
    )


def test_a_mean_has_students_interval_and_welchs_test():
    one, other = [3, 9, 4, 4, 12, 7], [8, 30, 11, 19]
    assert statistics.mean_interval(ratio(one)) == pytest.approx(
        tuple(stats.ttest_1samp(one, 0).confidence_interval())
    )
    welch = stats.ttest_ind(one, other, equal_var=False).pvalue
    assert statistics.mean_p(ratio(one), ratio(other)) == pytest.approx(welch)
    assert statistics.mean_interval(ratio([5])) is None
    assert statistics.mean_p(ratio([5]), ratio(other)) == 1


def test_constants_differ_only_if_there_are_enough_of_them():
    assert statistics.mean_p(ratio([5] * 2), ratio([6] * 2)) == pytest.approx(1 / 3)
    assert statistics.mean_p(ratio([5] * 20), ratio([6] * 20)) < 1e-9
    assert statistics.mean_p(ratio([5] * 20), ratio([5] * 20)) == 1


@pytest.mark.parametrize("wreck", [0.0, 0.5])
def test_95_in_100_intervals_hold_the_truth_even_if_a_crew_shares_its_luck(wreck):
    rng, truth, held = Random(1), (1 - wreck) * 0.6, 0
    for _ in range(1000):
        crews = [0 if rng.random() < wreck else 5 for _ in range(40)]
        lives = ratio([(sum(rng.random() < 0.6 for _ in range(it)), 5) for it in crews])
        low, high = statistics.share_interval(lives)
        held += low <= truth <= high
    assert 930 <= held <= 980


def test_a_share_counts_the_games_in_which_its_label_never_came_up():
    totals = Totals()
    for deaths in (["fire", "fire", "jump"], ["jump", None], [None], ["fire"]):
        totals.add(Split("", "", of="death"), Facts({}, [{"death": it} for it in deaths]))
    assert totals.share("fire") == ratio([(2, 3), (0, 1), (1, 1)])


def test_holm_raises_each_p_by_the_number_of_tests_still_open():
    assert statistics.holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
