"""A game as a row of the CSV file."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

from gamenight.core.errors import without_controls
from gamenight.lab.facts import Facts
from gamenight.lab.job import GameSpec, Job

# Where a spreadsheet would begin a formula. In much of Europe, it also splits cells at a semicolon.
_FORMULA: Final = re.compile(r"""(?:^|(?<=;))(?=[\s"]*+[-=+@\uff0b\uff0d\uff1d\uff20])""")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """One line for each row. Text stays text in a spreadsheet, and in a terminal."""
    lines = io.StringIO()
    csv.writer(lines, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return lines.getvalue()


def _inert(cell: object) -> object:
    return _FORMULA.sub("'", without_controls(cell)) if isinstance(cell, str) else cell


def header(job: Job) -> list[str]:
    whole, each = _fact_names(job)
    seats = range(1, len(job.entrants) + 1)
    by_seat = [f"seat{seat}_{name}" for seat in seats for name in ("entrant", "bot", *each)]
    return ["game", "rules", "seed", "status", *whole, *by_seat, "problem"]


def row(job: Job, spec: GameSpec, status: str, facts: Facts | None, problem: str) -> list[object]:
    """A game with no outcome has no facts, and so blank cells."""
    whole, each = _fact_names(job)
    facts = facts or Facts({}, [{} for _ in spec.entrants])
    cells = [spec.number, job.rule_sets[spec.rule_set].name, spec.seed, status]
    cells += [facts.game.get(name) for name in whole]
    for entrant, seat in zip(spec.entrants, facts.seats, strict=True):
        cells += [entrant + 1, job.entrants[entrant], *(seat.get(name) for name in each)]
    return [int(cell) if isinstance(cell, bool) else cell for cell in [*cells, problem]]


def _fact_names(job: Job) -> tuple[list[str], list[str]]:
    analyst = job.rule_sets[0].game.analyst()
    return ["turns", "reason", *analyst.columns], ["won", "score", *analyst.seat_columns]
