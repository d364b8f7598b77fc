"""A state as JSON, and back. The format is in docs/researchers/nemesis-formats.md."""

import json
from typing import Any, Final
from zlib import crc32

from gamenight.core.engine.dry_run import dry_run
from gamenight.core.errors import GamenightError, require
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import validation
from gamenight.games.nemesis.engine.codecs import Number
from gamenight.games.nemesis.engine.fields import PUBLIC, Field, dump_fields, load_fields
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.actions import Consent, Declare, Interrupt
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import step_kinds

_TURN: Final = Field("turn", Number(0, 9999), PUBLIC)


def dump(s: GameState) -> Json:
    layout = s.rules.layout
    stored = dump_fields(s, [_TURN, *layout.ship]) | s.dump_variables(secrets=True)
    stored["crew"] = [
        dump_fields(it, layout.crew) | s.dump_variables(seat, secrets=True)
        for seat, it in enumerate(s.crew)
    ]
    stored["decks"] = {name: dump_fields(it, layout.decks[name]) for name, it in s.decks().items()}
    stored["pending"] = None
    if not s.at_rest():
        pending = {**dump_fields(s, layout.round), "stack": s.stack_to_json()}
        stored["pending"] = pending | {"checksums": [_checksum(pending), _checksum(stored)]}
    return stored


def _checksum(data: Json) -> int:
    return crc32(json.dumps(data, sort_keys=True).encode())


def restore(s: GameState, stored: Json) -> None:
    """Fill a new state from a position."""
    if not stored.get("berths") and stored == dump(s):
        return
    layout = s.rules.layout
    _load(s, NONE, [_TURN, *layout.ship], stored, "crew", "decks", "pending")
    crew, pending = stored["crew"], stored["pending"]
    if type(crew) is not list or len(crew) != s.rules.players:
        raise GamenightError(f"crew must be a list of {s.rules.players}, one per player.")
    for seat in range(s.rules.players):
        _load(s, seat, layout.crew, crew[seat])
    load_fields(s, [], stored["decks"], "decks.", *layout.decks)
    for name, deck in s.decks().items():
        load_fields(deck, layout.decks[name], stored["decks"][name], f"decks.{name}.")
    validation.check(s)
    if pending is None:
        validation.check_at_rest(s)
        s.stack = [] if s.go == NONE else [Round(s.go)]
        s.settle()
        return
    _resume_go(s, stored)


def _load(s: GameState, seat: int, fields: list[Field], data: Any, *others: str) -> None:
    """The fields and the variables of a seat's character or, for NONE, of the ship."""
    variables, place = s.variables_of(seat), "" if seat == NONE else f"crew.{seat}."
    holder: object = s if seat == NONE else s.crew[seat]
    load_fields(holder, fields, data, place, *[it.name for it in variables], *others)
    for it in variables:
        it.set(s, it.codec.load(data[it.name], place + it.name), seat)


def _resume_go(s: GameState, stored: Json) -> None:
    """Steps are trusted as they were written, so checksums show whether they have been edited."""
    load_fields(s, s.rules.layout.round, stored["pending"], "pending.", "stack", "checksums")
    pending = dict(stored["pending"])
    written = pending.pop("checksums")
    try:
        found = [_checksum(pending), _checksum(stored | {"pending": None})]
        edited = written is not None and written[0] != found[0]
        if not edited:
            s.stack_from_json(pending["stack"], step_kinds())
    except Exception as error:
        raise GamenightError("Its pending steps do not fit it, or this version.") from error
    require(not edited, "pending has been edited. Edit a position from the start of a go.")
    require(not s.at_rest(), "Nothing is under way in it, so pending must be null.")
    rounds = [step for step in s.stack if isinstance(step, Round)]
    fits = all(step is s.stack[0] and step.seat == s.go for step in rounds)
    require(fits, "pending is for another seat's round.")
    acting = any(isinstance(step, Declare | Consent | Interrupt) for step in s.stack)
    require(acting == bool(s.declared), "pending.declared does not fit the pending steps.")
    if written != found:
        dry_run(s)
