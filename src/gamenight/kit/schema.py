"""Reading a SimpleState's position, whose fields must have their declared types."""

import json
from functools import cache
from typing import Any, TypeVar, get_type_hints

from pydantic import Field, ValidationError, create_model

from gamenight.core.engine.dry_run import dry_run
from gamenight.core.engine.outcome import Outcome
from gamenight.core.engine.state import CHANCE, TERMINAL
from gamenight.core.errors import GamenightError, require
from gamenight.core.jsontypes import Json
from gamenight.core.validation import Count, StrictModel, first_fault
from gamenight.kit.state import SimpleState

S = TypeVar("S", bound=SimpleState)


class _Ending(StrictModel):
    winners: tuple[Count, ...]
    scores: tuple[int, ...]
    reason: str


class _Position(StrictModel):
    turn: Count
    actor: int
    mid_turn: bool
    outcome: _Ending | None


@cache
def _model(kind: type[SimpleState]) -> Any:
    hints = get_type_hints(kind)
    # By alias, since a field may have a name that pydantic keeps for itself.
    declared: Json = {f"f_{name}": (hints[name], Field(alias=name)) for name in kind._fields}
    fields = create_model("Fields", __base__=StrictModel, **declared)
    return create_model("Position", __base__=_Position, fields=(fields, ...))


def restore(state: S, position: Json) -> S:
    kind: type = type(state)
    model = _model(kind)
    try:
        # As JSON, so that a list may stand for a tuple, and text for a key that is a number.
        stored = model.model_validate_json(json.dumps(position, default=repr))
    except ValidationError as error:
        raise GamenightError(first_fault(error.errors())) from None
    seats, ending = range(state.game.players), stored.outcome
    require(stored.turn <= state.game.max_turns, "The turn is past max_turns.")
    if ending is None:
        require(stored.actor in (CHANCE, *seats), "The actor is neither a seat nor chance.")
    else:
        require(stored.actor == TERMINAL, "The game has an outcome, but is not over.")
        fits = len(ending.scores) == len(seats) and set(ending.winners) <= set(seats)
        require(fits, "The outcome does not fit the number of players.")
        state._ending = Outcome(ending.winners, ending.scores, ending.reason)
    state.turn, state.actor, state._mid_turn = stored.turn, stored.actor, stored.mid_turn
    for name in state._fields:
        setattr(state, name, getattr(stored.fields, f"f_{name}"))
    state.check()
    if not state.at_rest():
        dry_run(state)
    return state
