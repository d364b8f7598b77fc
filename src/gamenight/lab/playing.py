"""What a worker does: play a batch of games, and send back their totals."""

import pickle
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from time import perf_counter
from typing import Final

import gamenight
from gamenight.core.chance import WAIT
from gamenight.core.engine.outcome import TURN_LIMIT
from gamenight.core.errors import GamenightError
from gamenight.core.match import Match
from gamenight.lab import rows
from gamenight.lab.facts import Facts, charts_for, facts_of
from gamenight.lab.job import GameSpec, Job
from gamenight.lab.luck import dice
from gamenight.lab.pairs import Pairs
from gamenight.lab.tally import Tally
from gamenight.lab.watchdog import StepTimeout, Watchdog

FINISHED: Final = "finished"
CAPPED: Final = "capped"
FAILED: Final = "failed"
# Decisions in one turn. `max_turns` alone would not stop a game that goes round within a turn.
STEP_CAP: Final = 10_000
# Records are kept of this many games of each kind, and each holds about this many steps at most.
MOST_RECORDS: Final = 20
RECORDED_STEPS: Final = 3000
_LONGEST_PROBLEM: Final = 300
_LONGEST_TRACE: Final = 20_000

Steps = list[tuple[int, int]]
IncidentCounts = Counter[tuple[int, str]]  # games that went wrong, by rule set and status


@dataclass(frozen=True)
class Incident:
    """A game that failed or was capped."""

    spec: GameSpec
    status: str
    problem: str
    trace: str = ""
    record: str = ""  # empty once MOST_RECORDS games of its kind have one

    @property
    def kind(self) -> tuple[int, str]:
        return self.spec.rule_set, self.status


@dataclass
class Batch:
    tallies: list[Tally]  # by rule set
    pairs: Pairs
    rows: list[list[object]] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)
    seconds: float = 0.0

    @staticmethod
    def empty(job: Job) -> "Batch":
        charts = charts_for(job, job.rule_sets[0].game)
        return Batch([Tally() for _ in job.rule_sets], Pairs(len(job.rule_sets), charts))

    def note(
        self, job: Job, spec: GameSpec, facts: Facts | None, incident: Incident | None
    ) -> None:
        if len(job.rule_sets) == 1 and facts:
            self.tallies[0].add(self.pairs.charts, facts, spec.entrants)
        elif len(job.rule_sets) > 1:
            alone = Tally()
            if facts:
                alone.add(self.pairs.charts, facts, spec.entrants)
            self.tallies[spec.rule_set].merge(alone)
            self.pairs.add(spec.number, spec.rule_set, alone.charts)
        status, problem = (incident.status, incident.problem) if incident else (FINISHED, "")
        self.tallies[spec.rule_set].statuses[status] += 1
        if incident:
            self.incidents.append(incident)
        if job.keeps_rows:
            self.rows.append(rows.row(job, spec, status, facts, problem))


def pack(job: Job) -> tuple[str, bytes]:
    """Unpickling a job builds its games, so it is sent as bytes that a worker unpickles once."""
    return gamenight.__version__, pickle.dumps(job)


@lru_cache(4)
def _unpack(version: str, pickled: bytes) -> Job:
    if version != gamenight.__version__:
        raise GamenightError(
            f"A worker has gamenight {gamenight.__version__}, and this is {version}."
            " Install the same on all."
        )
    try:
        job: Job = pickle.loads(pickled)
    except (ImportError, AttributeError) as error:
        raise GamenightError(
            f"A worker cannot load the game or a bot: {error}. Install it on every worker."
        ) from None
    return job


def play_batch(
    packed: tuple[str, bytes], indices: range, earlier: IncidentCounts | None = None
) -> Batch:
    """`earlier` counts some or all of the games that went wrong before these."""
    job, began = _unpack(*packed), perf_counter()
    batch = Batch.empty(job)
    specs = [job.spec(index) for index in indices]
    seen = Counter(earlier)
    with Watchdog(job.time_limit) as watchdog:
        played = [_play(job, spec, watchdog, seen) for spec in specs]
    for spec, (facts, incident) in zip(specs, played, strict=True):
        batch.note(job, spec, facts, incident)
    batch.seconds = perf_counter() - began
    return batch


def crashed_batch(job: Job, index: int) -> Batch:
    """The result of a game that kills its worker. Its steps are lost, so only its start is kept."""
    batch, spec = Batch.empty(job), job.spec(index)
    record = _match(job, spec).history().dumps()
    incident = Incident(spec, FAILED, "its worker process died", record=record)
    batch.note(job, spec, None, incident)
    return batch


def _play(
    job: Job, spec: GameSpec, watchdog: Watchdog, seen: IncidentCounts
) -> tuple[Facts | None, Incident | None]:
    steps: Steps = []
    facts, status, trace = None, CAPPED, ""
    try:
        match = _match(job, spec, steps)
        with watchdog.over(steps):
            match.begin(dice(match.game, spec.seed, job.paired, job.even))
            is_over = _play_out(match)
        if is_over:
            facts = facts_of(job, spec, match.state, steps)
            if facts.game["reason"] != TURN_LIMIT:
                return facts, None
            problem = f"it reached max_turns, {match.game.max_turns}"
        else:
            problem = f"turn {match.state.turn} took {STEP_CAP} steps"
    except StepTimeout:
        status, trace, seat = FAILED, traceback.format_exc(), match.state.actor
        whose = job.bots(spec)[seat] if seat >= 0 else "chance"
        problem = f"a step by {whose} took over {job.timeout} s (see --timeout)"
    except (Exception, SystemExit) as error:
        status, trace = FAILED, traceback.format_exc()
        problem = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")
    incident = Incident(spec, status, _shortened(problem, _LONGEST_PROBLEM))
    seen[incident.kind] += 1
    if seen[incident.kind] > MOST_RECORDS:
        return facts, incident
    record = _record(job, spec, steps, watchdog)
    return facts, replace(incident, trace=_shortened(trace, _LONGEST_TRACE), record=record)


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]} … {text[-most // 2 :]}"


def _play_out(match: Match) -> bool:
    """Plays the match to its end. Returns False if STEP_CAP stopped it."""
    state, turn, left = match.state, -1, STEP_CAP
    while left and match.step_bots():
        turn, left = state.turn, left - 1 if state.turn == turn else STEP_CAP
    return state.is_terminal() or bool(left)


def _record(job: Job, spec: GameSpec, steps: Steps, watchdog: Watchdog) -> str:
    """A record of the steps, or of a long game's end. No bot is asked: a timed one might differ."""
    match, taken = _match(job, spec), Steps()
    # If a step failed, the record ends just before it.
    with suppress(Exception, StepTimeout), watchdog.over(taken):
        state, skipped = match.state.clone(), 0
        start = state.clone()
        for seat, action in steps[:-RECORDED_STEPS]:
            state.apply_action(action, seat if seat >= 0 else None)
            taken.append((seat, action))
            if state.at_rest():
                start, skipped = state.clone(), len(taken)
        match = _match(job, spec, position=start.position() if skipped else None)
        for seat, action in steps[skipped:]:
            match.play(action, seat if seat >= 0 else None)
            taken.append((seat, action))
    return match.history().dumps()


def _match(job: Job, spec: GameSpec, steps: Steps | None = None, position: object = None) -> Match:
    return Match(
        job.rule_sets[spec.rule_set].game,
        [job.bot_specs[name] for name in job.bots(spec)],
        seed=spec.seed,
        position=position,
        chance=WAIT,
        listeners=[] if steps is None else [steps.append],
        recorded=steps is None,
    )
