"""The data folder: where it is, and one server to it."""

import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from gamenight.core.errors import GamenightError
from gamenight.server.storage.database import unusable

_NOTE = "server.txt"


def data_folder(named: Path | None) -> Path:
    """The folder's real path. The Microsoft Store's Python redirects paths in AppData."""
    folder = named or user_data_path("gamenight", appauthor=False)
    if named is None and sys.platform == "win32" and not folder.exists():
        # A folder that the Store's Python makes there is deleted along with that Python.
        with suppress(OSError):
            subprocess.run("mkdir gamenight", shell=True, cwd=folder.parent, capture_output=True)
    with suppress(OSError, RuntimeError):  # using the folder will say what is wrong with it
        return folder.resolve()
    return folder


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with the process however that ends."""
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
                where = f" It is at {(folder / _NOTE).read_text(encoding='utf-8')}"
            raise GamenightError(
                f"Another gamenight is serving the games in {folder}."
                f" Stop it first, or name another folder with --data.{where}"
            ) from None
        yield


def note_address(folder: Path, url: str) -> None:
    """Stores the server's address, for the error that a second server on this folder gives."""
    with suppress(OSError):  # on a full disk, games can still be read
        (folder / _NOTE).write_text(url, encoding="utf-8")
