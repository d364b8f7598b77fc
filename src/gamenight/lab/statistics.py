"""Confidence intervals and tests. Each game is one sample, since its seats share their luck."""

from collections.abc import Sequence
from math import sqrt
from typing import Final

from scipy import special  # scipy.stats takes a second longer to import

from gamenight.lab.tally import Ratio

LEVEL: Final = 0.95
_QUANTILE: Final = (1 + LEVEL) / 2


def trials(share: Ratio) -> float:
    """How many independent trials would be as noisy as the share is (Kish's effective size).

    It is the number of games if each adds one case, or if all of a game's cases go the same way.
    """
    if share.part in (0, share.whole) or not share.variance:
        return share.games
    size = share.value * (1 - share.value) / share.variance
    if size > share.games:
        # Few games measure their own noise poorly, so less of the gain is trusted.
        widening = (special.stdtrit(share.games - 1, _QUANTILE) / special.ndtri(_QUANTILE)) ** 2
        size = max(share.games, size / float(widening) * (share.games - 1) / share.games)
    return min(share.whole, size)


def share_interval(share: Ratio) -> tuple[float, float]:
    """Wilson's interval, which holds near 0 and 1."""
    z, value, size = float(special.ndtri(_QUANTILE)), share.value, trials(share)
    middle = value * size + z**2 / 2
    half = z * sqrt(size * value * (1 - value) + z**2 / 4)
    low, high = (middle - half) / (size + z**2), (middle + half) / (size + z**2)
    return (low if value > 0 else 0.0), (high if value < 1 else 1.0)


def mean_interval(mean: Ratio) -> tuple[float, float] | None:
    """Student's interval, or None for a single game."""
    if mean.games < 2:
        return None
    half = float(special.stdtrit(mean.games - 1, _QUANTILE)) * _error(mean)
    return mean.value - half, mean.value + half


def share_p(one: Ratio, other: Ratio) -> float:
    """Fisher's exact test, on the effective trials."""
    sizes = [(it.value, max(1, round(trials(it)))) for it in (one, other)]
    return _fisher([[round(value * size), size - round(value * size)] for value, size in sizes])


def mean_p(one: Ratio, other: Ratio) -> float:
    """Welch's test."""
    from scipy import stats

    if min(one.games, other.games) < 2 or one.value == other.value:
        return 1.0
    if not one.variance and not other.variance:
        return _fisher([[one.games, 0], [0, other.games]])
    samples = [n for it in (one, other) for n in (it.value, _error(it) * sqrt(it.games), it.games)]
    return float(stats.ttest_ind_from_stats(*samples, equal_var=False).pvalue)


def holm(ps: Sequence[float]) -> list[float]:
    """Holm's correction, which bounds the chance of any false finding among them all."""
    adjusted, most = [1.0] * len(ps), 0.0
    for rank, place in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[place] = most = max(most, min(1.0, ps[place] * (len(ps) - rank)))
    return adjusted


def _error(mean: Ratio) -> float:
    return sqrt(mean.variance * mean.games / (mean.games - 1))


def _fisher(table: list[list[int]]) -> float:
    from scipy import stats

    return float(stats.fisher_exact(table).pvalue)
