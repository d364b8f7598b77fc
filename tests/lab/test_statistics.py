"""The intervals and tests, against SciPy's own and against chance."""

from collections import Counter
from random import Random

import pytest
from scipy import stats

from gamenight.core.definition.analyst import Split, Usage
from gamenight.lab import statistics
from gamenight.lab.facts import Facts
from gamenight.lab.pairs import Products
from gamenight.lab.pieces import PieceTotals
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


def paired(ones, others, is_share=True):
    products = Products()
    for one, other in zip(ones, others, strict=True):
        products.add(ratio([one]), ratio([other]))
    one, other = ratio(ones), ratio(others)
    return statistics.Paired(one, other, products.covariance(one, other), is_share)


def p_of(pair):
    return statistics.Confidence().p(pair.z())


def test_a_mean_has_students_interval_and_its_change_the_paired_t():
    one, other = [3, 9, 4, 4, 12, 7, 5, 8], [8, 30, 11, 3, 19, 6, 9, 9]
    assert statistics.mean_interval(ratio(one)) == pytest.approx(
        tuple(stats.ttest_1samp(one, 0).confidence_interval())
    )
    test, pair = stats.ttest_rel(other, one), paired(one, other, is_share=False)
    assert pair.interval() == pytest.approx(tuple(test.confidence_interval()))
    assert p_of(pair) == pytest.approx(test.pvalue)
    assert statistics.mean_interval(ratio([5])) is None
    assert p_of(paired([5], [9], is_share=False)) == 1


def test_constants_differ_only_if_there_are_enough_of_them():
    assert p_of(paired([5] * 2, [6] * 2, is_share=False)) == pytest.approx(1 / 2)
    assert p_of(paired([5] * 20, [6] * 20, is_share=False)) < 1e-5
    assert p_of(paired([5] * 20, [5] * 20, is_share=False)) == 1


def test_a_change_of_a_share_has_newcombes_interval():
    both, only_first, only_second, neither = 36, 12, 2, 0
    cells = [(1, 1)] * both + [(1, 0)] * only_first + [(0, 1)] * only_second + [(0, 0)] * neither
    firsts, seconds = zip(*cells, strict=True)
    (low_a, high_a), (low_b, high_b) = (
        stats.binomtest(sum(it), 50).proportion_ci(method="wilson") for it in (firsts, seconds)
    )
    phi = stats.pearsonr(firsts, seconds).statistic
    down, up = (0.76 - low_b, high_a - 0.96), (high_b - 0.76, 0.96 - low_a)
    reach = [(x * x + y * y - 2 * phi * x * y) ** 0.5 for x, y in (down, up)]
    assert paired(firsts, seconds).interval() == pytest.approx((-0.2 - reach[0], -0.2 + reach[1]))


def test_pairs_show_a_fall_that_unpaired_games_would_not():
    firsts = [1] * 59 + [0] * 91
    seconds = [0] * 20 + [1] * 44 + [0] * 86  # 39.3% and 29.3%
    assert p_of(paired(firsts, seconds)) < 0.01
    assert stats.fisher_exact([[59, 91], [44, 106]]).pvalue > 0.05


@pytest.mark.parametrize(("alike", "change"), [(0.0, 0.0), (0.8, 0.0), (0.8, 0.1)])
def test_95_in_100_intervals_of_a_change_hold_the_truth(alike, change):
    rng, held = Random(2), 0
    for _ in range(400):
        luck = [rng.random() for _ in range(80)]
        again = [it if rng.random() < alike else rng.random() for it in luck]
        low, high = paired(
            [it < 0.3 for it in luck], [it < 0.3 + change for it in again]
        ).interval()
        held += low <= change <= high
    assert 370 <= held <= 394


def test_an_interval_for_any_time_holds_at_every_look_at_once():
    rng, missed = Random(3), Counter()
    for _ in range(200):
        wins, misses = 0, set()
        for games in range(60, 3001, 60):
            wins += sum(rng.random() < 0.3 for _ in range(60))
            share = Ratio(games, wins, games, wins, wins, games)
            for kind in (statistics.Confidence(), statistics.AnyTime(games, 0.05)):
                low, high = statistics.share_interval(share, kind.z())
                misses |= set() if low <= 0.3 <= high else {type(kind)}
        missed.update(misses)
    assert missed[statistics.AnyTime] <= 10 < 40 < missed[statistics.Confidence]
    assert statistics.AnyTime(500, 0.05).p(statistics.AnyTime(500, 0.05).z()) == pytest.approx(0.05)


def test_the_games_that_would_settle_a_change_do_so_four_times_in_five():
    error = (2 * 0.25 / 100) ** 0.5
    more = statistics.games_to_settle(100, 0.1, (0.1 - 1.96 * error, 0.1 + 1.96 * error), 1.96)
    power = stats.norm.sf(1.96 - 0.1 / (2 * 0.25 / (100 + more)) ** 0.5)
    assert power == pytest.approx(0.8)


def test_a_card_s_effect_is_found_although_long_games_meet_it_more():
    rng, totals, won = Random(4), {"lucky": PieceTotals(), "idle": PieceTotals()}, 0
    for _ in range(8000):
        is_long, usage = rng.random() < 0.5, {name: Usage() for name in totals}
        chance = 0.5 if is_long else 0.1
        for _ in range(3 if is_long else 1):
            for name, it in usage.items():
                it.note_draw(0.2, is_drawn := rng.random() < 0.2)
                chance += 0.15 * (is_drawn and name == "lucky")
        won += (wins := rng.random() < chance)
        for name, it in usage.items():
            totals[name].add(it, wins)
    for name, truth in (("lucky", 0.15), ("idle", 0)):
        effect, error = totals[name].effect(won / 8000, 1)
        assert abs(effect - truth) < 2.5 * error < 0.03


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
