"""Confidence intervals and tests. Each game is one sample, since its seats share their luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, inf, log, sqrt
from typing import Final

from scipy import special  # scipy.stats takes a second longer to import

from gamenight.lab.tally import Ratio

LEVEL: Final = 0.95
_QUANTILE: Final = (1 + LEVEL) / 2
Z: Final = float(special.ndtri(_QUANTILE))
_POWER: Final = float(special.ndtri(0.8))
_MOST_Z: Final = 8.0
_HALVINGS: Final = 30
_LIKELY_REACH: Final = 1.5  # of an interval for one game: three standard deviations of a coin

Interval = tuple[float, float]


def trials(share: Ratio) -> float:
    """How many independent trials would be as noisy as the share is (Kish's effective size).

    It is the number of games if each adds one case, or if all of a game's cases go the same way.
    """
    if share.part in (0, share.whole) or not share.variance:
        return share.games
    size = share.value * (1 - share.value) / share.variance
    if size > share.games:
        # Few games measure their own noise poorly, so less of the gain is trusted.
        widening = (special.stdtrit(share.games - 1, _QUANTILE) / Z) ** 2
        size = max(share.games, size / float(widening) * (share.games - 1) / share.games)
    return min(share.whole, size)


def share_interval(share: Ratio, z: float = Z) -> Interval:
    """Wilson's interval, which holds near 0 and 1."""
    value, size = share.value, trials(share)
    middle = value * size + z**2 / 2
    half = z * sqrt(size * value * (1 - value) + z**2 / 4)
    low, high = (middle - half) / (size + z**2), (middle + half) / (size + z**2)
    return (low if value > 0 else 0.0), (high if value < 1 else 1.0)


def mean_interval(mean: Ratio, z: float = Z) -> Interval | None:
    """Student's interval, or None for a single game."""
    if mean.games < 2:
        return None
    half = -float(special.stdtrit(mean.games - 1, special.ndtr(-z))) * _error(mean)
    return mean.value - half, mean.value + half


@dataclass(frozen=True)
class Paired:
    """One figure under two rule sets, whose games are partly alike."""

    one: Ratio
    other: Ratio
    covariance: float
    is_share: bool

    def interval(self, z: float = Z) -> Interval | None:
        """Of the second less the first, by Newcombe's method. For means, it is the paired t's."""
        each = share_interval if self.is_share else mean_interval
        one, other = each(self.one, z), each(self.other, z)
        if one is None or other is None:
            return None
        a, b, correlation = self.one.value, self.other.value, self._correlation()

        def reach(x: float, y: float) -> float:
            return sqrt(max(0.0, x * x + y * y - 2 * correlation * x * y))

        return b - a - reach(b - other[0], one[1] - a), b - a + reach(other[1] - b, a - one[0])

    def _correlation(self) -> float:
        covariance, spread = self.covariance, sqrt(self.one.variance * self.other.variance)
        if self.is_share and covariance > 0:
            # Newcombe's correction, without which a few games that went alike would seem certain.
            covariance = max(0.0, covariance - 0.5 / (trials(self.one) * trials(self.other)))
        return covariance / spread if spread else 0.0

    def z(self) -> float:
        """The widest interval, in standard errors, that still leaves out no change."""
        # Games cannot say more than if each were a coin that fell the same way.
        games = min(self.one.games, self.other.games)
        low, high = 0.0, min(_MOST_Z, -float(special.ndtri(0.5**games)))
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            ends = self.interval(middle) if middle > 0 else None
            is_clear = ends is not None and (ends[0] > 0 or ends[1] < 0)
            low, high = (middle, high) if is_clear else (low, middle)
        return low


@dataclass(frozen=True)
class Confidence:
    """For a run of a length that was fixed beforehand."""

    def z(self) -> float:
        """The reach of an interval, in standard errors."""
        return Z

    def p(self, z: float) -> float:
        return 2 * float(special.ndtr(-z))


@dataclass(frozen=True)
class AnyTime(Confidence):
    """For a run that may stop at any moment, whatever it has shown: the asymptotic confidence
    sequence of Waudby-Smith and others. It is tightest near the games that `precision` takes.
    """

    games: int
    precision: float

    @property
    def _information(self) -> float:
        likely_games = (_LIKELY_REACH / self.precision) ** 2
        scale = -2 * log(1 - LEVEL)
        return max(1, self.games) * (scale + log(scale + 1)) / likely_games

    def z(self) -> float:
        gained = self._information
        return sqrt((gained + 1) / gained * log((gained + 1) / (1 - LEVEL) ** 2))

    def p(self, z: float) -> float:
        gained = self._information
        return min(1.0, sqrt(gained + 1) * exp(-z * z * gained / (2 * (gained + 1))))


def games_to_settle(games: int, change: float, interval: Interval, z: float) -> float:
    """The further games that would make a change of that size clear four times in five."""
    error = (interval[1] - interval[0]) / (2 * z)
    return games * (((z + _POWER) * error / change) ** 2 - 1) if change else inf


def holm(ps: Sequence[float]) -> list[float]:
    """Holm's correction, which bounds the chance of any false finding among them all."""
    adjusted, most = [1.0] * len(ps), 0.0
    for rank, place in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[place] = most = max(most, min(1.0, ps[place] * (len(ps) - rank)))
    return adjusted


def _error(mean: Ratio) -> float:
    return sqrt(mean.variance * mean.games / (mean.games - 1))
