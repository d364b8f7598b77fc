"""Tables on disk, in SQLite. A move rewrites only its own go, so it costs the same at any turn."""

import json
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic_core import to_json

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
    """
    CREATE TABLE talk (         -- chat, pointing and claims
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        said TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE INDEX devices_by_table ON devices (table_id);
    ALTER TABLE devices ADD COLUMN host INTEGER NOT NULL DEFAULT 0;
    -- A table's first device is the one that made it.
    UPDATE devices SET host = 1 WHERE rowid IN (SELECT min(rowid) FROM devices GROUP BY table_id);
    -- Right to within a minute, which is enough to find a home page's tables among thousands.
    ALTER TABLE devices ADD COLUMN played REAL NOT NULL DEFAULT 0;
    UPDATE devices SET played = (SELECT updated FROM tables WHERE id = table_id);
    CREATE INDEX devices_by_time ON devices (device, played);
    CREATE TRIGGER played AFTER UPDATE ON tables BEGIN
        UPDATE devices SET played = NEW.updated
        WHERE table_id = NEW.id AND played < NEW.updated - 60;
    END
    """,
)
_LISTED = 200
NO_SUCH_TABLE = "There is no such table on this server. Check the link."


@dataclass
class Stored:
    revision: int
    record: Json
    access: Json
    devices: dict[str, bool]
    marks: list[Json]
    talk: list[Json]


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
    devices: dict[str, bool] | None  # if they have changed: whether each is the host
    talk: list[Json]
    original: str | None
    public: bool  # if not, `updated` stays, or a home page would tell of private steps


@dataclass
class _Waiting:
    table_id: str
    change: Change
    tried: bool = False
    stored: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        self._lock = threading.RLock()
        self._waiting: deque[_Waiting] = deque()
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
        """Returns once it is on disk. Changes that are waiting together share one sync."""
        mine = _Waiting(table_id, change)
        self._waiting.append(mine)
        with self._lock:
            if not mine.tried:
                batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
                # If that fails, each goes alone, so that one table's fault refuses no other's move.
                with suppress(Exception):
                    self._write_together(batch)
            if not mine.stored:
                self._write_together([mine])

    def _write_together(self, batch: list[_Waiting]) -> None:
        for it in batch:
            it.tried = True
        with self._transaction() as db:
            for it in batch:
                _apply(db, it.table_id, it.change)
        for it in batch:
            it.stored = True

    def read(self, table_id: str) -> Stored:
        key = (table_id,)
        with self._transaction() as db:
            row = db.execute(
                "SELECT revision, header, access FROM tables WHERE id = ?", key
            ).fetchone()
            if row is None:
                raise Refusal(404, NO_SUCH_TABLE)
            goes = db.execute("SELECT go FROM goes WHERE table_id = ? ORDER BY number", key)
            marks = db.execute("SELECT mark FROM marks WHERE table_id = ? ORDER BY revision", key)
            talk = db.execute("SELECT said FROM talk WHERE table_id = ? ORDER BY number", key)
            devices = db.execute("SELECT device, host FROM devices WHERE table_id = ?", key)
            hosts = {device: bool(host) for device, host in devices}
            texts = [[text for (text,) in rows] for rows in (goes, marks, talk)]
        # Outside the transaction, so that other tables' moves do not wait for it.
        read_goes, read_marks, read_talk = ([json.loads(it) for it in rows] for rows in texts)
        record = {**json.loads(row[1]), "goes": read_goes}
        return Stored(row[0], record, json.loads(row[2]), hosts, read_marks, read_talk)

    def has(self, table_id: str) -> bool:
        with self._transaction() as db:
            return bool(db.execute("SELECT 1 FROM tables WHERE id = ?", (table_id,)).fetchone())

    def is_host(self, table_id: str, device: str) -> bool:
        query = "SELECT 1 FROM devices WHERE device = ? AND table_id = ? AND host"
        with self._transaction() as db:
            return bool(db.execute(query, (device, table_id)).fetchone())

    def count(self) -> int:
        with self._transaction() as db:
            return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def delete(self, table_id: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    def summaries(self, device: str) -> list[Json]:
        """A device's tables, the last played first."""
        with self._transaction() as db:
            rows = db.execute(
                "SELECT id, summary, updated, host FROM"
                " (SELECT * FROM devices WHERE device = ? ORDER BY played DESC LIMIT ?)"
                " JOIN tables ON id = table_id ORDER BY updated DESC",
                (device, _LISTED),
            )
            return [
                {"id": key, "started": True, **json.loads(summary), "updated": at, "host": host > 0}
                for key, summary, at, host in rows
            ]


def _apply(db: sqlite3.Connection, table_id: str, change: Change) -> None:
    now = time.time()
    row = (
        table_id,
        change.revision,
        _text(change.header),
        _text(change.access),
        _text(change.summary),
        now,
        change.public,
    )
    goes = [(table_id, n, _text(go)) for n, go in enumerate(change.goes, change.first_go)]
    written = db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " revision = excluded.revision, header = excluded.header, access = excluded.access,"
        " summary = excluded.summary, updated ="
        " CASE WHEN ? THEN excluded.updated ELSE updated END"
        " WHERE revision = excluded.revision - 1",
        row,
    )
    if not written.rowcount:
        raise Refusal(409, "This game has moved on in another server that shares its data.")
    db.execute("DELETE FROM goes WHERE table_id = ? AND number >= ?", (table_id, change.first_go))
    db.executemany("INSERT INTO goes VALUES (?, ?, ?)", goes)
    db.execute(
        "INSERT INTO marks VALUES (?, ?, ?)",
        (table_id, change.revision, _text(change.mark)),
    )
    if change.devices is not None:
        db.execute("DELETE FROM devices WHERE table_id = ?", (table_id,))
        devices = [(it, table_id, host, now) for it, host in change.devices.items()]
        db.executemany("INSERT INTO devices VALUES (?, ?, ?, ?)", devices)
    for said in change.talk:
        db.execute("INSERT INTO talk VALUES (?, ?, ?)", (table_id, said["n"], _text(said)))
    if change.original is not None:
        db.execute("INSERT INTO originals VALUES (?, ?)", (table_id, change.original))


def _text(value: Json) -> str:
    return to_json(value).decode()
