"""Reviews of finished games. Each is worked out once, apart from the bots that are playing."""

import json
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from gamenight.core.jsontypes import Json
from gamenight.core.review import analysis
from gamenight.server import limits
from gamenight.server.bots.workers import BotFailure, Workers, report
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Store
from gamenight.server.tables.game_cache import read_record
from gamenight.server.tables.table import Table

_log = logging.getLogger("gamenight")
_YIELD_SECONDS = 1.0  # at a time, so that a busy server still finishes its reviews


@dataclass
class _Job:
    table: Table
    made_for: str
    graph: Json | None = None
    progress: float = 0.0
    failed: bool = False


class Reviews:
    """They have their own workers, so that no move or hint waits for one.

    Graphs have their own queue, so that none waits behind another game's whole review.
    """

    def __init__(self, store: Store, bots_are_busy: Callable[[], bool]) -> None:
        self._store = store
        self._bots_are_busy = bots_are_busy
        self._workers = Workers(2)
        self._graphs = ThreadPoolExecutor(1, "graphs")
        self._wholes = ThreadPoolExecutor(1, "reviews")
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
        self._workers.close()
        for queue in (self._graphs, self._wholes):
            queue.shutdown(cancel_futures=True)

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
        self._graphs.submit(self._attempt, self._draw_graph, job)
        return job

    def _attempt(self, stage: Callable[[_Job], None], job: _Job) -> None:
        try:
            self._let_bots_go_first()
            stage(job)
        except Exception as error:
            if not (self._closed or isinstance(error, Refusal)):
                fault = error if isinstance(error, BotFailure) else f"failed: {error!r}"
                _log.warning("A review %s", fault)
            job.failed = True

    def _draw_graph(self, job: _Job) -> None:
        job.graph = self._workers.run(_graph, (job.table.record(),), limits.REVIEW_SECONDS)
        self._wholes.submit(self._attempt, self._finish, job)

    def _finish(self, job: _Job) -> None:
        def note(share: float) -> None:
            job.progress = min(share, 0.99)  # 1 says that it is stored
            self._let_bots_go_first()

        review = self._workers.run(_whole, (job.table.record(),), limits.REVIEW_SECONDS, note)
        quality = [seat["quality"] for seat in review["seats"]]
        row = job.made_for, json.dumps(quality), json.dumps(review), job.table.id
        with self._store.transaction() as db:
            db.execute("REPLACE INTO reviews SELECT id, ?, ?, ? FROM tables WHERE id = ?", row)
        with self._lock:
            del self._jobs[job.table.id]

    def _let_bots_go_first(self) -> None:
        until = time.monotonic() + _YIELD_SECONDS
        while self._bots_are_busy() and not self._closed and time.monotonic() < until:
            time.sleep(0.05)


def _graph(record: str) -> Json:
    return analysis.graph(read_record(json.loads(record)), False)


def _whole(record: str) -> Json:
    return analysis.review(read_record(json.loads(record)), False, report)
