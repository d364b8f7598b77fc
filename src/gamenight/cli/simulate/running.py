"""`gamenight simulate`: play a job, then show and write what it found."""

import json
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Final

from gamenight.cli.screen import complain
from gamenight.cli.simulate.progress import ProgressBar
from gamenight.cli.simulate.summary import show_summary
from gamenight.cli.stops import Stopped, Stops
from gamenight.core.errors import GamenightError, listed, require
from gamenight.core.extras import require_extra
from gamenight.core.files import is_same
from gamenight.core.narrator import counted
from gamenight.lab.export import to_json
from gamenight.lab.findings import Findings
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output, cannot_write
from gamenight.lab.playing import CAPPED, FAILED
from gamenight.lab.records import LIST, record_name
from gamenight.lab.simulation import Simulation
from gamenight.lab.workers import LocalWorkers, Workers, WorkersLost, cores

_MOST_WORKERS_PER_CORE: Final = 16


@dataclass(frozen=True)
class Wishes:
    """The flags that do not change which games are played."""

    workers: int | None
    cluster: str | None
    as_json: bool
    csv: Path | None
    report: Path | None
    inputs: list[Path]


class _NotedStops(Stops):
    """Raises nothing, so that no total is left half added."""

    status = 0

    def _stop(self, number: int, _: FrameType | None) -> None:
        self.status = Stopped(number).status


def simulate(job: Job, wishes: Wishes) -> int:
    """Returns the exit status."""
    _check(job, wishes)
    if timed := job.timed_bots():
        complain(f"With {listed(timed)} the games are not repeatable. A playouts= budget is.")
    with ExitStack() as stack:
        stops = stack.enter_context(_NotedStops())
        sheet = None if wishes.csv is None else stack.enter_context(Output(wishes.csv))
        page = None if wishes.report is None else stack.enter_context(Output(wishes.report))
        simulation = Simulation(job, sheet)
        if sheet and sheet.is_cut_short:
            raise GamenightError(sheet.trouble)
        is_whole = _play(simulation, wishes, stops, sheet)
        if simulation.played:
            is_whole &= _present(simulation, wishes, sheet, page)
    return stops.status or int(not is_whole or simulation.count(FAILED) > 0)


def _check(job: Job, wishes: Wishes) -> None:
    most = _MOST_WORKERS_PER_CORE * cores()
    require(
        wishes.workers is None or wishes.cluster is None,
        "--workers and --cluster both say where to play. Give one of them.",
    )
    require(
        wishes.workers is None or 1 <= wishes.workers <= most,
        f"--workers must be from 1 to {most} on this machine, not {wishes.workers}.",
    )
    outputs = [path for path in (wishes.csv, wishes.report) if path is not None]
    for place, path in enumerate(outputs):
        for other in [*wishes.inputs, *outputs[:place]]:
            require(
                not is_same(path, other) and path.absolute() != other.absolute(),
                f"{path} is named twice, and would be overwritten. Give each file its own name.",
            )
    for is_asked, extra, flag, modules in (
        (wishes.cluster is not None, "cluster", "--cluster", ["distributed"]),
        (wishes.report is not None, "lab", "--report", ["scipy", "matplotlib", "jinja2"]),
        (len(job.rule_sets) > 1, "lab", "--against", ["scipy"]),
    ):
        if is_asked and (advice := _missing(extra, flag, *modules)):
            raise GamenightError(advice)


def _missing(extra: str, purpose: str, *modules: str) -> str | None:
    try:
        require_extra(extra, purpose, *modules)
    except ImportError as error:
        return str(error)
    return None


def _workers(job: Job, wishes: Wishes) -> Workers:
    if wishes.cluster is None:
        return LocalWorkers(min(wishes.workers or cores(), job.size), job.patience)
    from gamenight.lab.cluster import ClusterWorkers

    return ClusterWorkers(wishes.cluster, job.patience)


def _play(simulation: Simulation, wishes: Wishes, stops: _NotedStops, sheet: Output | None) -> bool:
    """Whether every game was played. It stops when there is nowhere to write their rows."""
    job, began = simulation.job, perf_counter()
    try:
        with _workers(job, wishes) as workers, ProgressBar(job.size) as bar:

            def carry_on(played: int) -> bool:
                bar.show(played, simulation.count(FAILED), workers.count())
                return not stops.status and not (sheet and sheet.is_cut_short)

            simulation.run(workers, carry_on)
    except WorkersLost as error:
        complain(str(error))
    seconds, played = perf_counter() - began, simulation.played
    if played < job.size:
        complain(f"Stopped after {played} of {counted(job.size, 'game')}, in {seconds:.1f} s.")
    else:
        complain(f"Played {counted(played, 'game')} in {seconds:.1f} s.")
    _tell_of_mishaps(simulation)
    return played == job.size


def _tell_of_mishaps(simulation: Simulation) -> None:
    records = simulation.records
    for status, mishap in records.firsts.items():
        count, saved = simulation.count(status), records.saved[status]
        games, problem = counted(count, f"{status} game"), mishap.problem.rstrip(".")
        if not saved:
            first = f"game {mishap.fixture.number}, with the seed {mishap.fixture.seed}"
            complain(f"Saved none of {games}. The first is {first}: {problem}.")
        else:
            some = games if saved == count else f"{saved} of {games}"
            first = record_name(mishap)
            complain(f"Saved {some} in {records.folder}. The first is {first}: {problem}.")
    if records.trouble:
        complain(records.trouble)
    elif records.saved.total() < simulation.count(FAILED) + simulation.count(CAPPED):
        complain(f"{LIST} there has the seed that plays each of them again.")


def _present(
    simulation: Simulation, wishes: Wishes, sheet: Output | None, page: Output | None
) -> bool:
    """Whether all went where it was asked to. The files first, since a pipe may be closed."""
    if sheet:
        sheet.keep()
    advice = _missing("lab", "Working out intervals", "scipy")
    findings = Findings(simulation.job, simulation.tallies, with_noise=advice is None)
    if page:
        _report(findings, page)
    outputs = [output for output in (sheet, page) if output]
    troubles = [output.trouble for output in outputs if output.trouble]
    try:
        _show(findings, wishes, with_intervals=advice is None)
    except BrokenPipeError:
        raise
    except OSError as error:
        _show(findings, wishes, with_intervals=advice is None, stderr=True)
        troubles.append(f"{cannot_write('standard output', error)} The summary is above.")
    finally:
        if written := [str(output.path) for output in outputs if not output.trouble]:
            complain(f"Wrote {' and '.join(written)}.")
        for message in filter(None, [*troubles, advice]):
            complain(message)
    return not troubles


def _report(findings: Findings, page: Output) -> None:
    try:
        from gamenight.lab.report import render

        page.write(render(findings))
    except OSError as error:  # Matplotlib needs a folder for its cache
        page.trouble = cannot_write(page.path, error)
    else:
        page.keep()


def _show(findings: Findings, wishes: Wishes, with_intervals: bool, stderr: bool = False) -> None:
    if wishes.as_json:
        stream = sys.stderr if stderr else sys.stdout
        print(json.dumps(to_json(findings), indent=2), file=stream, flush=True)
    else:
        show_summary(findings, with_intervals, stderr)
