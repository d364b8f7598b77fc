"""Checking data with pydantic. Never compiled, since compiled pydantic models validate wrongly."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema

from gamenight.core.errors import GamenightError, quote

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
    """Validates Python data. It cuts a huge dict short, since each unknown key costs an error."""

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
