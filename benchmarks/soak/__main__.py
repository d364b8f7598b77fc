"""Runs the soak.

python -m benchmarks.soak --minutes 20
python -m benchmarks.soak --minutes 2 --with turrets carnomorphs
python -m benchmarks.soak --seed 1234 --games 1    # the game that a failure names
"""

import argparse
import time
import traceback
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice

from benchmarks.soak.playing import play
from benchmarks.soak.tables import PLAYERS, Setup
from benchmarks.soak.tally import Tally
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES, USUAL_SPECIES


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Play Nemesis at length, looking for faults.")
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--minutes", type=float, help="start no game after this long")
    length.add_argument("--games", type=int, help="play exactly this many")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the rest count up")
    parser.add_argument("--bot", choices=PLAYERS, help="in every seat, in place of a mixture")
    parser.add_argument(
        "--with", dest="packs", nargs="+", default=[], choices=[USUAL_SPECIES, *SPECIES, *MODULES],
        help="a species or modules that every game has",
    )  # fmt: skip
    asked = parser.parse_args(arguments)
    if not (asked.minutes or asked.games or 0) > 0:
        parser.error("--minutes or --games must be above 0")
    tally, started = Tally(), time.monotonic()
    for seed in islice(count(asked.seed), asked.games):
        table = Setup.drawn(seed, asked.packs)
        if asked.bot:
            table = replace(table, seats=[asked.bot] * len(table.seats))
        try:
            play(table, tally)
        except Exception:
            traceback.print_exc()
            print(f"FAILED: {table}")
            bot = f" --bot {asked.bot}" if asked.bot else ""
            packs = f" --with {' '.join(asked.packs)}" if asked.packs else ""
            print(f"To repeat it: python -m benchmarks.soak --seed {seed} --games 1{bot}{packs}")
            return 1
        if asked.minutes and time.monotonic() - started > 60 * asked.minutes:
            break
    print(f"No fault in seeds {asked.seed} to {seed}.", *tally.lines(), sep="\n")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
