"""The shapes of stored data. Never compiled, since compiled pydantic models validate wrongly."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gamenight.core.errors import GamenightError, did_you_mean, quote
from gamenight.core.house_rules import fault as rule_fault

M = TypeVar("M", bound=BaseModel)
Count = Annotated[int, Field(ge=0)]


class Model(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def first_fault(faults: Iterable[Mapping[str, Any]]) -> str:
    """One of pydantic's complaints as a sentence: the place, what is wanted and what was found."""
    fault = next(iter(faults))
    place = ".".join(str(part) for part in fault["loc"]) or "the top level"
    place = place if place.isprintable() and len(place) < 80 else quote(place)
    if fault["type"] == "missing":
        return f"{place} is missing."
    if fault["type"] == "extra_forbidden":
        return f"{place} is not a known key."
    wanted = "input should be an object" if fault["type"] == "model_type" else fault["msg"]
    return f"At {place}, {wanted[:1].lower()}{wanted[1:]}; found {quote(fault['input'])}."


def parse(model: type[M], data: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise GamenightError(first_fault(error.errors())) from None


_RULE_FIXES = {
    "greater_than_equal": "Make it {ge} or more.",
    "less_than_equal": "Make it {le} or less.",
    "too_short": "Give it {min_length} or more.",
    "too_long": "Give it {max_length} or fewer.",
    "literal_error": "Make it {expected}.",
    "int_type": "Make it a whole number.",
    "bool_type": "Make it true or false.",
    "string_type": "Make it text, in quotes.",
    "list_type": "Make it a list, in [ ].",
    "dict_type": "Make it a table: [{key}] on one line, and its keys below.",
    "model_type": "Make it a table: [{key}] on one line, and its keys below.",
}


def parse_rules(model: type[M], data: object) -> M:
    """As `parse`, in the words of somebody who edits house rules."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
    key, found, limits = ".".join(map(str, fault["loc"])), fault["input"], fault.get("ctx", {})
    table, _, last = key.rpartition(".")
    what = f"Entry {int(last) + 1} of {table}" if last.isdigit() else key
    counted = fault["type"] in ("too_short", "too_long")
    has = (
        f"has {len(found)} entr{'y' if len(found) == 1 else 'ies'}"
        if counted
        else f"is {quote(found)}"
    )
    wording = _RULE_FIXES.get(fault["type"])
    fix = wording.format(key=key, **limits) if wording else f"{fault['msg']}."
    near = did_you_mean(found, re.findall("'(.+?)'", limits.get("expected", "")))
    raise rule_fault(f"{what} {has}.{near} {fix}", key)


class Versioned(BaseModel):
    version: int = Field(ge=1, strict=True)


class StoredSeat(Model):
    player: str
    name: str
    pawn: str


class StoredEvent(Model):
    kind: str
    data: dict[str, Any]
    audience: list[Count] | None = None
    look: bool = False  # version 1 wrote it, and a stored table's old goes keep it


class StoredEntry(Model):
    seat: Count | None
    action: str
    forced: bool = False
    events: list[StoredEvent]


class StoredGo(Model):
    position: dict[str, Any]
    steps: list[StoredEntry]


class StoredRecord(Model):
    format: str
    version: int
    game: str
    options: dict[str, Any]
    rules: dict[str, Any]
    seats: list[StoredSeat]
    goes: list[StoredGo] = Field(min_length=1)
