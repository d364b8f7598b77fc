"""From totals to figures: a table for each chart, with a column for each rule set."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING, Final

from gamenight.core.definition.analyst import Chart, Heat, Spread
from gamenight.lab.facts import EVERYONE, LENGTH, WINS, charts_for
from gamenight.lab.job import Job
from gamenight.lab.pairs import Pairs, Products
from gamenight.lab.pieces import PieceTotals
from gamenight.lab.tally import Ratio, Tally, Totals

if TYPE_CHECKING:
    from gamenight.lab.statistics import Confidence, Paired

MEAN: Final = "mean"
SIGNIFICANT: Final = 0.05


@dataclass
class Figure:
    """A share or a mean, and its 95% interval."""

    ratio: Ratio
    is_share: bool
    interval: tuple[float, float] | None = None

    @property
    def value(self) -> float:
        return self.ratio.value

    def text(self) -> str:
        return f"{self.value:.1%}" if self.is_share else f"{self.value:,.1f}"

    def interval_text(self) -> str:
        scale = 100 if self.is_share else 1
        return "–".join(f"{end * scale:,.1f}" for end in self.interval or ())


@dataclass
class Change:
    """A figure under a later rule set, less the same under the first."""

    value: float
    is_share: bool
    interval: tuple[float, float] | None
    p: float  # if it were the only comparison
    games_to_settle: float  # 0 if it is clear

    @property
    def is_clear(self) -> bool:
        return self.p < SIGNIFICANT

    def text(self) -> str:
        return self._number(self.value) + " pp" * self.is_share

    def interval_text(self) -> str:
        return " to ".join(map(self._number, self.interval or ()))

    def _number(self, value: float) -> str:
        return f"{value * 100:+z.1f}" if self.is_share else f"{value:+z,.1f}"


@dataclass
class Line:
    label: str
    figures: list[Figure | None]  # by rule set; None where it never came up
    changes: list[Change | None] = field(default_factory=list)  # for each rule set after the first
    p: float | None = None  # of two rule sets, allowing for all the comparisons; None if untested

    @property
    def differs(self) -> bool:
        return self.p is not None and self.p < SIGNIFICANT

    @property
    def change(self) -> Change:
        """Of two rule sets."""
        [change] = self.changes
        assert change is not None
        return change

    def values(self) -> list[float | None]:
        return [figure.value if figure else None for figure in self.figures]

    def pair(self) -> tuple[Figure, Figure]:
        one, other = self.figures
        assert one is not None
        assert other is not None
        return one, other


@dataclass
class ChartData:
    """The figures of one chart."""

    charts: list[Chart]  # by rule set, since boards may differ
    lines: list[Line]
    histograms: list[Counter[int]]

    @property
    def chart(self) -> Chart:
        return self.charts[0]

    @property
    def is_heat(self) -> bool:
        return isinstance(self.chart, Heat)

    @property
    def is_spread(self) -> bool:
        return isinstance(self.chart, Spread)


@dataclass
class PieceLine:
    """A card or a room. `effect` is on a player's chance of winning, for each time it is drawn."""

    label: str
    met: int  # games
    used: int | None  # None for what cannot be used
    effect: Change | None
    stands_out: bool = False  # allowing for how many pieces there are


class Findings:
    """Without `with_statistics`, which needs SciPy, there are no intervals and no comparisons."""

    def __init__(
        self, job: Job, tallies: list[Tally], pairs: Pairs, with_statistics: bool = True
    ) -> None:
        self.job = job
        self.tallies = tallies
        self.with_statistics = with_statistics
        self.pairs = pairs
        charts = [charts_for(job, rule_set.game) for rule_set in job.rule_sets]
        self.tables = [_table(list(same), tallies) for same in zip(*charts, strict=True)]
        self.precision = precision_of(job, tallies, pairs) if job.until else None
        if with_statistics:
            self._confidence = _confidence(job, tallies)
            self._add_intervals()
            self._compare()

    @property
    def is_comparison(self) -> bool:
        return len(self.tallies) > 1 and not self.job.varied

    def table(self, key: str) -> ChartData | None:
        return next((it for it in self.tables if it.chart.key == key and it.lines), None)

    def headlines(self) -> list[tuple[ChartData, Line]]:
        """Wins and length. Each is judged alone, since they are chosen before any game."""
        return [(it, it.lines[0]) for chart in (WINS, LENGTH) if (it := self.table(chart.key))]

    def leads(self) -> list[tuple[str, Line]]:
        """The headlines by title and, where the bots differ, the wins of each."""
        shown = [(table.chart.title, line) for table, line in self.headlines()]
        bots = self.table("won_by_bot")
        if bots and len(bots.lines) > 1:
            shown[1:1] = [(f"Wins by {line.label}", line) for line in bots.lines]
        return shown

    def comparisons(self) -> list[tuple[ChartData, Line]]:
        return [(it, line) for it in self.tables for line in it.lines if line.p is not None]

    def differences(self) -> list[tuple[ChartData, Line]]:
        return [(table, line) for table, line in self.comparisons() if line.differs]

    def verdict(self) -> str:
        tested, found = len(self.comparisons()), len(self.differences())
        verb = "exceed" if found > 1 else "exceeds"
        stricter = "Tested all at once, which is stricter"
        return f"{stricter}, {found or 'none'} of {tested} differences {verb} noise."

    def pieces(self, which: int) -> dict[str, list[PieceLine]]:
        """Under one rule set, by sort, with those that were met the most first."""
        game, tally = self.job.rule_sets[which].game, self.tallies[which]
        found = {}
        for sort in game.analyst().sorts() if tally.turns.games else ():
            totals = {it: tally.pieces.get((sort.title, it), PieceTotals()) for it in sort.labels}
            lines = [
                PieceLine(
                    label,
                    it.met,
                    it.used if label in sort.usable else None,
                    self._effect(it, tally),
                )
                for label, it in totals.items()
            ]
            found[sort.title] = sorted(lines, key=lambda it: -it.met)
        if judged := [(it, it.effect.p) for lines in found.values() for it in lines if it.effect]:
            from gamenight.lab.statistics import holm

            for (line, _), p in zip(judged, holm([p for _, p in judged]), strict=True):
                line.stands_out = p < SIGNIFICANT
        return found

    def _effect(self, piece: PieceTotals, tally: Tally) -> Change | None:
        winners = tally.wins_by_seat.total() / tally.turns.games
        if not self.with_statistics or not (found := piece.effect(winners, len(self.job.entrants))):
            return None
        value, error = found
        reach, p = self._confidence.z() * error, self._confidence.p(abs(value) / error)
        return Change(value, True, (value - reach, value + reach), p, 0)

    def _add_intervals(self) -> None:
        from gamenight.lab import statistics

        z = self._confidence.z()
        for table in self.tables:
            for line in table.lines:
                for figure, values in zip(line.figures, table.histograms, strict=True):
                    if figure and figure.is_share:
                        figure.interval = statistics.share_interval(figure.ratio, z)
                    elif figure and (ends := statistics.mean_interval(figure.ratio, z)):
                        # A mean of values that are never negative cannot be.
                        figure.interval = (ends[0] if min(values) < 0 else max(0, ends[0])), ends[1]

    def _compare(self) -> None:
        """A board's squares are left out: on another board, a name means another place."""
        from gamenight.lab.statistics import holm

        tables = [table for table in self.tables if not table.is_heat]
        for table in tables:
            for line in table.lines:
                later = range(1, len(self.tallies))
                line.changes = [self._change(table.chart, line, which) for which in later]
        if self.is_comparison:
            lines = [line for table in tables for line in table.lines if all(line.figures)]
            for line, p in zip(lines, holm([it.change.p for it in lines]), strict=True):
                line.p = p

    def _change(self, chart: Chart, line: Line, which: int) -> Change | None:
        from gamenight.lab.statistics import games_to_settle

        one, other = line.figures[0], line.figures[which]
        if one is None or other is None:
            return None
        paired = _paired(one, other, self.pairs.of(which, chart, line.label))
        z, value = self._confidence.z(), other.value - one.value
        interval, p = paired.interval(z), self._confidence.p(paired.z())
        games = self.tallies[which].games
        more = games_to_settle(games, value, interval, z) if interval else inf
        return Change(value, one.is_share, interval, p, 0 if p < SIGNIFICANT else max(1, more))


def precision_of(job: Job, tallies: list[Tally], pairs: Pairs) -> float | None:
    """How far off the share of wins may be or, with several rule sets, any of its changes."""
    from gamenight.lab.statistics import share_interval

    z = _confidence(job, tallies).z()
    wins = [it for tally in tallies if (it := _figure(WINS, tally.charts[WINS.key], EVERYONE))]
    if len(wins) < len(tallies):
        return None
    first = wins[0]
    estimates = [
        (it.value - first.value, _paired(first, it, pairs.of(which, WINS, EVERYONE)).interval(z))
        for which, it in enumerate(wins[1:], 1)
    ] or [(first.value, share_interval(first.ratio, z))]
    return max(abs(end - value) for value, ends in estimates for end in ends or ())


def _confidence(job: Job, tallies: list[Tally]) -> "Confidence":
    from gamenight.lab.statistics import AnyTime, Confidence

    return AnyTime(tallies[0].games, job.until) if job.until else Confidence()


def _paired(one: Figure, other: Figure, products: Products) -> "Paired":
    from gamenight.lab.statistics import Paired

    return Paired(one.ratio, other.ratio, products.covariance(one.ratio, other.ratio), one.is_share)


def _table(charts: list[Chart], tallies: list[Tally]) -> ChartData:
    totals = [tally.charts[charts[0].key] for tally in tallies]
    is_spread = isinstance(charts[0], Spread)
    listed = list(dict.fromkeys(label for chart in charts for label in chart.order))
    expected = {label for chart in charts for label in chart.expected}
    others = sorted({label for it in totals for label in it.labels}.union(expected) - set(listed))
    lines = [
        Line(label, [_figure(chart, it, label) for chart, it in zip(charts, totals, strict=True)])
        for label in ([MEAN] if is_spread else listed + others)
    ]
    lines[len(listed) :] = sorted(lines[len(listed) :], key=_largest_first)
    has_figures = any(any(it.figures) for it in lines)
    lines = [it for it in lines if any(it.figures) or (has_figures and it.label in expected)]
    return ChartData(charts, lines, [it.values for it in totals])


def _largest_first(line: Line) -> list[float]:
    return [-figure.value if figure else 1.0 for figure in line.figures]


def _figure(chart: Chart, totals: Totals, label: str) -> Figure | None:
    if isinstance(chart, Heat) and label not in chart.order:
        return None
    ratio = totals.ratio(chart, label)
    return Figure(ratio, not isinstance(chart, Spread)) if ratio.whole else None
