"""The files that a simulation leaves: CSV, the report, and the records of games gone wrong."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from gamenight.core import files
from gamenight.core.errors import GamenightError
from gamenight.lab.job import Job
from gamenight.lab.playing import Mishap


class Output:
    """Opened before any game, so that a bad path costs nothing. An old file stays until `keep`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with _writing(path):
            # A pipe or a device is written to, never replaced.
            is_special = path.exists() and not path.is_file()
            self._target = path if is_special else path.resolve()
            draft = self._target.parent / f".{self._target.name}.{os.getpid()}.tmp"
            self._draft = None if is_special else draft
            self._file = (self._draft or path).open(
                "w", encoding="utf-8", errors="replace", newline=""
            )

    def write(self, text: str) -> None:
        with _writing(self.path):
            self._file.write(text)

    def keep(self) -> None:
        with _writing(self.path):
            self._file.close()
            if self._draft:
                self._draft.replace(self._target)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._file.close()
        finally:
            if self._draft:
                self._draft.unlink(missing_ok=True)


class Records:
    """A new folder, made when first needed: in the current folder, or else a temporary one."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self.folder: Path | None = None

    def save(self, mishap: Mishap) -> Path:
        self.folder = self.folder or self._new_folder()
        against = "-against" if mishap.fixture.rule_set else ""
        path = self.folder / f"game-{mishap.fixture.number}{against}.json"
        note = f"Seed {mishap.fixture.seed}: {mishap.problem}\n\n{mishap.trace}"
        with _writing(path):
            path.write_text(mishap.record, "utf-8")
            if mishap.trace:
                path.with_suffix(".txt").write_text(note, "utf-8", "replace")
        return path

    def _new_folder(self) -> Path:
        name = f"{self._job.rule_sets[0].game.name}-unfinished"
        try:
            folder = files.unused(Path(name))
            folder.mkdir()
        except OSError:
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-"))
        return folder


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GamenightError(f"Cannot write {path}: {error.strerror or error}.") from None
