"""A game as a row of the CSV file."""

from gamenight.lab.facts import Facts
from gamenight.lab.job import Fixture, Job


def header(job: Job) -> list[str]:
    whole, each = _fact_names(job)
    seats = range(1, len(job.entrants) + 1)
    by_seat = [f"seat{seat}_{name}" for seat in seats for name in ("entrant", "bot", *each)]
    return ["game", "rules", "seed", "status", *whole, *by_seat, "problem"]


def row(job: Job, fixture: Fixture, status: str, facts: Facts | None, problem: str) -> list[object]:
    """A game with no outcome has no facts, and so blank cells."""
    whole, each = _fact_names(job)
    facts = facts or Facts({}, [{} for _ in fixture.entrants])
    cells = [fixture.number, job.rule_sets[fixture.rule_set].name, fixture.seed, status]
    cells += [facts.game.get(name) for name in whole]
    for entrant, seat in zip(fixture.entrants, facts.seats, strict=True):
        cells += [entrant + 1, job.entrants[entrant], *(seat.get(name) for name in each)]
    return [int(cell) if isinstance(cell, bool) else cell for cell in [*cells, problem]]


def _fact_names(job: Job) -> tuple[list[str], list[str]]:
    analyst = job.rule_sets[0].game.analyst()
    return ["turns", "reason", *analyst.columns], ["won", "score", *analyst.seat_columns]
