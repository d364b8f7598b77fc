"""The shapes of stored data. Never compiled, since compiled pydantic models validate wrongly."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema

from gamenight.core.errors import GamenightError, did_you_mean, quote
from gamenight.core.house_rules import fault as rule_fault

M = TypeVar("M", bound=BaseModel)
Count = Annotated[int, Field(ge=0)]
_MOST_KEYS = 1000  # more than any model has fields


def _fail_fast(schema: object) -> None:
    if isinstance(schema, dict) and schema.get("type") in ("list", "tuple", "dict"):
        schema["fail_fast"] = True
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            _fail_fast(part)


class StrictModel(BaseModel):
    """Its lists stop at their first fault, since a fault takes far more memory than its input."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /
    ) -> CoreSchema:
        schema = handler(source)
        _fail_fast(schema)
        return schema


class Model(StrictModel):
    """For Python data. Each unknown key is a fault, so it reads only enough to be sure of one."""

    @model_validator(mode="before")
    @classmethod
    def _first_keys(cls, data: object) -> object:
        if isinstance(data, dict) and len(data) > _MOST_KEYS:
            return dict(islice(data.items(), _MOST_KEYS))
        return data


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
    look: bool = False  # older records have it, and nothing reads it


class StoredEntry(Model):
    seat: Count | None
    action: str
    forced: bool = False
    events: list[StoredEvent]


class StoredGo(Model):
    position: dict[str, Any]
    steps: list[StoredEntry]


class StoredLine(Model):
    kind: Literal["chat", "point", "claim", "notice"]
    seat: Count
    name: str = Field(max_length=100)
    text: str = Field(max_length=1000)
    claim: str = ""
    point: str = ""
    turn: int = Field(ge=0, lt=2**53)
    events: Count
    time: int = Field(default=0, ge=0, lt=2**40)


class StoredRecord(Model):
    format: str
    version: int
    game: str
    options: dict[str, Any]
    rules: dict[str, Any]
    seats: list[StoredSeat] = Field(max_length=1000)
    # Each go is checked and then dropped, or a long game would be in memory twice.
    goes: list[Annotated[StoredGo, AfterValidator(bool)]] = Field(min_length=1)
    talk: list[StoredLine] = []
