"""The sentences that the terminal's summary and the report share."""

from math import ceil
from typing import Final

from gamenight.core.engine.narrator import joined
from gamenight.core.jsontypes import Json
from gamenight.lab.findings import Change, Findings, Line
from gamenight.lab.job import STANDARD, Job, RuleSet
from gamenight.lab.playing import CAPPED, FAILED, FINISHED
from gamenight.lab.tally import Tally

_TOO_MANY_GAMES: Final = 1_000_000


def options(settings: Json) -> list[str]:
    """Each option as `-o` takes it."""
    return [
        f"{key}={','.join(value) if isinstance(value, list) else str(value).lower()}"
        for key, value in settings.items()
        if value is not None
    ]


def changed_options(job: Job) -> list[str]:
    """The options that differ from the defaults for this number of seats."""
    game = job.rule_sets[0].game
    usual = type(game)({"players": game.players}, {}).options
    return options(
        {key: it for key, it in game.options.items() if it != usual.get(key) and key != job.varied}
    )


def settings(job: Job) -> list[str]:
    design = ["paired dice"] * job.paired + ["an even deal"] * job.even
    return [", ".join(job.entrants), *changed_options(job), *design, f"seed {job.seed}"]


def rules(rule_set: RuleSet) -> str:
    if rule_set.value:
        return rule_set.name
    return "Standard rules" if rule_set.name == STANDARD else f"House rules {rule_set.name}"


def games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"


def played(job: Job, tally: Tally) -> str:
    failed, capped = tally.statuses[FAILED], tally.statuses[CAPPED]
    incidents = [
        f"{count:,} {word}" for count, word in ((failed, FAILED), (capped, CAPPED)) if count
    ]
    some = games(tally.games)
    if tally.games < job.games and not job.until:
        some = f"stopped after {tally.games:,} of {job.games:,} games"
    return f"{some}, of which {joined(incidents)}" if incidents else some


def caveats(findings: Findings) -> list[str]:
    notes = []
    if left_out := sum(tally.games - tally.turns.games for tally in findings.tallies):
        notes.append(f"The figures leave out {games(left_out)} that came to no result.")
    if any(tally.turns.games > tally.statuses[FINISHED] for tally in findings.tallies):
        notes.append("A game that reached max_turns counts as one that nobody won.")
    if findings.precision is not None:
        notes.append(
            f"{precision(findings.job, findings.precision)} Intervals allow for looking early."
        )
    return notes


def precision(job: Job, reached: float) -> str:
    what = "The change in wins" if len(job.rule_sets) > 1 else "The share of wins"
    asked = "as asked" if reached <= job.until else f"short of the {job.until * 100:g} asked for"
    return f"{what} is known to within {reached * 100:.1f} pp, {asked}."


def headline(line: Line) -> str:
    """Of a comparison."""
    if not all(line.figures):
        return "One rule set has no game with a result."
    (one, other), change = line.pair(), line.change
    interval = f" ({change.interval_text()})" if change.interval else ""
    return (
        f"{one.text()} to {other.text()}, a change of {change.text()}{interval}. {outlook(change)}"
    )


def outlook(change: Change) -> str:
    if change.is_clear:
        return f"A clear {'rise' if change.value > 0 else 'fall'}."
    if not change.value:
        return "No change so far."
    if change.games_to_settle > _TOO_MANY_GAMES:
        return "Not clear, and too small to settle."
    more = int(float(f"{ceil(change.games_to_settle):.2g}"))
    return f"Not clear yet: at that size, about {more:,} more games of each would settle it."
