"""Measures the server's CPU time for a Nemesis move with three sockets, beside an older checkout.

python -m benchmarks.server_cpu OLDER_CHECKOUT [--rounds 5]

Both must be compiled, or neither. `pip install --no-deps --target DIR/src CHECKOUT` compiles one.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks.served import Served, cut, served
from benchmarks.server_load import Party
from gamenight.core.jsontypes import Json

TABLES: Final = 10  # in a round
MOVES: Final = 25  # at each
# The older checkout makes the records, since it may not be able to read today's.
_RECORDS: Final = """
import json
from benchmarks.served import played
print(json.dumps([played("nemesis", seed) for seed in range(5)]))
"""


def records_of(checkout: Path) -> list[Json]:
    env = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
    records: list[Json] = json.loads(
        subprocess.check_output([sys.executable, "-c", _RECORDS], env=env)
    )
    return records


async def one_round(servers: list[Served], records: list[Json], rng: Random) -> list[float]:
    """Milliseconds for a move, by server. Each has tables at the same points of the same games."""
    tables: list[list[Party]] = [[] for _ in servers]
    for record in rng.choices(records, k=TABLES):
        start, seed = cut(record, rng.randrange(1, len(record["goes"]) - 1)), rng.random()
        for server, parties in zip(servers, tables, strict=True):
            parties.append(Party(server.port, Random(seed), spectators=0))
            await parties[-1].sit(start)
    before = [server.cpu_seconds() for server in servers]
    everyone = [party for parties in tables for party in parties]
    # One move at a time, and the servers in turns, so that both meet the same machine.
    for party in everyone * MOVES:
        await party.play(time.perf_counter(), period=0, moves=1)
    used = [server.cpu_seconds() - was for server, was in zip(servers, before, strict=True)]
    for party in everyone:
        await party.check()
        await party.leave()
        assert not party.errors, party.errors
    return [1000 * seconds / TABLES / MOVES for seconds in used]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("older", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    wanted = parser.parse_args()
    records, rng = records_of(wanted.older), Random(0)
    with (
        TemporaryDirectory() as folder,
        served(Path(folder, "here")) as here,
        served(Path(folder, "older"), wanted.older) as older,
    ):
        # The first round warms the servers.
        _, *rounds = [
            asyncio.run(one_round([here, older], records, rng)) for _ in range(wanted.rounds + 1)
        ]
    now, was = (sum(side) / len(rounds) for side in zip(*rounds, strict=True))
    print(f"A move takes {now:.2f} ms here and {was:.2f} ms there: {now / was:.2f} times as much.")
    print("By round:", *(f"{mine / theirs:.2f}" for mine, theirs in rounds))


if __name__ == "__main__":
    main()
