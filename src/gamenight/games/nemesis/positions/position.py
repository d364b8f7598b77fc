"""A state as JSON, and back. The format is in docs/nemesis-engine.md."""

import json
from typing import Any, Final
from zlib import crc32

from gamenight.core.engine.dry_run import dry_run
from gamenight.core.engine.steps import Step
from gamenight.core.errors import GamenightError, require
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.positions import census, layout
from gamenight.games.nemesis.positions.fields import Fields, Flag, Number, dump_fields, load_fields
from gamenight.games.nemesis.rules.actions import Consent, Declare, Interrupt
from gamenight.games.nemesis.rules.turn import Round

_STATE: Final[Fields] = {"turn": Number(0, 9999), **layout.PUBLIC, **layout.SECRET}
_PENDING: Final[Fields] = {**layout.PUBLIC_PENDING, **layout.SECRET_PENDING, "former_rules": Flag()}
_CHARACTER: Final[Fields] = {**layout.PUBLIC_CHARACTER, **layout.SECRET_CHARACTER}


def _deck_fields(name: str) -> Fields:
    return {**layout.SECRET_DECK[name], **layout.PUBLIC_DECK[name]}


def dump(s: Pieces) -> Json:
    stored = dump_fields(s, _STATE)
    stored["crew"] = [dump_fields(character, _CHARACTER) for character in s.crew]
    stored["decks"] = {name: dump_fields(it, _deck_fields(name)) for name, it in s.decks().items()}
    stored["pending"] = None
    if not s.at_rest():
        pending = {**dump_fields(s, _PENDING), "stack": s.stack_to_json()}
        stored["pending"] = pending | {"checksums": [_checksum(pending), _checksum(stored)]}
    return stored


def _checksum(data: Json) -> int:
    return crc32(json.dumps(data, sort_keys=True).encode())


def from_version_1(stored: Json) -> Json:
    """Version 2 marks a correction of the rules, which a go that is under way does not get."""
    if type(stored.get("pending")) is not dict:
        return stored
    return stored | {"pending": stored["pending"] | {"former_rules": True, "checksums": None}}


def restore(s: Pieces, stored: Json) -> None:
    """Fill a new state from a position."""
    if not stored.get("berths") and stored == dump(s):
        return
    load_fields(s, _STATE, stored, "", "crew", "decks", "pending")
    crew, pending = stored["crew"], stored["pending"]
    if type(crew) is not list or len(crew) != s.box.players:
        raise GamenightError(f"crew must be a list of {s.box.players}, one per player.")
    for seat, character in enumerate(s.crew):
        load_fields(character, _CHARACTER, crew[seat], f"crew.{seat}.")
    load_fields(s, {}, stored["decks"], "decks.", *layout.DECKS)
    for name, deck in s.decks().items():
        load_fields(deck, _deck_fields(name), stored["decks"][name], f"decks.{name}.")
    census.check(s)
    if pending is None:
        census.check_at_rest(s)
        s.stack = [] if s.go == NONE else [Round(s.go)]
        s.settle()
        return
    _resume_go(s, stored)


def _resume_go(s: Pieces, stored: Json) -> None:
    """Steps are trusted as they were written, so checksums show whether they have been edited."""
    load_fields(s, _PENDING, stored["pending"], "pending.", "stack", "checksums")
    pending = dict(stored["pending"])
    written = pending.pop("checksums")
    try:
        found = [_checksum(pending), _checksum(stored | {"pending": None})]
        edited = written is not None and written[0] != found[0]
        if not edited:
            s.stack_from_json(pending["stack"], _kinds_of(Step))
    except Exception as error:
        raise GamenightError("Its pending steps do not fit it, or this version.") from error
    require(not edited, "pending has been edited. Edit a position from the start of a go.")
    require(not s.at_rest(), "Nothing is under way in it, so pending must be null.")
    rounds = [step for step in s.stack if isinstance(step, Round)]
    fits = all(step is s.stack[0] and step.ints == (s.go,) for step in rounds)
    require(fits, "pending is for another seat's round.")
    acting = any(isinstance(step, Declare | Consent | Interrupt) for step in s.stack)
    require(acting == bool(s.declared), "pending.declared does not fit the pending steps.")
    if written != found:
        dry_run(s)


def _kinds_of(step: Any) -> list[type[Step[Any]]]:
    kinds = [step] if step.__module__.startswith("gamenight.games.nemesis.rules") else []
    return kinds + [kind for subclass in step.__subclasses__() for kind in _kinds_of(subclass)]
