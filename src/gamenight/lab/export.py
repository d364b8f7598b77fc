"""The findings as the JSON that docs/simulation.md describes. It holds no time and no worker."""

from gamenight.core.jsontypes import Json
from gamenight.lab.findings import Figure, Findings
from gamenight.lab.playing import CAPPED, FAILED


def to_json(findings: Findings) -> Json:
    job = findings.job
    game = job.rule_sets[0].game
    result = {
        "game": game.name,
        "options": game.options,
        "entrants": list(job.entrants),
        "seed": job.seed,
        "games_asked": job.games,
        **_rule_set(findings, 0),
    }
    if len(job.rule_sets) > 1:
        result["against"] = _rule_set(findings, 1)
        result["differences"] = [
            {
                "figure": table.chart.key,
                "label": line.label,
                "change": line.change(),
                "p": line.p,
                "exceeds_noise": line.differs,
            }
            for table, line in findings.comparisons()
        ]
    return result


def _rule_set(findings: Findings, which: int) -> Json:
    tally, seats = findings.tallies[which], range(len(findings.job.entrants))
    return {
        "rules": findings.job.rule_sets[which].name,
        "games": tally.games,
        "failed": tally.statuses[FAILED],
        "capped": tally.statuses[CAPPED],
        "wins_by_seat": [tally.wins_by_seat[seat] for seat in seats],
        "wins_by_entrant": [tally.wins_by_entrant[entrant] for entrant in seats],
        "mean_turns": tally.turns.value if tally.turns.games else None,
        "figures": {
            table.chart.key: {
                line.label: _figure(figure)
                for line in table.lines
                if (figure := line.figures[which])
            }
            for table in findings.tables
        },
    }


def _figure(figure: Figure) -> Json:
    return {
        "value": figure.value,
        "interval": None if figure.interval is None else list(figure.interval),
        "total": figure.ratio.part,
        "out_of": figure.ratio.whole,
    }
