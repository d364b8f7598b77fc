"""The findings as the JSON of docs/designers/simulation.md. It holds no time and no worker."""

from math import ceil, isinf

from gamenight.core.jsontypes import Json
from gamenight.lab.findings import Figure, Findings, PieceLine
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
    result |= {"paired": job.paired, "even": job.even}
    if job.until:
        result |= {"until": job.until, "precision": findings.precision}
    if job.varied:
        result["varied"] = job.varied
        result["sweep"] = [
            {
                "value": it.value,
                **_rule_set(findings, which),
                "changes": _headlines(findings, which),
            }
            for which, it in enumerate(job.rule_sets)
        ]
    elif findings.is_comparison:
        result["against"] = _rule_set(findings, 1)
        result["changes"] = _headlines(findings, 1)
        result["differences"] = [
            {
                "figure": table.chart.key,
                "label": line.label,
                "change": line.change.value,
                "interval": line.change.interval and list(line.change.interval),
                "p": line.p,
                "exceeds_noise": line.differs,
            }
            for table, line in findings.comparisons()
        ]
    return result


def _headlines(findings: Findings, which: int) -> Json:
    return {
        table.chart.key: {
            "change": change.value,
            "interval": change.interval and list(change.interval),
            "p": change.p,
            "games_to_settle": None if isinf(more := change.games_to_settle) else ceil(more),
        }
        for table, line in findings.headlines()
        if which and (change := line.changes[which - 1])
    }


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
        "never_came_up": {
            table.chart.key: labels
            for table in findings.tables
            if not table.is_heat
            and (labels := [line.label for line in table.lines if not line.figures[which]])
        },
        "pieces": {
            sort: {line.label: _piece(line) for line in lines}
            for sort, lines in findings.pieces(which).items()
        },
    }


def _piece(line: PieceLine) -> Json:
    effect = line.effect
    return {
        "met": line.met,
        "used": line.used,
        "effect": effect and effect.value,
        "interval": effect and list(effect.interval or ()),
    }


def _figure(figure: Figure) -> Json:
    return {
        "value": figure.value,
        "interval": None if figure.interval is None else list(figure.interval),
        "total": figure.ratio.part,
        "out_of": figure.ratio.whole,
        "games": figure.ratio.games,
    }
