"""Checking a game's components against its pydantic model."""

import re
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from gamenight.core.definition.components import fault as rule_fault
from gamenight.core.errors import did_you_mean, quote

M = TypeVar("M", bound=BaseModel)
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
    """A fault is worded for somebody who edits house rules, and says how to mend it."""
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
