"""House rules: a game's default components, with what a user changed laid over them."""

import tomllib
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from gamenight.core.errors import GamenightError, unknown
from gamenight.core.files import read_text
from gamenight.core.jsontypes import Json


def read(path: Path) -> Json:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise GamenightError(f"{path} is not valid TOML: {error}.") from None


@cache
def defaults(folder: Path) -> Json:
    path = folder / "components.toml"
    return read(path) if path.exists() else {}


def merge(base: Json, changes: Mapping[str, object], within: str = "") -> Json:
    """The components in full. Tables merge key by key; anything else is replaced whole."""
    for key in changes:
        if key not in base:
            raise unknown("house rule", f"{within}{key}", [within + name for name in base])
    merged: Json = {}
    for key, usual in base.items():
        value: Any = changes.get(key, usual)
        if isinstance(usual, dict) and isinstance(value, Mapping):
            merged[key] = merge(usual, value, f"{within}{key}.")
        else:
            merged[key] = value if type(value) is int else deepcopy(value)
    return merged
