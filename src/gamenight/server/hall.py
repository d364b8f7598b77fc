"""All of a server's tables."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.server import keys
from gamenight.server.bots import BotRunner
from gamenight.server.store import Store
from gamenight.server.table import Table

_KEPT_IN_MEMORY = 200  # besides those in use
BOT_PAUSE = 0.15  # seconds before a bot answers a private prompt, whatever its options


class Hall:
    def __init__(self, folder: Path, bot_pause: float = BOT_PAUSE) -> None:
        self.store = Store(folder)
        self.bots = BotRunner(bot_pause)
        self._lock = threading.Lock()
        # Weak, so that a table in use is never loaded a second time, and an idle one can go.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()

    def open(self, match: Match, device: str, unclaimed: Sequence[int] = ()) -> tuple[Table, str]:
        """A new table, and the invitation that claims its open seats."""
        table, invitation = Table(keys.fresh(), self.store), keys.fresh()
        table.open(match, device, unclaimed, invitation)
        with self._lock:
            self._tables[table.id] = table
        return self.table(table.id), invitation

    def table(self, table_id: str) -> Table:
        """A table, loaded if need be. That is also when its bots resume after a restart."""
        with self._lock:
            table = self._tables.setdefault(table_id, Table(table_id, self.store))
        self.bots.wake(table)
        with self._lock:
            self._recent[table_id] = table
            self._recent.move_to_end(table_id)
            if len(self._recent) > _KEPT_IN_MEMORY:
                self._recent.popitem(last=False)
        return table

    def summaries(self, device: str) -> list[Json]:
        return self.store.summaries(keys.hashed(device))

    def close(self) -> None:
        self.bots.close()
        self.store.close()
