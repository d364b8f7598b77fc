"""The shapes of stored data. Never compiled, since compiled pydantic models validate wrongly."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gamenight.core.errors import GamenightError, quote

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
    look: bool = False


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
