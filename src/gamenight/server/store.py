"""Tables on disk, in SQLite. A move rewrites only its own go, so it costs the same at any turn."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.server.refusals import Refusal

# Entry N takes the database from version N to N + 1. Add entries; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        header TEXT NOT NULL,   -- the record, less its goes
        access TEXT NOT NULL,   -- hashes of the invitation and the seats' tokens
        summary TEXT NOT NULL,  -- for the home page
        updated REAL NOT NULL
    );
    CREATE TABLE goes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        go TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE TABLE marks (        -- every viewer's version after each change
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        revision INTEGER NOT NULL,
        mark TEXT NOT NULL,
        PRIMARY KEY (table_id, revision)
    );
    CREATE TABLE devices (      -- whose home page lists a table
        device TEXT NOT NULL,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        PRIMARY KEY (device, table_id)
    );
    CREATE TABLE originals (    -- records as they were before a go had to be restarted
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        record TEXT NOT NULL
    );
    """,
)
_LISTED = 200


@dataclass
class Stored:
    revision: int
    record: Json
    access: Json
    marks: list[Json]


@dataclass
class Change:
    """One transaction. `goes` replaces all the stored goes from `first_go` on."""

    revision: int
    header: Json
    access: Json
    summary: Json
    first_go: int
    goes: list[Json]
    mark: Json
    device: str | None = None
    original: str | None = None


class Store:
    def __init__(self, folder: Path) -> None:
        self._lock = threading.Lock()
        path = folder / "gamenight.sqlite3"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, check_same_thread=False)
            try:
                self._prepare(path)
            except BaseException:
                self._db.close()
                raise
        except (OSError, sqlite3.Error) as error:
            raise GamenightError(
                f"Cannot keep games in {path}: {error}. Name another folder with --data."
            ) from None

    def _prepare(self, path: Path) -> None:
        db = self._db
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise GamenightError(
                f"{path} has format version {version}, and this gamenight reads up to"
                f" {len(MIGRATIONS)}. Update gamenight, or name another folder with --data."
            )
        # FULL, because a move is acknowledged only once a power cut could not lose it.
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise Refusal(
                503, f"The games on disk cannot be reached ({error}), so nothing has changed."
            ) from None

    def write(self, table_id: str, change: Change) -> None:
        row = (
            table_id,
            change.revision,
            json.dumps(change.header),
            json.dumps(change.access),
            json.dumps(change.summary),
            time.time(),
        )
        goes = [(table_id, n, json.dumps(go)) for n, go in enumerate(change.goes, change.first_go)]
        with self._transaction() as db:
            written = db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
                " revision = excluded.revision, header = excluded.header, access = excluded.access,"
                " summary = excluded.summary, updated = excluded.updated"
                " WHERE revision = excluded.revision - 1",
                row,
            )
            if not written.rowcount:
                raise Refusal(409, "This game has moved on in another server that shares its data.")
            db.execute(
                "DELETE FROM goes WHERE table_id = ? AND number >= ?", (table_id, change.first_go)
            )
            db.executemany("INSERT INTO goes VALUES (?, ?, ?)", goes)
            db.execute(
                "INSERT INTO marks VALUES (?, ?, ?)",
                (table_id, change.revision, json.dumps(change.mark)),
            )
            if change.device is not None:
                db.execute("INSERT OR IGNORE INTO devices VALUES (?, ?)", (change.device, table_id))
            if change.original is not None:
                db.execute("INSERT INTO originals VALUES (?, ?)", (table_id, change.original))

    def read(self, table_id: str) -> Stored:
        key = (table_id,)
        with self._transaction() as db:
            row = db.execute(
                "SELECT revision, header, access FROM tables WHERE id = ?", key
            ).fetchone()
            if row is None:
                raise Refusal(404, "There is no such table on this server. Check the link.")
            goes = db.execute("SELECT go FROM goes WHERE table_id = ? ORDER BY number", key)
            marks = db.execute("SELECT mark FROM marks WHERE table_id = ? ORDER BY revision", key)
            record = {**json.loads(row[1]), "goes": [json.loads(go) for (go,) in goes]}
            return Stored(row[0], record, json.loads(row[2]), [json.loads(it) for (it,) in marks])

    def summaries(self, device: str) -> list[Json]:
        """A device's tables, the last played first."""
        with self._transaction() as db:
            rows = db.execute(
                "SELECT id, summary, updated FROM devices JOIN tables ON id = table_id"
                " WHERE device = ? ORDER BY updated DESC LIMIT ?",
                (device, _LISTED),
            )
            return [{"id": row[0], **json.loads(row[1]), "updated": row[2]} for row in rows]
