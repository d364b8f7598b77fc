"""Shows that neither a long game nor many stored games slow the server, and idle ones leave it.

python -m benchmarks.server_storage

Each figure is a ratio within the run.
"""

import sqlite3
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Final
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.served import GAMES, PLAYERS, cut, played, served
from gamenight import Match
from gamenight.server import keys
from gamenight.server import table_registry as halls
from gamenight.server.http.auth import DEVICE_COOKIE
from gamenight.server.table_registry import TableRegistry

DEVICE: Final = "0" * 32
STORED: Final = 10_000
LISTED: Final = 200  # all that a home page shows
_opener = build_opener(ProxyHandler({}))


def early_and_late(tables: TableRegistry, game: str) -> None:
    """The same moves from the same position, with the game's history behind them and without.

    So only the length of the history differs, and not how crowded the board is.
    """
    record = max(
        (played(game, seed, "random") for seed in range(3)), key=lambda it: len(it["goes"])
    )
    goes = max(len(record["goes"]) - 30, 2 * len(record["goes"]) // 3)
    late = cut(record, goes)
    early = late | {"goes": late["goes"][-1:]}
    costs: list[list[float]] = [[], []]
    for seed in range(10):
        pair = [tables.open(Match.from_record(it, seed=seed), DEVICE)[0] for it in (early, late)]
        for _ in range(30):
            for table, spent in zip(pair, costs, strict=True):
                for seat in table.payload(None, STORED)["view"]["asked"][:1]:
                    now = table.payload(seat, STORED)
                    before = time.process_time()
                    table.act(seat, now["version"], now["actions"][-1]["action"])
                    spent.append(time.process_time() - before)
    first, last = (1000 * mean(it) for it in costs)
    print(
        f"{game}: a move takes {first:.2f} ms of CPU with no history and {last:.2f} ms"
        f" after {goes} goes: {last / first:.2f} times"
    )


def idle_memory(tables: TableRegistry) -> None:
    records = [cut(it, len(it["goes"]) // 2) for it in (played(game, 0) for game in GAMES)]
    ids = [tables.open(Match.from_record(it), DEVICE)[0].id for it in records * 30]
    halls.IDLE_SECONDS = 0
    tables.sweep()
    tracemalloc.start()
    for table in ids:
        tables.table(table).payload(None, STORED)
    busy = tracemalloc.get_traced_memory()[0]
    tables.sweep()
    idle = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    print(f"{len(ids)} tables take {busy / 1e6:.1f} MB, and {idle / busy:.1%} of that once idle")


def fill(folder: Path, count: int) -> None:
    """Copies of a few goes of each game, all on one device's home page."""
    with closing(TableRegistry(folder)) as tables:
        ids = [tables.open(Match.from_record(cut(played(it, 0), 8)), DEVICE)[0].id for it in GAMES]
    with closing(sqlite3.connect(folder / "gamenight.sqlite3")) as db, db:
        for number in range(len(ids), count):
            copy = (keys.fresh(), ids[number % len(ids)])
            for query in (
                "tables SELECT ?, revision, header, access, summary, 0 FROM tables WHERE id = ?",
                "goes SELECT ?, number, go FROM goes WHERE table_id = ?",
                "marks SELECT ?, revision, mark FROM marks WHERE table_id = ?",
                "devices SELECT device, ?, host, random() FROM devices WHERE table_id = ?",
            ):
                db.execute(f"INSERT INTO {query}", copy)


def timed(work: Callable[[], object]) -> float:
    before = time.perf_counter()
    work()
    return time.perf_counter() - before


def start_and_home(folder: Path) -> tuple[float, float]:
    before = time.perf_counter()
    with served(folder) as server:
        url = f"http://127.0.0.1:{server.port}/api/_page/tables"
        request = Request(url, headers={"Cookie": f"{DEVICE_COOKIE}={DEVICE}"})
        assert _opener.open(request).read().count(b'"updated"') == LISTED
        start = time.perf_counter() - before
        return start, median(timed(lambda: _opener.open(request).read()) for _ in range(20))


def many_stored(folder: Path) -> None:
    folders = [folder / "few", folder / "many"]
    for it, count in zip(folders, (LISTED, STORED), strict=True):
        fill(it, count)
    runs = [[start_and_home(it) for it in folders] for _ in range(5)]
    for number, what in enumerate(("From the command to the first home page", "A home page")):
        few, many = (1000 * median(run[side][number] for run in runs) for side in (0, 1))
        print(
            f"{what}: {few:.1f} ms with {LISTED} games,"
            f" {many:.1f} ms with {STORED}: {many / few:.2f} times"
        )


def main() -> None:
    print(f"Tables of {PLAYERS}.")
    with TemporaryDirectory() as folder:
        with closing(TableRegistry(Path(folder))) as tables:
            for game in GAMES:
                early_and_late(tables, game)
            idle_memory(tables)
        many_stored(Path(folder))


if __name__ == "__main__":
    main()
