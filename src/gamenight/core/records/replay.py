"""Taking a record's steps again, each go under the rules that it was begun with."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.core.engine.state import BaseGame, State
from gamenight.core.errors import GamenightError, IllegalAction, require
from gamenight.core.records.record import Entry, Go, Record


def retake(state: State, entry: Entry) -> None:
    """Apply a recorded step, or raise IllegalAction."""
    if entry.seat is None and not state.is_chance_node():
        raise IllegalAction(f"{entry.action!r} is not legal now: this is not a chance step.")
    state.apply_action(state.string_to_action(entry.action, entry.seat), entry.seat)


def _mention(game: BaseGame, entry: Entry) -> str:
    """A recorded move, for a notice that every seat may read."""
    return "a move" if game.has_secrets else f"the move {entry.action!r}"


def opening(game: BaseGame, go: Go, number: int) -> State:
    """The state at the start of a go, which counts from 1."""
    try:
        position = go.position
        state = game.state_from_position(position)
        # Pending steps are no stable format, and are not checked as the pieces are.
        require(state.at_rest(), "Its position is from the middle of a go.")
    except GamenightError as error:
        raise GamenightError(f"Go {number} cannot be read. {error}") from None
    if go.entries:
        state.follow_rules_of(position["version"])
    return state


def take_up(game: BaseGame, go: Go, number: int) -> tuple[State, Go]:
    """The state after a go's steps, and a copy of the go for more to be added to."""
    state = opening(game, go, number)
    for entry in go.entries:
        retake(state, entry)
    # A position's version names the rules of its go, and one with no step yet gets today's.
    return state, Go(go.position if go.entries else state.position(), list(go.entries))


def check_openings(game: BaseGame, goes: list[Go]) -> None:
    for number, go in enumerate(goes, 1):
        opening(game, go, number)


def resume(record: Record) -> tuple[State, list[Go], str | None]:
    """Load the last position and take the steps since. If one is illegal, take none and say so."""
    *earlier, tail = record.goes
    game, number = record.game, len(record.goes)
    state = opening(game, tail, number)
    try:
        for entry in tail.entries:
            retake(state, entry)
    except IllegalAction:
        notice = (
            f"In the last saved go, {_mention(game, entry)} is not legal under today's"
            " rules, so that go starts again. The original record is kept."
        )
        state, go = take_up(game, Go(tail.position, []), number)
        return state, [*earlier, go], notice
    goes = [*earlier, Go(tail.position, list(tail.entries))] if tail.entries else earlier
    if state.at_rest():  # written afresh, so that the next go has today's rules
        goes.append(Go(state.position(), []))
    return state, goes, None


class Frame(NamedTuple):
    """A go as it was recorded, the states around it, and a notice if today's rules disagree."""

    go: Go
    before: State
    state: State
    notice: str | None


def replay(record: Record) -> Iterator[Frame]:
    """Check every stored position, then give a frame per go.

    Where a correction of the rules breaks a go, play carries on from the next stored position.
    """
    states = [opening(record.game, go, number) for number, go in enumerate(record.goes, 1)]
    return (_frame(record, states, index) for index in range(len(states)))


def _frame(record: Record, states: list[State], index: int) -> Frame:
    go, before = record.goes[index], states[index]
    state = before.clone()
    stored = states[index + 1] if index + 1 < len(states) else None
    trouble = None
    try:
        for entry in go.entries:
            retake(state, entry)
        if stored is not None and state != stored:
            trouble = "it leads to another position"
    except IllegalAction:
        trouble = f"{_mention(record.game, entry)} is not legal in it"
    if trouble is None:
        return Frame(go, before, state, None)
    notice = f"Go {index + 1} does not follow today's rules: {trouble}."
    if stored is None:
        return Frame(go, before, before, f"{notice} Resuming the game restarts that go.")
    return Frame(go, before, stored, f"{notice} Carrying on from the next stored position.")
