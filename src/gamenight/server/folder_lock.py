"""One server to a data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gamenight.core.errors import GamenightError
from gamenight.server.database import unusable


@contextmanager
def sole_use(folder: Path, url: str) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with the process however that ends."""
    note = folder / "server.txt"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "server.lock", timeout=0.2, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise unusable(folder, error) from None
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise unusable(folder, error) from None
            where = ""
            with suppress(OSError, ValueError):
                where = f" It is at {note.read_text(encoding='utf-8')}"
            raise GamenightError(
                f"Another gamenight is serving the games in {folder}."
                f" Use that one, stop it, or name another folder with --data.{where}"
            ) from None
        with suppress(OSError):  # on a full disk, games can still be read
            note.write_text(url, encoding="utf-8")
        yield
