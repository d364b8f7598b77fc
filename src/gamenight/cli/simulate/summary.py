"""A simulation's findings, as text."""

from gamenight.cli.screen import Screen
from gamenight.lab import wording
from gamenight.lab.findings import Findings, Line


def show_summary(findings: Findings, stderr: bool = False) -> None:
    screen, job = Screen(stderr), findings.job
    is_comparison = len(job.rule_sets) > 1
    settings = [", ".join(job.entrants), *wording.changed_options(job), f"seed {job.seed}"]
    screen.say(f"{job.rule_sets[0].game.title}: {'; '.join(settings)}", "bold")
    for letter, rule_set, tally in zip("AB", job.rule_sets, findings.tallies, strict=False):
        lead = f"{letter}. " if is_comparison else ""
        screen.say(f"{lead}{wording.rules(rule_set)}: {wording.played(job, tally)}.")
    for note in wording.caveats(findings):
        screen.say(note)
    tables = [table for table in findings.tables if table.lines and not table.is_heat]
    if tables and findings.with_statistics:
        screen.say("In brackets are 95% intervals.")
    heads = ["", "A", "", "B", "", "B - A", ""] if is_comparison else []
    blocks = [[_cells(line) for line in table.lines] for table in tables]
    every = [row for block in blocks for row in block]
    widths = [max(map(len, column)) for column in zip(*every, *filter(None, [heads]), strict=True)]
    for table, block in zip(tables, blocks, strict=True):
        screen.say()
        screen.say(table.chart.title, "bold")
        screen.draw("\n".join(_aligned(row, widths) for row in [heads, *block] if row))
    if is_comparison:
        screen.say()
        screen.say(f"{findings.verdict()} That allows for making so many comparisons.", "bold")
        for table, line in findings.differences():
            one, other = line.pair()
            screen.say(f"* {table.chart.title}, {line.label}: {one.text()} to {other.text()}")


def _cells(line: Line) -> list[str]:
    cells = [line.label]
    for figure in line.figures:
        interval = figure.interval_text() if figure else ""
        cells += [figure.text() if figure else "-", interval and f"({interval})"]
    if len(line.figures) > 1:
        cells += ["" if line.p is None else line.change_text(), "*" if line.differs else ""]
    return cells


def _aligned(row: list[str], widths: list[int]) -> str:
    """Numbers to the right; the label and the intervals to the left."""
    cells = [
        " " + cell.rjust(width) if place % 2 else cell.ljust(width)
        for place, (cell, width) in enumerate(zip(row, widths, strict=True))
    ]
    return f"  {' '.join(cells)}".rstrip()
