"""A simulation's output file, which is saved elsewhere if it cannot go where it was asked."""

import os
import shutil
import tempfile
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path
from typing import Self

from gamenight.core import files


class Output:
    """Opened before any game, so that a bad path costs nothing. An old file stays until `keep`.

    Once it is open, nothing raises: `failure` says what went wrong, and where the text is.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure = ""
        self.is_cut_short = False
        self._size = 0  # of the writes that were completed
        self._has_moved = False
        try:
            # A pipe or a device is written to, never replaced.
            is_special = path.exists() and not path.is_file()
            self._target = path if is_special else path.resolve()
            draft = self._target.parent / f".{self._target.name}.{os.getpid()}.tmp"
            self._draft = None if is_special else draft
            self._file = FileIO(self._draft or path, "w")
        except OSError as error:
            raise files.cannot_write(path, error) from None

    def write(self, text: str) -> None:
        """All of the text or none, so that a file that is cut short ends with a whole row."""
        data = text.encode(errors="replace")
        if self.is_cut_short:
            return
        try:
            _write_all(self._file, data)
        except OSError as error:
            self.fail(error)
            with suppress(OSError):
                self._file.truncate(self._size)
            self.is_cut_short = not self._move(data)
        if not self.is_cut_short:
            self._size += len(data)

    def keep(self) -> None:
        """Give the draft the file's name or, after a failure, a free name."""
        try:
            self._file.close()
            if self._draft and not self.failure:
                self._draft.replace(self._target)
                self._draft = None
        except OSError as error:  # as on Windows, while another program has the old file open
            self.fail(error)
        if self._draft and self._size:
            kept, self._draft = self._draft, None
            name = kept.with_name(self._target.name)
            if self.is_cut_short:
                name = name.with_stem(f"{name.stem}-partial")
            with suppress(OSError):
                kept = kept.rename(files.unused(name))
            what = "As much as there was room for" if self.is_cut_short else "All of it"
            self.failure += f" {what} is in {kept}."

    def fail(self, error: OSError) -> None:
        """Only the first error is reported."""
        self.failure = self.failure or str(files.cannot_write(self.path, error))

    def _move(self, data: bytes) -> bool:
        """Go on in the temporary folder, which may be on another disk. False if that fails."""
        if self._has_moved or (self._size and not self._draft):
            return False
        self._has_moved = True
        try:
            with ExitStack() as undo:
                folder = Path(tempfile.mkdtemp(prefix="gamenight-"))
                undo.callback(shutil.rmtree, folder, ignore_errors=True)
                draft = folder / f".{self._target.name}.tmp"
                if self._draft:
                    shutil.copyfile(self._draft, draft)
                file = undo.enter_context(FileIO(draft, "a"))
                _write_all(file, data)
                undo.pop_all()
        except OSError:
            return False
        self._discard()
        self._file, self._draft = file, draft
        return True

    def _discard(self) -> None:
        with suppress(OSError):
            self._file.close()
        if self._draft:
            with suppress(OSError):
                self._draft.unlink()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._discard()


def _write_all(file: FileIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]
