"""Reviews of finished games. Each is worked out once, apart from the bots that are playing."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gamenight.core.jsontypes import Json
from gamenight.core.records.record import Record
from gamenight.core.review import analysis
from gamenight.server import limits
from gamenight.server.bots.workers import BotFailure, Workers
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Store
from gamenight.server.tables.game_cache import read_record
from gamenight.server.tables.table import Table

_log = logging.getLogger("gamenight")
_YIELD_SECONDS = 1.0  # at most, before each part, so that a busy server still finishes its reviews


@dataclass
class _Job:
    table: Table
    made_for: str
    graph: Json | None = None
    progress: float = 0.0
    failed: bool = False


class Reviews:
    """They share one more bot's process, so that no move or hint waits for them."""

    def __init__(self, store: Store, bots_are_busy: Callable[[], bool]) -> None:
        self._store = store
        self._bots_are_busy = bots_are_busy
        self._worker = Workers(1)
        self._thread = ThreadPoolExecutor(1, "reviews")
        self._asking = limits.Throttle(limits.REVIEWS, "reviews")
        self._lock = threading.Lock()
        self._jobs: dict[str, _Job] = {}
        self._closed = False

    def read(self, table: Table, child: bool | None, guest: object) -> Json:
        """The review as far as it has got. The first request begins it. `guest` None is trusted."""
        with table.held() as live:
            match = live.match
            if not match.state.is_terminal():
                raise Refusal(403, "The review is given once the game is over.")
            made_for = json.dumps([analysis.VERSION, match.names()])
            child = analysis.is_for_child(match.history()) if child is None else child
        with self._lock:
            if kept := self._kept(table, made_for):
                is_cut = child and kept["family"]
                return {"progress": 1, "review": analysis.for_child(kept) if is_cut else kept}
            job = self._jobs.get(table.id) or self._begin(table, made_for, guest)
            if job.failed:
                del self._jobs[table.id]
                raise Refusal(503, "The review could not be worked out. Ask again to retry.")
        graph = job.graph and job.graph | {"child": child and job.graph["family"]}
        return {"progress": job.progress, "review": graph}

    def close(self) -> None:
        self._closed = True
        self._worker.close()
        self._thread.shutdown(cancel_futures=True)

    def _kept(self, table: Table, made_for: str) -> Json | None:
        query = "SELECT review FROM reviews WHERE table_id = ? AND made_for = ?"
        with self._store.transaction() as db:
            row = db.execute(query, (table.id, made_for)).fetchone()
        return json.loads(row[0]) if row else None

    def _begin(self, table: Table, made_for: str, guest: object) -> _Job:
        if guest is not None:
            if sum(not it.failed for it in self._jobs.values()) >= limits.REVIEWS_AT_ONCE:
                raise Refusal(429, "Too many reviews at once. Try again in 30 s.", retry_after=30)
            self._asking.spend(guest)
        job = self._jobs[table.id] = _Job(table, made_for)
        self._thread.submit(self._advance, job, self._work(job))
        return job

    def _advance(self, job: _Job, work: Iterator[float]) -> None:
        """One part, and then the back of the queue. So a graph waits for no whole review."""
        until = time.monotonic() + _YIELD_SECONDS
        while self._bots_are_busy() and not self._closed and time.monotonic() < until:
            time.sleep(0.05)
        try:
            job.progress = next(work)
            self._thread.submit(self._advance, job, work)
        except StopIteration:
            with self._lock:
                del self._jobs[job.table.id]
        except Exception as error:
            job.failed = True
            if not (self._closed or isinstance(error, Refusal)):
                fault = error if isinstance(error, BotFailure) else f"failed: {error!r}"
                _log.warning("A part of a review %s", fault)

    def _work(self, job: _Job) -> Iterator[float]:
        """Gives the share that is done, after each part."""
        record, seconds = job.table.record(), limits.REVIEW_SECONDS

        def run(task: Callable[..., Any], *arguments: object) -> Any:
            nonlocal seconds
            began = time.monotonic()
            answer = self._worker.run(_with_record, (task, record, *arguments), max(0, seconds))
            seconds -= time.monotonic() - began
            return answer

        job.graph, count, parts = run(analysis.graph, False), run(analysis.parts), []
        for number in range(count):
            yield number / count
            parts.append(run(analysis.part, number))
        review = run(analysis.whole, parts, False)
        quality = [seat["quality"] for seat in review["seats"]]
        row = job.made_for, json.dumps(quality), json.dumps(review), job.table.id
        with self._store.transaction() as db:
            db.execute("REPLACE INTO reviews SELECT id, ?, ?, ? FROM tables WHERE id = ?", row)


@lru_cache(limits.REVIEWS_AT_ONCE)
def _read(record: str) -> Record:
    return read_record(json.loads(record))


def _with_record(task: Callable[..., Any], record: str, *arguments: object) -> Any:
    return task(_read(record), *arguments)
