"""Times a move's way to every screen, at a lone table and among 300.

python -m benchmarks.server_load [--seconds 60]

Exits with 1 if there is an error, or the 99th percentile under load is 250 ms or more.
"""

import asyncio
import gc
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Final

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.served import GAMES, PLAYERS, Served, cut, played, served
from gamenight.core.jsontypes import Json

PERIOD: Final = 2.0  # seconds between a table's moves
TARGET: Final = 0.250
LONE_MOVES: Final = 100  # for each game
LONE_PERIOD: Final = 0.1
_KEEP_ALIVE: Final = 4.0  # the server closes a connection that is idle for 5 s


class Line:
    """A kept HTTP connection. A library's client would take much of the CPU under test."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used = 0.0

    async def send(self, path: str, token: str | None = None, body: object = None) -> Any:
        if self._streams is None or time.monotonic() - self._used > _KEEP_ALIVE:
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        content = b"" if body is None else to_json(body)
        head = [
            f"{'GET' if body is None else 'POST'} /api/{path} HTTP/1.1",
            f"Host: 127.0.0.1:{self._port}",
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
            *([f"Authorization: Bearer {token}"] if token else []),
        ]
        writer.write("\r\n".join([*head, "", ""]).encode() + content)
        reply = await reader.readuntil(b"\r\n\r\n")
        data = await reader.readexactly(int(reply.split(b"content-length:")[1].split()[0]))
        self._used = time.monotonic()
        if reply.split()[1] != b"200":
            raise ConnectionError(data.decode())
        return from_json(data)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class Screen:
    def __init__(self, socket: ClientConnection, token: str | None, payload: Json) -> None:
        self.socket, self.token, self.payload = socket, token, payload
        self.arrived = 0.0
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.socket:
            self.arrived = time.perf_counter()
            self.payload = from_json(message)


class Party:
    """The people at one table, who choose at random. When a game ends, they have a rematch."""

    def __init__(self, port: int, rng: Random, spectators: int) -> None:
        self.times: list[float] = []
        self.errors: Counter[str] = Counter()
        self.screens: list[Screen] = []
        self._port, self._rng, self._spectators = port, rng, spectators
        self._line = Line(port)
        self._id = ""

    async def sit(self, record: Json) -> None:
        table = await self._line.send("records", body=record)
        tokens = [seat["token"] for seat in table["seats"]]
        await self._watch(table["id"], tokens + [None] * self._spectators)

    async def play(self, first: float, period: float, moves: int) -> None:
        await asyncio.sleep(first - time.perf_counter())
        for number in range(moves):
            try:
                await self._move(first + number * period, period)
            except (OSError, EOFError, LookupError) as error:
                self.errors[repr(error)[:100]] += 1

    async def check(self) -> None:
        """No screen may have missed anything."""
        for screen in self.screens:
            version = screen.payload["version"]
            now = await self._line.send(f"tables/{self._id}?since={version}", screen.token)
            if now["version"] != version or screen.reading.done():
                self.errors["a screen fell behind"] += 1

    async def leave(self) -> None:
        self._line.close()
        for screen in self.screens:
            await screen.socket.close()

    async def _watch(self, table: str, tokens: list[str | None]) -> None:
        await self.leave()
        self._id, self._line, self.screens = table, Line(self._port), []
        for token in tokens:
            url = f"ws://127.0.0.1:{self._port}/api/tables/{table}/socket"
            socket = await connect(url, proxy=None, ping_interval=None, max_size=None)
            await socket.send(to_json({"token": token}), text=True)
            self.screens.append(Screen(socket, token, from_json(await socket.recv())))

    async def _move(self, due: float, period: float) -> None:
        """Timed from when it was due, so that a backlog counts too."""
        if self.screens[0].payload["outcome"]:
            table = await self._line.send(f"tables/{self._id}/rematch", self.screens[0].token, {})
            await self._watch(table["id"], [screen.token for screen in self.screens])
        mover = self._rng.choice([it for it in self.screens if it.payload["actions"]])
        before = [screen.payload["version"] for screen in self.screens]
        action = self._rng.choice(mover.payload["actions"])["action"]
        move = {"version": mover.payload["version"], "action": action}
        await self._line.send(f"tables/{self._id}/actions", mover.token, move)
        answered = time.perf_counter()
        await asyncio.sleep(due + period - answered)
        while mover.payload["version"] == move["version"] and not mover.reading.done():
            await asyncio.sleep(0.01)
        self.times.append(max(answered, *(screen.arrived for screen in self.screens)) - due)
        if any(
            it.payload["version"] > was + 1 for it, was in zip(self.screens, before, strict=True)
        ):
            self.errors["an update came after the next move"] += 1


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[ceil(share * len(times)) - 1]


def report(title: str, parties: list[Party], cpu: float) -> tuple[float, int]:
    times = [it for party in parties for it in party.times]
    errors = sum((party.errors for party in parties), Counter[str]())
    spread = [1000 * percentile(times, share) for share in (0.5, 0.99, 1)]
    print(
        f"{title}: {len(times)} moves, {errors.total()} errors;"
        " to all screens: median {:.1f} ms, p99 {:.1f} ms, most {:.1f} ms;".format(*spread),
        f"server CPU {1000 * cpu / len(times):.2f} ms a move",
    )
    for error, count in errors.most_common():
        print(f"  {count} × {error}")
    return percentile(times, 0.99), errors.total()


async def measure(server: Served, tables: int, seconds: float) -> bool:
    rng = Random(0)
    records = {game: [played(game, seed) for seed in range(5)] for game in GAMES}

    async def seated(number: int) -> Party:
        # Each starts somewhere in a game. One table in three has a spectator.
        record = rng.choice(records[GAMES[number % len(GAMES)]])
        party = Party(server.port, Random(number), spectators=number // len(GAMES) % 3 == 0)
        await party.sit(cut(record, rng.randrange(1, len(record["goes"]) - 1)))
        return party

    lone, cpu = [], 0.0
    for number in range(len(GAMES)):
        lone.append(await seated(number))
        cpu -= server.cpu_seconds()
        await lone[-1].play(time.perf_counter(), LONE_PERIOD, LONE_MOVES)
        cpu += server.cpu_seconds()
        await lone[-1].check()
        await lone[-1].leave()
    alone, errors = report("A lone table", lone, cpu)

    parties = [await seated(number) for number in range(tables)]
    gc.freeze()  # or this client's own collections would be timed
    cpu, start = server.cpu_seconds(), time.perf_counter() + 0.1
    moves = int(seconds / PERIOD)
    await asyncio.gather(*(it.play(start + rng.random() * PERIOD, PERIOD, moves) for it in parties))
    cpu = server.cpu_seconds() - cpu
    megabytes = server.process.memory_info().rss / 1e6
    for party in parties:
        await party.check()
    sockets = sum(len(party.screens) for party in parties)
    crowded, more = report(f"{tables} tables of {PLAYERS}, {sockets} sockets", parties, cpu)
    print(
        f"p99 is {crowded / alone:.1f} times a lone table's. The server holds {megabytes:.0f} MB."
    )
    await asyncio.gather(*(party.leave() for party in parties))
    return crowded < TARGET and not errors + more


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    wanted = parser.parse_args()
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
            )
    with TemporaryDirectory() as folder, served(Path(folder)) as server:
        met = asyncio.run(measure(server, wanted.tables, wanted.seconds))
    print("The target is met." if met else "The target is MISSED.")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
