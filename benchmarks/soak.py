"""Plays Nemesis across all of its options, looking for faults.

python -m benchmarks.soak --minutes 20
python -m benchmarks.soak --seed 1234 --games 1    # the game that a failure names
"""

import argparse
import time
import traceback
from collections.abc import Sequence
from itertools import count, islice
from random import Random
from typing import Final

import gamenight
from benchmarks.soak_checks import check_conserved, check_no_leak, check_worded, require
from benchmarks.soak_tables import PLAYERS, Table, equip
from benchmarks.soak_tally import Tally
from gamenight.core.events import Event
from gamenight.core.outcome import TURN_LIMIT
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.state import NemesisState

MOST_STEPS: Final = 20_000  # far beyond any game that is getting somewhere
SAMPLED: Final = 0.01  # of all steps
SAMPLED_WHEN_NEW: Final = 0.1  # of the first steps of each kind in a game, or rare ones would slip


def play(table: Table, tally: Tally) -> None:
    """One game, which depends on nothing but its table."""
    rng, probe = Random(table.seed), Random(f"probe {table.seed}")
    bots = [PLAYERS[name](rng) for name in table.seats]
    state = gamenight.load("nemesis", table.rules, **table.options).new_initial_state()
    assert isinstance(state, NemesisState)
    to_equip, kinds = table.equipped, set[type]()
    for _ in range(MOST_STEPS):
        if state.is_terminal():
            break
        if to_equip and state.go != NONE:
            state, to_equip = equip(state, rng), False
        kind = type(state.stack[-1])
        if probe.random() < (SAMPLED if kind in kinds else SAMPLED_WHEN_NEW):
            tally.samples += 1
            check_conserved(state)
            check_no_leak(state, probe)
        kinds.add(kind)
        _step(state, bots, rng, tally)
    outcome = state.outcome()
    require(outcome, f"The game is not over after {MOST_STEPS} steps.")
    assert outcome is not None
    require(outcome.reason != TURN_LIMIT, "The game ran into its turn limit.")
    check_conserved(state)
    tally.note_end(state, table.company, outcome.reason)


def _step(state: NemesisState, bots: Sequence[gamenight.Bot], rng: Random, tally: Tally) -> None:
    events: list[Event] = []
    state.events = events
    tile = NONE if state.go == NONE else state.tile(state.crew[state.go].room)
    seat = None if state.is_chance_node() else rng.choice(state.asked_seats())
    require(state.legal_actions(seat), f"A dead end at {type(state.stack[-1]).__name__}.")
    if seat is None:
        state.apply_action(state.sample_chance(rng))
    else:
        state.apply_action(bots[seat].choose(state.perspective(seat)), seat)
    check_worded(state, events)
    tally.note_step(state, events, tile)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Play Nemesis at length, looking for faults.")
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--minutes", type=float, help="start no game after this long")
    length.add_argument("--games", type=int, help="play exactly this many")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the rest count up")
    asked = parser.parse_args(arguments)
    if not (asked.minutes or asked.games or 0) > 0:
        parser.error("--minutes or --games must be above 0")
    tally, started = Tally(), time.monotonic()
    for seed in islice(count(asked.seed), asked.games):
        table = Table.drawn(seed)
        try:
            play(table, tally)
        except Exception:
            traceback.print_exc()
            print(f"FAILED: {table}")
            print(f"To repeat it: python -m benchmarks.soak --seed {seed} --games 1")
            return 1
        if asked.minutes and time.monotonic() - started > 60 * asked.minutes:
            break
    print(f"No fault in seeds {asked.seed} to {seed}.", *tally.lines(), sep="\n")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
