"""Whether the lab's comparisons can be trusted, and how many games pairing saves.

python -m benchmarks.comparisons alarms [--comparisons 200] [--games 60]
python -m benchmarks.comparisons gain [--games 120]
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Final

import gamenight
from gamenight.cli.simulate.lineup import new_job
from gamenight.core.jsontypes import Json
from gamenight.lab.facts import facts_of
from gamenight.lab.findings import Findings
from gamenight.lab.job import GameSpec, Job, RuleSet
from gamenight.lab.luck import dice
from gamenight.lab.playing import Batch

_PUDDLE: Final = Path(gamenight.load("fishy").folder()) / "examples" / "puddle.toml"
_CHANGES: Final[list[tuple[str, str, Json]]] = [
    ("fishy", "casual,casual", {"steal_on": 1}),
    ("nemesis", "casual", {"bag": {"adult": 5}}),
]


def _play(job: Job, spec: GameSpec, bots_seed: int, batch: Batch) -> None:
    game, steps = job.rule_sets[spec.rule_set].game, list[tuple[int, int]]()
    match = gamenight.Match(
        game,
        job.bots(spec),
        seed=bots_seed,
        chance=dice(game, spec.seed, job.paired),
        listeners=[steps.append],
        recorded=False,
    )
    match.play_bots()
    batch.note(job, spec, facts_of(job, spec, match.state, steps), None)


def _findings(job: Job, bots_differ: bool = False) -> Findings:
    batch = Batch.empty(job)
    for spec in map(job.spec, range(job.size)):
        _play(job, spec, spec.seed + bots_differ * spec.rule_set, batch)
    return Findings(job, batch.tallies, batch.pairs)


def alarms(comparisons: int, games: int) -> None:
    """B's bots get other seeds, or else its games would be A's very own and never differ."""
    job = new_job("fishy", "casual,gentle", [], [_PUDDLE] * 2, 0, games, False, paired=True)
    called: Counter[str] = Counter()
    for seed in range(comparisons):
        findings = _findings(replace(job, seed=seed), bots_differ=True)
        for title, line in findings.leads():
            called[title] += line.change.is_clear
        called["Any of all the figures"] += bool(findings.differences())
    for title, count in called.items():
        print(f"{title}: called different in {count} of {comparisons}")


def gain(games: int) -> None:
    """The variance of a change between unrelated games, over its variance between pairs."""
    for name, seats, rules in _CHANGES:
        job = new_job(name, seats, [], [None], 1, games, False)
        changed = gamenight.load(name, rules, players=len(job.entrants))
        job = replace(job, rule_sets=(*job.rule_sets, RuleSet("changed", changed)))
        for paired in (False, True):
            findings, gains = _findings(replace(job, paired=paired)), []
            for table, line in findings.headlines():
                one, other = (it.ratio for it in line.pair())
                apart = one.variance + other.variance
                shared = 2 * findings.pairs.of(1, table.chart, line.label).covariance(one, other)
                gains.append(f"{table.chart.title} {apart / (apart - shared):.1f}×")
            luck = "paired dice" if paired else "the same seeds"
            print(f"{name} {rules}, {luck}: {', '.join(gains)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["alarms", "gain"])
    parser.add_argument("--comparisons", type=int, default=200)
    parser.add_argument("--games", type=int)
    asked = parser.parse_args()
    if asked.what == "alarms":
        alarms(asked.comparisons, asked.games or 60)
    else:
        gain(asked.games or 120)


if __name__ == "__main__":
    main()
