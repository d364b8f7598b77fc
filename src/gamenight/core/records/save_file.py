"""A record in a file: reading it, and keeping it current at the cost of its last go.

The end of the file is overwritten in place. The old end is first put in a journal beside it, so
that a power cut in the middle loses nothing.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from gamenight.core import files
from gamenight.core.errors import GamenightError
from gamenight.core.records.record import Go, Record


def read_json(path: Path) -> object:
    try:
        return json.loads(files.read_bytes(path))
    except (json.JSONDecodeError, UnicodeDecodeError, GamenightError) as error:
        with suppress(OSError, RecursionError, ValueError):
            start, _, old_end = _journal(path).read_bytes().partition(b"\n")
            return json.loads(path.read_bytes()[: int(start)] + old_end)
        if isinstance(error, GamenightError):
            raise
        if isinstance(error, UnicodeDecodeError):
            raise GamenightError(f"{path} is not a text file in UTF-8 or UTF-16.") from None
        raise GamenightError(
            f"Cannot open {path}. It is damaged, or not a gamenight save: a save is JSON,"
            f" and this stops being JSON at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise GamenightError(
            f"Cannot open {path}. It is not a gamenight save: its JSON is too deep or too large."
        ) from None


class SaveFile:
    """A file to which `record` has just been saved."""

    def __init__(self, path: Path, record: Record) -> None:
        self.path = path
        self._seats = list(record.seats)
        self._contents = bytearray(files.encode(record.head()))
        end, self._goes = _end(record, 0, len(self._contents))
        self._contents += end
        self._stamp = self._stat()

    def is_intact(self) -> bool:
        """Whether it still holds what was written. It is read only if it has been touched."""
        with suppress(OSError):
            return self._stat() == self._stamp or self.path.read_bytes() == self._contents
        return False

    def update(self, record: Record) -> None:
        """Bring it up to date with the same match, or leave it as it was."""
        first = min(len(self._goes), len(record.goes)) - 1
        while first and self._goes[first][0] is not record.goes[first]:  # after an undo
            first -= 1
        if record.seats == self._seats:
            start = self._goes[first][1]
            end, goes = _end(record, first, start)
        else:  # a bot has taken its character's name
            first, start, head = 0, 0, files.encode(record.head())
            end, goes = _end(record, 0, len(head))
            end = head + end
        if end != (old_end := self._contents[start:]):
            try:
                self._replace_end(start, bytes(old_end), end)
            except OSError as error:
                raise files.cannot_write(self.path, error) from None
        self._goes[first:] = goes
        self._seats = list(record.seats)

    def _replace_end(self, start: int, old: bytes, new: bytes) -> None:
        journal = _journal(self.path)
        try:
            journal.touch()
            _write_at(journal, 0, b"%d\n%b" % (start, old))
            _write_at(self.path, start, new)
            self._contents[start:] = new  # at once, since Ctrl-C may come at any line
        except BaseException:
            if not self.is_intact():
                _write_at(self.path, start, old)
            journal.unlink(missing_ok=True)
            raise
        journal.unlink()
        self._stamp = self._stat()

    def _stat(self) -> tuple[int, int, int]:
        found = self.path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns


def _end(record: Record, first: int, start: int) -> tuple[bytes, list[tuple[Go, int]]]:
    """The file from go `first` on, which begins at `start`; and where each of those goes begins."""
    end, goes = bytearray(), []
    for number in range(first, len(record.goes)):
        goes.append((record.goes[number], start + len(end)))
        end += files.encode(record.line(number))
    return bytes(end) + files.encode(record.foot()), goes


def _write_at(path: Path, start: int, data: bytes) -> None:
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())


def _journal(path: Path) -> Path:
    return path.with_name(f".{path.name}.journal")
