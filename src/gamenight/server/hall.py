"""All of a server's tables: making them, finding them, and letting idle ones leave memory."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.players.seats import HUMAN, check_served_players
from gamenight.core.script import Script
from gamenight.server import keys, limits, stand_ins
from gamenight.server.bots import BotRunner
from gamenight.server.hints import Hints
from gamenight.server.refusals import Refusal
from gamenight.server.seating import Seating
from gamenight.server.store import Store
from gamenight.server.table import Table
from gamenight.server.workers import Workers

KEPT_IN_MEMORY = 400  # besides those with a socket open
IDLE_SECONDS = 600.0
BOT_PAUSE = 0.15  # seconds before a bot answers a private prompt, whatever its options


class Hall:
    def __init__(
        self, folder: Path, bot_pause: float = BOT_PAUSE, workers: Workers | None = None
    ) -> None:
        self.store = Store(folder)
        self.bots = BotRunner(bot_pause, workers)
        self.hints = Hints(self.bots.workers)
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
        invitation = seating.invitation_for(device)
        self._open(table, match, seating)
        return table, invitation

    def rematch(self, table: Table, token: str | None) -> str:
        """The id of the next table for the same people. All who ask get the same one.

        Stand-ins stay, but for those who ask.
        """
        with table.held() as sitting:
            match, seating = sitting.match, sitting.seating
            if not match.state.is_terminal():
                raise Refusal(409, "A rematch can begin once this game is over.")
            if seating.rematch is None or not self.store.has(seating.rematch):
                check_served_players(match.game, match.seats)
                following, sequel = self.table(keys.fresh()), seating.for_rematch()
                if (seat := seating.seat_of(token)) is not None:
                    sequel.recall(seat)
                with table.changing():
                    self._open(following, Match(match.game, match.seats), sequel)
                    seating.rematch = following.id
            following = self.table(seating.rematch)
            with following.held() as joined:
                if token and (seat := joined.seating.find(token)) is not None:
                    stand_ins.take_back(following, seat)
            return seating.rematch

    def table(self, table_id: str) -> Table:
        """Touches no disk. The table loads when it is first used, and its bots resume then."""
        with self._lock:
            table = self._tables.get(table_id)
            if table is None:
                table = self._tables[table_id] = Table(table_id, self.store, self._stirred)
            return table

    def delete(self, table: Table, device: str, token: str | None = None) -> None:
        # Asked of the store first, so that a game that no longer opens can be deleted too.
        if not self.store.is_host(table.id, keys.hashed(device)):
            with table.held() as sitting:
                sitting.seating.require_host(device, sitting.seating.seat_of(token))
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
        self.bots.close()
        self.store.close()

    def _open(self, table: Table, match: Match, seating: Seating) -> None:
        if self.store.count() >= limits.STORED_TABLES:
            most = f"{limits.STORED_TABLES:,}"
            raise Refusal(503, f"This server keeps up to {most} tables. Delete some first.")
        table.open(match, seating)

    def _stirred(self, table: Table) -> None:
        with self._lock:
            self._kept[table.id] = table
            if len(self._kept) > KEPT_IN_MEMORY:
                del self._kept[min(self._kept.values(), key=lambda it: it.used).id]
        self.bots.wake(table)
