"""Reviews of finished games. Each is worked out once, while the bots' workers are idle."""

import json
import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from gamenight.core.jsontypes import Json
from gamenight.core.review import analysis
from gamenight.server import limits
from gamenight.server.bots.workers import BotFailure, Workers, pause
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Store
from gamenight.server.tables.game_cache import read_record
from gamenight.server.tables.table import Table

_log = logging.getLogger("gamenight")


@dataclass
class _Job:
    table: Table
    made_for: str
    graph: Json | None = None
    progress: float = 0.0
    failed: bool = False


class Reviews:
    """One is made at a time, but a new one's graph is drawn between its pieces."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        self._thread = ThreadPoolExecutor(1, "reviews")
        self._undrawn: deque[_Job] = deque()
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
            if (job := self._jobs.get(table.id)) is None:
                self._begin(table, made_for, guest)
                return {"progress": 0, "review": None}
            if job.failed:
                del self._jobs[table.id]
                raise Refusal(503, "The review could not be worked out. Ask again to retry.")
        graph = job.graph and job.graph | {"child": child and job.graph["family"]}
        return {"progress": job.progress, "review": graph}

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(cancel_futures=True)

    def _kept(self, table: Table, made_for: str) -> Json | None:
        query = "SELECT review FROM reviews WHERE table_id = ? AND made_for = ?"
        with self._store.transaction() as db:
            row = db.execute(query, (table.id, made_for)).fetchone()
        return json.loads(row[0]) if row else None

    def _begin(self, table: Table, made_for: str, guest: object) -> None:
        if guest is not None:
            if sum(not it.failed for it in self._jobs.values()) >= limits.REVIEWS_AT_ONCE:
                raise Refusal(429, "Too many reviews at once. Try again in 30 s.", retry_after=30)
            self._asking.spend(guest)
        job = self._jobs[table.id] = _Job(table, made_for)
        self._undrawn.append(job)
        self._thread.submit(self._draw_graphs)

    def _draw_graphs(self) -> None:
        while self._undrawn and not self._closed:
            self._attempt(self._draw_graph, self._undrawn.popleft())

    def _attempt(self, stage: Callable[[_Job], None], job: _Job) -> None:
        try:
            stage(job)
        except Exception as error:
            if not (self._closed or self._workers.closed or isinstance(error, Refusal)):
                fault = error if isinstance(error, BotFailure) else f"failed: {error!r}"
                _log.warning("A review %s", fault)
            job.failed = True

    def _work(self, task: Callable[[str], Json], job: _Job, note: Callable[[float], None]) -> Json:
        def between_pieces(share: float) -> None:
            note(share)
            if self._closed:
                raise BotFailure("was stopped")

        record = job.table.record()
        return self._workers.run_in_pieces(task, (record,), limits.REVIEW_SECONDS, between_pieces)

    def _draw_graph(self, job: _Job) -> None:
        job.graph = self._work(_graph, job, lambda share: None)
        self._thread.submit(self._attempt, self._finish, job)

    def _finish(self, job: _Job) -> None:
        def note(share: float) -> None:
            job.progress = min(max(share, job.progress), 0.99)  # 1 says that it is stored
            self._draw_graphs()

        review = self._work(_whole, job, note)
        quality = [seat["quality"] for seat in review["seats"]]
        row = job.made_for, json.dumps(quality), json.dumps(review), job.table.id
        with self._store.transaction() as db:
            db.execute("REPLACE INTO reviews SELECT id, ?, ?, ? FROM tables WHERE id = ?", row)
        with self._lock:
            del self._jobs[job.table.id]


def _graph(record: str) -> Json:
    return analysis.graph(read_record(json.loads(record)), False, pause)


def _whole(record: str) -> Json:
    return analysis.review(read_record(json.loads(record)), False, progress=pause, pause=pause)
