"""The review as one HTML page, with no script and nothing to fetch."""

from html import escape
from importlib.resources import files
from string import Template
from typing import Final

from gamenight.cli.review import sections
from gamenight.core.jsontypes import Json

_MARKS: Final = "Upright lines mark the turning points, by their turn."
_DASHES: Final = ("none", "10 4", "2 4", "10 4 2 4", "5 5", "16 4")  # colour is not the only sign


def render(review: Json, names: list[str]) -> str:
    (_, *seats), *rows = sections.table(review)
    table = "<tr><td></td>" + _each("<th scope=col>{}</th>", seats) + "</tr>"
    for when, *chances in rows:
        table += f"<tr><th scope=row>{when}</th>{_each('<td>{}</td>', chances)}</tr>"
    body = ""
    for heading, items in sections.sections(review, names).items():
        body += f"<h2>{heading}</h2>\n"
        body += "".join(f"<p><b>{escape(lead)}</b> {escape(rest)}</p>\n" for lead, rest in items)
    legend = "".join(
        f'<li><svg viewBox="0 0 40 8" aria-hidden="true">{_line(seat, "0,4 40,4")}</svg>'
        f"{escape(name)}</li>"
        for seat, name in enumerate(sections.lines(review, names))
    )
    page = files("gamenight.cli.review").joinpath("templates/page.html").read_text("utf-8")
    return Template(page).substitute(
        title=escape(review["title"]),
        opening=_each("<p>{}</p>", sections.opening(review)),
        graph=_graph(review),
        legend=legend,
        note="" if review["child"] else escape(f"{review['note']} {_MARKS}"),
        table=table,
        sections=body,
    )


def _each(pattern: str, texts: list[str]) -> str:
    return "".join(pattern.format(escape(it)) for it in texts)


def _line(seat: int, points: str) -> str:
    style = f'class="seat-{seat % len(_DASHES)}" stroke-dasharray="{_DASHES[seat % len(_DASHES)]}"'
    return f'<polyline {style} points="{points}"/>'


def _graph(review: Json) -> str:
    """Lines stretch with the page, and words keep their size."""
    points, marks = review["points"], ""
    last = max(1, len(points) - 1)
    for turn in sorted({it["turn"] for it in review["turning_points"]}):
        go = next(it["go"] for it in review["turning_points"] if it["turn"] == turn)
        x = f"{100 * (go + 0.5) / last:.1f}%"
        marks += f'<line x1="{x}" x2="{x}" y2="100%"/><text x="{x}" y="100%" dy="16">{turn}</text>'
    lines = "".join(
        _line(seat, " ".join(f"{it['go']},{100 - 100 * it['chances'][seat]:.1f}" for it in points))
        for seat in range(len(sections.lines(review, review["names"])))
    )
    return f'{marks}<svg viewBox="0 0 {last} 100" preserveAspectRatio="none">{lines}</svg>'
