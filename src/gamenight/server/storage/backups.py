"""Copying a data folder's games to one file, and back.

The newest games may be only in SQLite's log, the `-wal` file. So a database is never taken without
its log, nor put beside another's.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gamenight.core.errors import GamenightError
from gamenight.core.files import read_bytes, unused
from gamenight.server.storage.data_folder import sole_use
from gamenight.server.storage.database import FILE_NAME, connect, version_of

_SQLITE = b"SQLite format 3\0"
_USES_A_LOG = b"\2\2"  # bytes 18 and 19 of the header
_ENDINGS = ("-journal", "-shm", "-wal", "")
_CAUSES = {
    sqlite3.SQLITE_BUSY: "the games are locked. Stop the server, and try again",
    sqlite3.SQLITE_CORRUPT: "the database is damaged",
    sqlite3.SQLITE_FULL: "the disk is full",
}


class Backup(NamedTuple):
    file: Path
    games: int


class Restored(NamedTuple):
    games: int
    former: Path | None  # a data folder with what was there before


def back_up(folder: Path, to: Path) -> Backup:
    """Copies the games, even while a server runs. `to` is a new file, or a folder for one."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise GamenightError(f"There are no games in {folder}. Name their folder with --data.")
    file = unused(to / f"gamenight-{_now()}.sqlite3") if to.is_dir() else to
    if file.exists():
        raise GamenightError(f"{file} exists, and a backup replaces nothing. Name a new file.")
    with _draft(file.parent, f"Cannot back up to {file}") as draft:
        with closing(connect(source)) as db, closing(connect(draft)) as copy:
            db.backup(copy)
        games = _finish(draft, source)
        draft.rename(file)
    return Backup(file, games)


def restore(folder: Path, backup: Path) -> Restored:
    """`backup` is a file or a data folder, and is left as it is."""
    source = backup / FILE_NAME if backup.is_dir() else backup
    header = read_bytes(source, 20)
    if not header.startswith(_SQLITE):
        raise _no_backup(source)
    with sole_use(folder), _draft(folder, f"Cannot restore {source}") as draft:
        shutil.copyfile(source, draft)
        log = Path(f"{source}-wal")
        if header.endswith(_USES_A_LOG) and log.exists():
            shutil.copyfile(log, f"{draft}-wal")
        games = _finish(draft, source)
        return Restored(games, _replace_database(folder, draft))


@contextmanager
def _draft(folder: Path, failure: str) -> Iterator[Path]:
    """A private file on that folder's disk, which goes unless it is renamed."""
    try:
        with TemporaryDirectory(prefix=".gamenight-", dir=folder) as scratch:
            draft = Path(scratch, FILE_NAME)
            draft.touch(0o600)
            yield draft
    except (OSError, sqlite3.Error) as error:
        usual = getattr(error, "strerror", None) or error
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0), usual)
        raise GamenightError(f"{failure}: {cause}. Nothing has changed.") from None


def _finish(draft: Path, source: Path) -> int:
    """Checks the copy, makes it one file that is safely on disk, and counts its games."""
    with closing(connect(draft)) as db:
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if not tables >= {"tables", "goes", "marks"} or not version_of(db, source):
            raise _no_backup(source)
        # SQLite reads the rest of a page that was cut short as zeros.
        cut_short = draft.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]
        if cut_short or db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise GamenightError(f"{source} is damaged. Nothing has changed.")
        db.execute("PRAGMA journal_mode=DELETE").fetchone()
        games: int = db.execute("SELECT count(*) FROM tables").fetchone()[0]
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    return games


def _replace_database(folder: Path, draft: Path) -> Path | None:
    """What was there is moved aside unopened, so that even a damaged database loses nothing."""
    present = [it for ending in _ENDINGS if (it := folder / f"{FILE_NAME}{ending}").exists()]
    former = unused(folder / f"before-restore-{_now()}")
    with ExitStack() as on_failure:
        if present:
            former.mkdir()
            on_failure.callback(former.rmdir)
        for file in present:
            on_failure.callback(file.rename(former / file.name).rename, file)
        draft.rename(folder / FILE_NAME)
        on_failure.pop_all()
    return former if present else None


def _no_backup(source: Path) -> GamenightError:
    return GamenightError(
        f"{source} is not a backup of gamenight's games, or is a copy that lacks its -wal file."
        " Nothing has changed."
    )


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"
