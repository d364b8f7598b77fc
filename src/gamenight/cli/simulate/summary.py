"""A simulation's findings, as text."""

from gamenight.cli.screen import Screen
from gamenight.lab import wording
from gamenight.lab.findings import Change, Figure, Findings, Line

# A block's rows. Each figure takes three cells: its value, its interval and its games.
Block = tuple[str, list[list[str]]]


def show_summary(findings: Findings, stderr: bool = False) -> None:
    screen, job = Screen(stderr), findings.job
    screen.say(f"{job.rule_sets[0].game.title}: {'; '.join(wording.settings(job))}", "bold")
    for which, (rule_set, tally) in enumerate(zip(job.rule_sets, findings.tallies, strict=True)):
        lead = f"{'AB'[which]}. " if findings.is_comparison else ""
        screen.say(f"{lead}{wording.rules(rule_set)}: {wording.played(job, tally)}.")
    for note in wording.caveats(findings):
        screen.say(note)
    blocks = _sweep(findings) if job.varied else _tables(findings)
    if blocks and findings.with_statistics:
        screen.say("In brackets are 95% intervals.")
    every = [row for _, rows in blocks for row in rows]
    widths = [max(map(len, column)) for column in zip(*every, strict=True)]
    for title, rows in blocks:
        screen.say()
        screen.say(title, "bold")
        screen.draw("\n".join(_aligned(row, widths) for row in rows))
    if findings.is_comparison:
        _conclude(screen, findings)


def _conclude(screen: Screen, findings: Findings) -> None:
    screen.say()
    for title, line in findings.leads():
        screen.say(f"{title}: {wording.headline(line)}", "bold")
    screen.say(findings.verdict())
    for table, line in findings.differences():
        one, other = line.pair()
        screen.say(f"* {table.chart.title}, {line.label}: {one.text()} to {other.text()}")
    if not findings.job.paired:
        screen.say("With --paired, the two sides share more of their luck, so fewer games will do.")


def _tables(findings: Findings) -> list[Block]:
    heads = [["", "A", "", "", "B", "", "", "B - A", "", ""]] * findings.is_comparison
    return [
        (table.chart.title, heads + [_cells(line) for line in table.lines])
        for table in findings.tables
        if table.lines and not table.is_heat
    ]


def _cells(line: Line) -> list[str]:
    cells = [line.label, *[cell for figure in line.figures for cell in _figure(figure)]]
    for change in line.changes:
        cells += [*_change(change), "*" if line.differs else ""]
    return cells


def _sweep(findings: Findings) -> list[Block]:
    rule_sets = findings.job.rule_sets
    head = [findings.job.varied, "", "", "", "change", "", ""]
    blocks = []
    for title, line in findings.leads():
        rows = [
            [rule_set.value, *_figure(figure), *_change(change), ""]
            for rule_set, figure, change in zip(
                rule_sets, line.figures, [None, *line.changes], strict=True
            )
        ]
        blocks.append((title, [head, *rows]))
    return blocks


def _figure(figure: Figure | None) -> list[str]:
    if figure is None:
        return ["-", "never came up", ""]
    interval = figure.interval_text()
    return [figure.text(), interval and f"({interval})", wording.games(figure.ratio.games)]


def _change(change: Change | None) -> list[str]:
    interval = change.interval_text() if change else ""
    return [change.text() if change else "", interval and f"({interval})"]


def _aligned(row: list[str], widths: list[int]) -> str:
    """Numbers to the right; the label and the intervals to the left."""
    cells = [
        cell.ljust(width) if not place or place % 3 == 2 else cell.rjust(width + (place % 3 == 1))
        for place, (cell, width) in enumerate(zip(row, widths, strict=True))
    ]
    return f"  {' '.join(cells)}".rstrip()
