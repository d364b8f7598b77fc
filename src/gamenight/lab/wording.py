"""The sentences that the terminal's summary and the report share."""

from gamenight.core.engine.narrator import joined
from gamenight.core.jsontypes import Json
from gamenight.lab.findings import Findings
from gamenight.lab.job import STANDARD, Job, RuleSet
from gamenight.lab.playing import CAPPED, FAILED, FINISHED
from gamenight.lab.tally import Tally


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
    return options({key: value for key, value in game.options.items() if value != usual.get(key)})


def rules(rule_set: RuleSet) -> str:
    return "Standard rules" if rule_set.name == STANDARD else f"House rules {rule_set.name}"


def played(job: Job, tally: Tally) -> str:
    failed, capped = tally.statuses[FAILED], tally.statuses[CAPPED]
    incidents = [
        f"{count:,} {word}" for count, word in ((failed, FAILED), (capped, CAPPED)) if count
    ]
    games = f"{tally.games:,} game{'' if tally.games == 1 else 's'}"
    if tally.games < job.games:
        games = f"stopped after {tally.games:,} of {job.games:,} games"
    return f"{games}, of which {joined(incidents)}" if incidents else games


def caveats(findings: Findings) -> list[str]:
    notes = []
    if left_out := sum(tally.games - tally.turns.games for tally in findings.tallies):
        games = "1 game" if left_out == 1 else f"{left_out:,} games"
        notes.append(f"The figures leave out {games} that came to no result.")
    if any(tally.turns.games > tally.statuses[FINISHED] for tally in findings.tallies):
        notes.append("A game that reached max_turns counts as one that nobody won.")
    return notes
