"""The findings as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterator
from typing import Final

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

import gamenight
from gamenight.core.definition import components
from gamenight.core.definition.analyst import Heat, Rate, Spread
from gamenight.core.jsontypes import Json
from gamenight.lab import plots, wording
from gamenight.lab.facts import topics_for
from gamenight.lab.findings import ChartData, Findings, Line
from gamenight.lab.job import Job

_SCALES: Final = (0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0)


def render(findings: Findings) -> str:
    pages = Environment(
        loader=PackageLoader("gamenight.lab"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    job = findings.job
    return pages.get_template("report.html").render(
        findings=findings,
        job=job,
        game=job.rule_sets[0].game,
        is_comparison=findings.is_comparison,
        topics=_topics(findings),
        house_rules=_house_rules(job),
        version=gamenight.__version__,
        wording=wording,
        zip=zip,
        scale=_scale,
        histogram=_histogram,
        bins=_bins,
        boards=_boards,
        sweep=_sweep,
    )


def _topics(findings: Findings) -> dict[str, list[ChartData]]:
    """The charts by topic, without those that have nothing to show."""
    job, filled = findings.job, {it.chart.key: it for it in findings.tables if it.lines}
    topics = {
        name: [filled[chart.key] for chart in charts if chart.key in filled]
        for name, charts in topics_for(job, job.rule_sets[0].game).items()
    }
    return {name: tables for name, tables in topics.items() if tables and not job.varied}


def _scale(own: ChartData, topic: list[ChartData]) -> float:
    """The share at the end of the axis. A topic's rates all get the same, for comparison."""
    rates = [it for it in topic if isinstance(it.chart, Rate)]
    tables = rates if isinstance(own.chart, Rate) else [own]
    figures = [it for table in tables for line in table.lines for it in line.figures if it]
    ends = [it.interval[1] for it in figures if it.interval]
    return next(scale for scale in _SCALES if scale >= min(1.0, max(ends)))


def _histogram(table: ChartData) -> Markup:
    assert isinstance(table.chart, Spread)
    return Markup(plots.histogram_svg(table.histograms, table.chart.unit))


def _bins(table: ChartData) -> list[tuple[str, tuple[float, ...]]]:
    spans = plots.bins(table.histograms)
    labels = [f"{it[0]} to {it[-1]}" if len(it) > 1 else str(it[0]) for it in spans]
    shares = zip(*(plots.binned(histogram, spans) for histogram in table.histograms), strict=True)
    return list(zip(labels, shares, strict=True))


def _boards(table: ChartData) -> Iterator[Markup]:
    most = max(it.value for line in table.lines for it in line.figures if it)
    for which, chart in enumerate(table.charts):
        assert isinstance(chart, Heat)
        shares = {line.label: it.value for line in table.lines if (it := line.figures[which])}
        yield Markup(plots.board_svg(chart, shares, most))


def _sweep(job: Job, line: Line) -> Markup:
    return Markup(plots.sweep_svg(job.varied, [it.value for it in job.rule_sets], line.figures))


def _house_rules(job: Job) -> list[tuple[str, list[str]]]:
    """Each component that differs from the standard one, with its value in every rule set."""
    games = [rule_set.game for rule_set in job.rule_sets]
    sets = [_in_words(game.rules) for game in games]
    changed = {
        key
        for game, own in zip(games, sets, strict=True)
        for key, _ in own.items() - _in_words(game.default_rules()).items()
    }
    keys = dict.fromkeys(key for it in sets for key in it if key in changed)
    rows = [(key, [it.get(key, "") for it in sets]) for key in keys]
    if job.varied:  # what varies is in the plots
        return [(key, values[:1]) for key, values in rows if len(set(values)) == 1]
    return rows


def _in_words(rules: Json) -> dict[str, str]:
    return {key: _worded(value) for key, value in components.flat(rules).items()}


def _worded(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_worded, value))
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
