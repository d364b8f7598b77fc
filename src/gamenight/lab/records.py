"""What is kept of games that went wrong: a line for each, and the records of the first few."""

import tempfile
from collections import Counter
from pathlib import Path
from typing import Final

from gamenight.core import files
from gamenight.core.errors import GamenightError
from gamenight.lab.job import Job
from gamenight.lab.outputs import Output, cannot_write
from gamenight.lab.playing import MOST_RECORDS, Kinds, Mishap
from gamenight.lab.rows import as_csv, plain

LIST: Final = "games.csv"
_COLUMNS: Final = ("game", "rules", "seed", "seats", "status", "problem")


def record_name(mishap: Mishap) -> str:
    return f"game-{mishap.fixture.number}{'-against' if mishap.fixture.rule_set else ''}.json"


class Records:
    """A new folder, made when first needed: in the current folder, or else a temporary one.

    A failure to write ends no run, since a game's seed plays it again. `trouble` tells of it.
    """

    def __init__(self, job: Job) -> None:
        self.folder: Path | None = None
        self.firsts: dict[str, Mishap] = {}  # by status
        self.saved: Counter[str] = Counter()
        self.trouble = ""
        self._job = job
        self._seen: Kinds = Counter()
        self._list: Output | None = None

    def save(self, mishap: Mishap) -> None:
        self.firsts.setdefault(mishap.status, mishap)
        self._seen[mishap.kind] += 1
        try:
            self.folder = self.folder or self._new_folder()
            self._add_line(self.folder, mishap)
            if mishap.record and self._seen[mishap.kind] <= MOST_RECORDS:
                self._add_record(self.folder, mishap)
        except OSError as error:
            self.trouble = cannot_write("the games that went wrong", error)
        except GamenightError as error:
            self.trouble = self.trouble or str(error)

    def close(self) -> None:
        if self._list:
            with self._list:
                self._list.keep()
            self.trouble = self._list.trouble or self.trouble

    def _add_line(self, folder: Path, mishap: Mishap) -> None:
        if self._list is None:
            self._list = Output(folder / LIST)
            self._list.write(as_csv([_COLUMNS]))
        job, fixture = self._job, mishap.fixture
        rules, seats = job.rule_sets[fixture.rule_set].name, ",".join(job.bots(fixture))
        line = [fixture.number, rules, fixture.seed, seats, mishap.status, mishap.problem]
        self._list.write(as_csv([line]))

    def _add_record(self, folder: Path, mishap: Mishap) -> None:
        path = folder / record_name(mishap)
        files.write_text(path, mishap.record)
        self.saved[mishap.status] += 1
        if mishap.trace:
            note = f"Seed {mishap.fixture.seed}: {mishap.problem}\n\n{mishap.trace}"
            files.write_text(path.with_suffix(".txt"), "\n".join(map(plain, note.split("\n"))))

    def _new_folder(self) -> Path:
        name = f"{self._job.rule_sets[0].game.name}-unfinished"
        try:
            folder = files.unused(Path(name))
            folder.mkdir()
        except OSError:
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-"))
        return folder
