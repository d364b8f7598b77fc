"""From totals to figures: a table for each chart, with a column for each rule set."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from gamenight.core.definition.analyst import Chart, Heat, Rate, Spread
from gamenight.lab.facts import charts_for
from gamenight.lab.job import Job
from gamenight.lab.tally import Ratio, Tally, Totals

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
class Line:
    label: str
    figures: list[Figure | None]  # by rule set; None where it never came up
    p: float | None = None  # the difference's adjusted p-value; None if there is none to test

    @property
    def differs(self) -> bool:
        return self.p is not None and self.p < SIGNIFICANT

    def values(self) -> list[float | None]:
        return [figure.value if figure else None for figure in self.figures]

    def pair(self) -> tuple[Figure, Figure]:
        one, other = self.figures
        assert one is not None
        assert other is not None
        return one, other

    def change(self) -> float:
        one, other = self.pair()
        return other.value - one.value

    def change_text(self) -> str:
        change = self.change()
        return f"{change * 100:+.1f} pp" if self.pair()[0].is_share else f"{change:+,.1f}"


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


class Findings:
    """Without `with_statistics`, which needs SciPy, there are no intervals and no comparisons."""

    def __init__(self, job: Job, tallies: list[Tally], with_statistics: bool = True) -> None:
        self.job = job
        self.tallies = tallies
        self.with_statistics = with_statistics
        charts = [charts_for(job, rule_set.game) for rule_set in job.rule_sets]
        self.tables = [_table(list(same), tallies) for same in zip(*charts, strict=True)]
        if with_statistics:
            self._add_intervals()
            if len(tallies) > 1:
                self._compare()

    def comparisons(self) -> list[tuple[ChartData, Line]]:
        return [(it, line) for it in self.tables for line in it.lines if line.p is not None]

    def differences(self) -> list[tuple[ChartData, Line]]:
        return [(table, line) for table, line in self.comparisons() if line.differs]

    def verdict(self) -> str:
        tested, found = len(self.comparisons()), len(self.differences())
        verb = "exceed" if found > 1 else "exceeds"
        return f"{found or 'None'} of {tested} differences {verb} noise."

    def _add_intervals(self) -> None:
        from gamenight.lab import statistics

        for table in self.tables:
            for line in table.lines:
                for figure, values in zip(line.figures, table.histograms, strict=True):
                    if figure and figure.is_share:
                        figure.interval = statistics.share_interval(figure.ratio)
                    elif figure and (ends := statistics.mean_interval(figure.ratio)):
                        # A mean of values that are never negative cannot be.
                        figure.interval = (ends[0] if min(values) < 0 else max(0, ends[0])), ends[1]

    def _compare(self) -> None:
        """A board's squares are left out: on another board, a name means another place."""
        from gamenight.lab import statistics

        tables = [table for table in self.tables if not table.is_heat]
        lines = [line for table in tables for line in table.lines if all(line.figures)]
        ps = [
            (statistics.share_p if one.is_share else statistics.mean_p)(one.ratio, other.ratio)
            for one, other in map(Line.pair, lines)
        ]
        for line, p in zip(lines, statistics.holm(ps), strict=True):
            line.p = p


def _table(charts: list[Chart], tallies: list[Tally]) -> ChartData:
    totals = [tally.charts[charts[0].key] for tally in tallies]
    is_spread = isinstance(charts[0], Spread)
    listed = list(dict.fromkeys(label for chart in charts for label in chart.order))
    others = sorted({label for it in totals for label in it.labels} - set(listed))
    lines = [
        Line(label, [_figure(chart, it, label) for chart, it in zip(charts, totals, strict=True)])
        for label in ([MEAN] if is_spread else listed + others)
    ]
    lines[len(listed) :] = sorted(lines[len(listed) :], key=_largest_first)
    return ChartData(charts, [it for it in lines if any(it.figures)], [it.values for it in totals])


def _largest_first(line: Line) -> list[float]:
    return [-figure.value if figure else 1.0 for figure in line.figures]


def _figure(chart: Chart, totals: Totals, label: str) -> Figure | None:
    if isinstance(chart, Heat) and label not in chart.order:
        return None
    if isinstance(chart, Rate):
        ratio = totals.labels.get(label, Ratio())
    else:
        ratio = totals.overall if isinstance(chart, Spread) else totals.share(label)
    return Figure(ratio, not isinstance(chart, Spread)) if ratio.whole else None
