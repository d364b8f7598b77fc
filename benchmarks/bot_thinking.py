"""Shows how long a person waits for a served bot's go, and for a hint.

python -m benchmarks.bot_thinking [GAMES]

In each game, one person plays by hints against the best bots. Times are by the wall clock, from
sending a question to a worker until its answer. A go counts all of its seat's steps and claims.
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final, TypeVar

import gamenight
from gamenight import Match, Perspective
from gamenight.core import registry
from gamenight.core.players.hint import adviser, hint
from gamenight.server import limits
from gamenight.server.bots.workers import Workers
from gamenight.server.table_registry import TableRegistry

T = TypeVar("T")
DEVICE: Final = "0" * 32
PLAYERS: Final = 3


class Timed(Workers):
    def watch(self, match: Match) -> None:
        self.match = match
        self.goes: Counter[tuple[int, int]] = Counter()  # ms, by go and seat
        self.hints: list[int] = []

    def run(self, task: Callable[..., T], arguments: tuple[object, ...], seconds: float) -> T:
        seat = next(it.seat for it in arguments if isinstance(it, Perspective))
        go, start = len(self.match.goes), time.perf_counter()
        answer = super().run(task, arguments, seconds)
        ms = round(1000 * (time.perf_counter() - start))
        if task is hint:
            self.hints.append(ms)
        else:
            self.goes[go, seat] += ms
        return answer


def play(tables: TableRegistry, match: Match) -> None:
    """Until the person has no more decisions."""
    table, _ = tables.open(match, DEVICE)
    token = table.tokens_of(DEVICE)[0]
    while (shown := table.payload(0, sys.maxsize))["playing"][0]:
        if not shown["actions"]:
            time.sleep(0.005)
        elif len(shown["actions"]) == 1:
            table.act(0, shown["version"], shown["actions"][0]["action"])
        else:
            given = tables.hints.give(table, token)
            version = given["version"]
            for step in given["steps"]:
                version = json.loads(table.act(0, version, step["action"]))["version"]
    tables.delete(table, DEVICE)


def spread(times: list[int]) -> str:
    return f"median {median(times):.0f} ms, longest {max(times)} ms, of {len(times)}"


def main(games: int) -> None:
    limits.HINTS = limits.Rate(10**6, 1)
    workers = Timed(1)
    with (
        TemporaryDirectory() as folder,
        closing(workers),
        closing(TableRegistry(Path(folder), 0, workers)) as tables,
    ):
        for name in registry.game_names():
            game = gamenight.load(name, players=PLAYERS)
            bot, goes, hints = adviser(game), list[int](), list[int]()
            Workers.run(workers, str, (game,), 60)  # so that its start counts against no bot
            for seed in range(games):
                workers.watch(Match(game, ["human", *[bot] * (PLAYERS - 1)], seed=seed))
                play(tables, workers.match)
                goes += workers.goes.values()
                hints += workers.hints
            print(f"{name}, {bot}. A go: {spread(goes)}. A hint: {spread(hints)}.", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
