"""Opening the database of a data folder, and saying why that failed."""

import shutil
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from gamenight.core.errors import GamenightError
from gamenight.server.storage.sql import MIGRATIONS

FILE_NAME = "gamenight.sqlite3"
_LEAST_ROOM = 256 * 1024  # bytes; a new database and its log take less
# A move is acknowledged only once a power cut could not lose it. On macOS that takes fullfsync.
_DURABLE = "PRAGMA fullfsync=ON; PRAGMA synchronous=FULL"


def connect(path: Path) -> sqlite3.Connection:
    """Opens a database without changing it, even on a full disk."""
    try:
        return _connect(path, "NORMAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_SHMSIZE and not is_full(path.parent):
            raise
    # There is no room for the log's index. Exclusive use keeps that in memory.
    return _connect(path, "EXCLUSIVE")


def _connect(path: Path, locking: str) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        db = sqlite3.connect(path, check_same_thread=False)
        on_failure.callback(db.close)
        db.executescript(f"PRAGMA locking_mode={locking}; {_DURABLE}; PRAGMA schema_version")
        on_failure.pop_all()
    return db


def version_of(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise GamenightError(
            f"{path} has format version {version}, and this gamenight reads up to"
            f" {len(MIGRATIONS)}. Update gamenight."
        )
    return version


def open_games(folder: Path) -> sqlite3.Connection:
    """The folder's database, made or upgraded as needed."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as on_failure:
            db = connect(path)
            on_failure.callback(db.close)
            version = version_of(db, path)
            db.executescript("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                db.executescript(f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT")
            on_failure.pop_all()
    except (OSError, sqlite3.Error) as error:
        raise unusable(path, error) from None
    return db


def unusable(path: Path, error: Exception) -> GamenightError:
    # SQLite mostly calls a full disk an I/O error.
    if is_full(path if path.is_dir() else path.parent):
        cause = "the disk is full. Make room on it, or name"
    else:
        cause = f"{error}. Name"
    return GamenightError(f"Cannot keep games in {path}: {cause} another folder with --data.")


def is_full(folder: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _LEAST_ROOM
    return False
