"""Tables on disk, in SQLite. A move rewrites only its own go, so it costs the same at any turn."""

import json
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from gamenight.core.jsontypes import Json
from gamenight.core.players.names import visible
from gamenight.core.players.seats import default_name
from gamenight.server.refusals import Refusal
from gamenight.server.storage.database import open_games
from gamenight.server.storage.sql import CHANGES, MOVED_ON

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
    """A row of the view `changes`. `goes` replaces all the stored goes from `first_go` on."""

    revision: int
    header: Json | None  # if it has changed
    access: Json
    summary: Json
    first_go: int
    last_go: int
    goes: list[Json]
    mark: Json
    devices: dict[str, bool] | None  # if they have changed: whether each is the host
    talk: list[Json]
    original: str | None
    public: bool  # if not, `updated` stays, or a home page would tell of private steps


@dataclass
class _Waiting:
    row: tuple[object, ...]  # of the view `changes`
    tried: bool = False
    stored: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        self._lock = threading.RLock()
        self._waiting: deque[_Waiting] = deque()
        self._db = open_games(folder)
        self._db.executescript(f"PRAGMA temp_store=MEMORY; {CHANGES}")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            if str(error) == MOVED_ON:
                raise Refusal(409, MOVED_ON) from None
            raise Refusal(
                503, f"The games on disk cannot be reached ({error}), so nothing has changed."
            ) from None

    def write(self, table_id: str, change: Change) -> None:
        """Returns once it is on disk. Changes that are waiting together share one sync."""
        mine = _Waiting((table_id, time.time(), *map(_column, vars(change).values())))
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
        blanks = ", ".join(f"({', '.join('?' * len(it.row))})" for it in batch)
        self._run(f"INSERT INTO changes VALUES {blanks}", *chain(*(it.row for it in batch)))
        for it in batch:
            it.stored = True

    def read(self, table_id: str) -> Stored:
        key = (table_id,)
        with self.transaction() as db:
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
        return bool(self._run("SELECT 1 FROM tables WHERE id = ?", table_id))

    def is_host(self, table_id: str, device: str) -> bool:
        query = "SELECT 1 FROM devices WHERE device = ? AND table_id = ? AND host"
        return bool(self._run(query, device, table_id))

    def count(self) -> int:
        return int(self._run("SELECT count(*) FROM tables")[0][0])

    def delete(self, table_id: str) -> None:
        self._run("DELETE FROM tables WHERE id = ?", table_id)

    def summaries(self, device: str) -> list[Json]:
        """A device's tables, the last played first."""
        query = (
            "SELECT id, summary, updated, host FROM"
            " (SELECT * FROM devices WHERE device = ? ORDER BY played DESC LIMIT ?)"
            " JOIN tables ON id = table_id ORDER BY updated DESC"
        )
        return [_summary(*row) for row in self._run(query, device, _LISTED)]

    def other_summaries(self, device: str) -> list[Json]:
        """The tables that are not a device's, the last played first."""
        query = (
            "SELECT id, summary, updated, 0 FROM tables WHERE NOT EXISTS"
            " (SELECT 1 FROM devices WHERE device = ? AND table_id = id)"
            " ORDER BY updated DESC LIMIT ?"
        )
        return [_summary(*row) for row in self._run(query, device, _LISTED)]

    def _run(self, statement: str, *values: object) -> list[Any]:
        with self.transaction() as db:
            return db.execute(statement, values).fetchall()


def _summary(table_id: str, text: str, updated: float, host: int) -> Json:
    summary = {"started": True, **json.loads(text)}
    # Older names may hold direction controls.
    for number, seat in enumerate(summary["seats"]):
        seat["name"] = visible(seat["name"]) or default_name(seat["player"], number)
    summary["result"] = summary["result"] and visible(summary["result"])
    return {"id": table_id, **summary, "updated": updated, "host": host > 0}


def _column(value: object) -> object:
    return to_json(value).decode() if isinstance(value, dict | list) else value
