"""`gamenight simulate`: play a job, then show and write what it found."""

import json
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from gamenight.cli.screen import complain
from gamenight.cli.simulate.progress import ProgressBar
from gamenight.cli.simulate.summary import show_summary
from gamenight.cli.workers import check_extra, check_workers, open_workers
from gamenight.core.engine.narrator import counted
from gamenight.core.errors import GamenightError, listed, require
from gamenight.core.files import cannot_write, is_same
from gamenight.core.signals import on_stop
from gamenight.lab.export import to_json
from gamenight.lab.findings import Findings
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output
from gamenight.lab.playing import CAPPED, FAILED
from gamenight.lab.records import LIST, record_name
from gamenight.lab.simulation import Simulation
from gamenight.lab.workers import WorkersLost


@dataclass(frozen=True)
class RunFlags:
    """The flags that do not change which games are played."""

    workers: int | None
    cluster: str | None
    as_json: bool
    csv: Path | None
    report: Path | None
    inputs: list[Path]


def simulate(job: Job, flags: RunFlags) -> int:
    """Returns the exit status."""
    _check(job, flags)
    if timed := job.timed_bots():
        complain(f"With {listed(timed)} the games are not repeatable. A playouts= budget is.")
    stops: list[int] = []  # a signal is only noted, so that no total is left half added
    with on_stop(stops.append), ExitStack() as stack:
        csv = None if flags.csv is None else stack.enter_context(Output(flags.csv))
        report = None if flags.report is None else stack.enter_context(Output(flags.report))
        simulation = Simulation(job, csv)
        if csv and csv.is_cut_short:
            raise GamenightError(csv.failure)
        is_whole = _play(simulation, flags, stops, csv)
        if simulation.played:
            is_whole &= _present(simulation, flags, csv, report)
    return stops[-1] if stops else int(not is_whole or simulation.count(FAILED) > 0)


def _check(job: Job, flags: RunFlags) -> None:
    check_workers(flags.workers, flags.cluster)
    outputs = [path for path in (flags.csv, flags.report) if path is not None]
    for place, path in enumerate(outputs):
        for other in [*flags.inputs, *outputs[:place]]:
            require(
                not is_same(path, other) and path.absolute() != other.absolute(),
                f"{path} is named twice, and would be overwritten. Give each file its own name.",
            )
    if flags.report is not None:
        check_extra("lab", "--report", "scipy", "matplotlib", "jinja2")
    if len(job.rule_sets) > 1:
        check_extra("lab", "--vary" if job.varied else "--against", "scipy")
    if job.until:
        check_extra("lab", "--until", "scipy")


def _play(simulation: Simulation, flags: RunFlags, stops: list[int], csv: Output | None) -> bool:
    """Plays the job. False if it stopped early, as it does when rows cannot be written."""
    job, began = simulation.job, perf_counter()
    try:
        workers = open_workers(flags.workers, flags.cluster, job.size, job.time_limit)
        with workers, ProgressBar(job.size) as bar:

            def keep_going(played: int) -> bool:
                bar.show(played, simulation.count(FAILED), workers.count(), simulation.precision)
                return not stops and not (csv and csv.is_cut_short)

            simulation.run(workers, keep_going)
    except WorkersLost as error:
        complain(str(error))
    seconds, played = perf_counter() - began, simulation.played
    if not simulation.is_done:
        complain(f"Stopped after {played} of {counted(job.size, 'game')}, in {seconds:.1f} s.")
    else:
        complain(f"Played {counted(played, 'game')} in {seconds:.1f} s.")
    _report_incidents(simulation)
    return simulation.is_done


def _report_incidents(simulation: Simulation) -> None:
    records = simulation.records
    for status, incident in records.firsts.items():
        count, saved = simulation.count(status), records.saved[status]
        games, problem = counted(count, f"{status} game"), incident.problem.rstrip(".")
        if not saved:
            first = f"game {incident.spec.number}, with the seed {incident.spec.seed}"
            complain(f"Saved none of {games}. The first is {first}: {problem}.")
        else:
            some = games if saved == count else f"{saved} of {games}"
            first = record_name(incident)
            complain(f"Saved {some} in {records.folder}. The first is {first}: {problem}.")
    if records.failure:
        complain(records.failure)
    elif records.saved.total() < simulation.count(FAILED) + simulation.count(CAPPED):
        complain(f"{LIST} there has the seed that plays each of them again.")


def _present(
    simulation: Simulation, flags: RunFlags, csv: Output | None, report: Output | None
) -> bool:
    """Writes the files, then the summary, whose pipe may be closed. False if any failed."""
    if csv:
        csv.keep()
    advice = None
    try:
        check_extra("lab", "Working out intervals", "scipy")
    except GamenightError as error:
        advice = str(error)
    findings = Findings(simulation.job, simulation.tallies, simulation.pairs, advice is None)
    if report:
        _report(findings, report)
    outputs = [output for output in (csv, report) if output]
    failures = [output.failure for output in outputs if output.failure]
    try:
        _show(findings, flags)
    except BrokenPipeError:
        raise
    except OSError as error:
        _show(findings, flags, stderr=True)
        failures.append(f"{cannot_write('standard output', error)} The summary is above.")
    finally:
        if written := [str(output.path) for output in outputs if not output.failure]:
            complain(f"Wrote {' and '.join(written)}.")
        for message in filter(None, [*failures, advice]):
            complain(message)
    return not failures


def _report(findings: Findings, report: Output) -> None:
    try:
        from gamenight.lab.report import render

        report.write(render(findings))
    except OSError as error:  # Matplotlib needs a folder for its cache
        report.fail(error)
    else:
        report.keep()


def _show(findings: Findings, flags: RunFlags, stderr: bool = False) -> None:
    if flags.as_json:
        stream = sys.stderr if stderr else sys.stdout
        print(json.dumps(to_json(findings), indent=2), file=stream, flush=True)
    else:
        show_summary(findings, stderr)
