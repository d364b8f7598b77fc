"""All of a server's tables: making them, finding them, and letting idle ones leave memory."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN
from gamenight.core.script import Script
from gamenight.server import keys, limits
from gamenight.server.bots.hints import Hints
from gamenight.server.bots.reviews import Reviews
from gamenight.server.bots.runner import BotRunner
from gamenight.server.bots.workers import Workers
from gamenight.server.refusals import Refusal
from gamenight.server.storage.saved_rules import SavedRules
from gamenight.server.storage.store import Store
from gamenight.server.tables.seating import Seating
from gamenight.server.tables.table import Table

KEPT_IN_MEMORY = 400  # besides those with a socket open
IDLE_SECONDS = 600.0
BOT_PAUSE = 0.15  # seconds before a bot answers a private prompt, whatever its options


class TableRegistry:
    def __init__(
        self, folder: Path, bot_pause: float = BOT_PAUSE, workers: Workers | None = None
    ) -> None:
        self.store = Store(folder)
        self.saved_rules = SavedRules(self.store)
        self.bots = BotRunner(bot_pause, workers)
        self.hints = Hints(self.bots.workers)
        self.reviews = Reviews(self.store, self.bots.workers)
        self._lock = threading.Lock()
        # Weak, so that a table in use is never loaded a second time, and an idle one can go.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._kept: dict[str, Table] = {}

    def open(
        self,
        match: Match,
        device: str,
        unclaimed: Sequence[int] = (),
        started: bool = True,
        hints: bool = True,
        key: str | None = None,
        temperaments: Sequence[str | None] = (),
    ) -> tuple[Table, str | None]:
        """A new table and its invitation. The device gets the human seats, but the unclaimed.

        The same `key` from the same device gives the same table again.
        """
        humans = [number for number, seat in enumerate(match.seats) if seat.player == HUMAN]
        taken = [seat for seat in humans if seat not in unclaimed]
        table = self.table(keys.token(device, key, "table") if key else keys.fresh())
        seating = Seating.new(table.id, device, match.game.players, taken)
        seating.started, seating.lesson = started, isinstance(match.chance, Script)
        seating.hints = hints
        seating.temperaments = {str(seat): it for seat, it in enumerate(temperaments) if it}
        invitation = seating.invitation_for(device)
        self.add(table, match, seating)
        return table, invitation

    def table(self, table_id: str) -> Table:
        """Touches no disk. The table loads when it is first used, and its bots resume then."""
        with self._lock:
            table = self._tables.get(table_id)
            if table is None:
                table = self._tables[table_id] = Table(table_id, self.store, self._note_use)
            return table

    def delete(self, table: Table, device: str, token: str | None = None) -> None:
        # Asked of the store first, so that a game that no longer opens can be deleted too.
        if not self.store.is_host(table.id, keys.hashed(device)):
            with table.held() as live:
                live.seating.require_host(device, live.seating.seat_of(token))
        table.delete()

    def summaries(self, device: str) -> list[Json]:
        return self.store.summaries(keys.hashed(device))

    def other_summaries(self, device: str) -> list[Json]:
        """For the server's owner: the tables that this device has no place at."""
        with self._lock:
            asked = {key for key, table in self._tables.items() if table.requests.pending()}
        others = self.store.other_summaries(keys.hashed(device))
        return [it | {"asked": it["id"] in asked} for it in others]

    def sweep(self) -> None:
        """Let idle tables leave memory, even those that a forgotten tab is watching."""
        limit = time.monotonic() - IDLE_SECONDS
        with self._lock:
            idle = [table for table in self._tables.values() if table.used <= limit]
            for table in idle:
                self._kept.pop(table.id, None)
        for table in idle:
            table.unload()

    def in_memory(self) -> int:
        with self._lock:
            return sum(table.is_loaded() for table in self._tables.values())

    def close(self) -> None:
        self.bots.close()  # first, since a review may be waiting for them
        self.reviews.close()
        self.store.close()

    def add(self, table: Table, match: Match, seating: Seating) -> None:
        if self.store.count() >= limits.STORED_TABLES:
            most = f"{limits.STORED_TABLES:,}"
            raise Refusal(503, f"This server keeps up to {most} tables. Delete some first.")
        table.open(match, seating)

    def _note_use(self, table: Table) -> None:
        with self._lock:
            self._kept[table.id] = table
            if len(self._kept) > KEPT_IN_MEMORY:
                del self._kept[min(self._kept.values(), key=lambda it: it.used).id]
        self.bots.wake(table)
