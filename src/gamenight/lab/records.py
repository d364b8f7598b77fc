"""What is kept of games that went wrong: a line for each, and the records of the first few."""

import tempfile
from collections import Counter
from pathlib import Path
from typing import Final

from gamenight.core import files
from gamenight.core.errors import GamenightError, without_controls
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output
from gamenight.lab.playing import MOST_RECORDS, Incident, IncidentCounts
from gamenight.lab.rows import as_csv

LIST: Final = "games.csv"
_COLUMNS: Final = ("game", "rules", "seed", "seats", "status", "problem")


def record_name(incident: Incident) -> str:
    which = incident.spec.rule_set
    return f"game-{incident.spec.number}{'-against' * (which > 0)}{f'-{which}' * (which > 1)}.json"


class Records:
    """A new folder, made when first needed: in the current folder, or else a temporary one.

    A failure to write ends no run, since a game's seed plays it again. `failure` reports it.
    """

    def __init__(self, job: Job) -> None:
        self.folder: Path | None = None
        self.firsts: dict[str, Incident] = {}  # by status
        self.saved: Counter[str] = Counter()
        self.failure = ""
        self._job = job
        self._seen: IncidentCounts = Counter()
        self._list: Output | None = None

    def save(self, incident: Incident) -> None:
        self.firsts.setdefault(incident.status, incident)
        self._seen[incident.kind] += 1
        try:
            self.folder = self.folder or self._new_folder()
            self._add_line(self.folder, incident)
            if incident.record and self._seen[incident.kind] <= MOST_RECORDS:
                self._add_record(self.folder, incident)
        except OSError as error:
            self.failure = str(files.cannot_write("the games that went wrong", error))
        except GamenightError as error:
            self.failure = self.failure or str(error)

    def close(self) -> None:
        if self._list:
            with self._list:
                self._list.keep()
            self.failure = self._list.failure or self.failure

    def _add_line(self, folder: Path, incident: Incident) -> None:
        if self._list is None:
            self._list = Output(folder / LIST)
            self._list.write(as_csv([_COLUMNS]))
        job, spec = self._job, incident.spec
        rules, seats = job.rule_sets[spec.rule_set].name, ",".join(job.bots(spec))
        line = [spec.number, rules, spec.seed, seats, incident.status, incident.problem]
        self._list.write(as_csv([line]))

    def _add_record(self, folder: Path, incident: Incident) -> None:
        path = folder / record_name(incident)
        files.write_text(path, incident.record)
        self.saved[incident.status] += 1
        if incident.trace:
            note = f"Seed {incident.spec.seed}: {incident.problem}\n\n{incident.trace}"
            lines = map(without_controls, note.split("\n"))
            files.write_text(path.with_suffix(".txt"), "\n".join(lines))

    def _new_folder(self) -> Path:
        name = f"{self._job.rule_sets[0].game.name}-unfinished"
        try:
            folder = files.unused(Path(name))
            folder.mkdir()
        except OSError:
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-"))
        return folder
