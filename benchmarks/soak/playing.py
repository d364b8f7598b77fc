"""One game of the soak, with its checks."""

from collections.abc import Sequence
from random import Random
from typing import Final

import gamenight
from benchmarks.soak.checks import (
    check_advice,
    check_conserved,
    check_no_leak,
    check_story,
    check_worded,
    require,
)
from benchmarks.soak.tables import PLAYERS, Setup, equip, hasten
from benchmarks.soak.tally import Tally
from gamenight.core.engine.events import Event
from gamenight.core.engine.outcome import TURN_LIMIT
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.state import NemesisState

MOST_STEPS: Final = 20_000  # far beyond any game that is getting somewhere
SAMPLED: Final = 0.01  # of all steps
SAMPLED_WHEN_NEW: Final = 0.1  # of the first steps of each kind in a game, or rare ones would slip


def play(table: Setup, tally: Tally) -> None:
    """One game, which depends on nothing but its table."""
    rng, probe = Random(table.seed), Random(f"probe {table.seed}")
    bots = [PLAYERS[name](rng) for name in table.seats]
    state = gamenight.load("nemesis", table.rules, **table.options).new_initial_state()
    assert isinstance(state, NemesisState)
    tally.reach.watch(state.rules)
    to_equip, kinds, log = table.equipped, set[type](), list[Event]()
    for _ in range(MOST_STEPS):
        if state.is_terminal():
            break
        if to_equip and state.go != NONE:
            state, to_equip = hasten(equip(state, rng), rng), False
        kind = type(state.stack[-1])
        if probe.random() < (SAMPLED if kind in kinds else SAMPLED_WHEN_NEW):
            tally.samples += 1
            check_conserved(state)
            check_no_leak(state, probe)
            check_advice(state)
        kinds.add(kind)
        log += _step(state, bots, rng, tally)
    outcome = state.outcome()
    require(outcome, f"The game is not over after {MOST_STEPS} steps.")
    assert outcome is not None
    require(outcome.reason != TURN_LIMIT, "The game ran into its turn limit.")
    check_conserved(state)
    check_story(state, log, rng)
    tally.note_end(state, table.company, outcome.reason)


def _step(
    state: NemesisState, bots: Sequence[gamenight.Bot], rng: Random, tally: Tally
) -> list[Event]:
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
    return events
