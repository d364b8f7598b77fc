"""New games that begin from a finished one."""

from random import Random
from typing import NamedTuple, SupportsIndex

from gamenight.core.errors import quote, require
from gamenight.core.jsontypes import Json
from gamenight.core.records.record import Record
from gamenight.core.review.history import History
from gamenight.core.review.reviewer import reviewer_of


class Start(NamedTuple):
    position: Json
    origin: Json


def play_on(record: Record, go: SupportsIndex, seat: int, rng: Random | None = None) -> Start:
    """The start of that go, with all that the seat did not know dealt again."""
    history = History(record)
    last = len(history.goes) - 2
    require(go in range(last + 1), f"There is no go {quote(go)}; goes run from 0 to {last}.")
    moment = history.opening(int(go))
    state = history.known(moment)[moment.state._seat(seat)].resample(rng or Random())
    return Start(state.position(), {"kind": "played-on", "turn": reviewer_of(history).turn(state)})


def same_ship(record: Record) -> Start:
    """The game as it was set up. One record always gives the same."""
    state = reviewer_of(History(record)).set_up()
    return Start(state.position(), {"kind": "same-ship", "turn": state.turn})


def describe(origin: Json) -> str:
    if origin["kind"] == "same-ship":
        return "This game has the set-up of an earlier one."
    when = f"turn {origin['turn']}" if origin["turn"] else "the start"
    return f"This game was played on from {when} of an earlier one."
