"""What only another species or a module has. One file serves them all, so naming it is no fault."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.ids import Table
from gamenight.games.nemesis.packs import catalog_of, load_pack
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES


@cache
def catalogs() -> list[Catalog]:
    """Between them they have every shipped piece. This imports every shipped pack."""
    mixes = [[], [*MODULES], *[[it, *MODULES] for it in SPECIES]]
    return [catalog_of(tuple(map(load_pack, mix))) for mix in mixes]


def anywhere(names: Callable[[Catalog], Table]) -> set[str]:
    return {name for catalog in catalogs() for name in names(catalog)}


def sift(
    rules: Mapping[Any, object], usual: Json, others: Callable[[], list[Json]]
) -> tuple[Json, list[str]]:
    """The rules without the keys that only the `others` have, and those keys."""
    kept: Json = {}
    idle: list[str] = []
    for key, value in rules.items():
        defaults = [usual[key]] if key in usual else [it[key] for it in others() if key in it]
        if defaults and isinstance(defaults[0], dict) and isinstance(value, Mapping):

            def tables(key: str = key) -> list[Json]:
                return [it[key] for it in others() if key in it]

            table, keys = sift(value, usual.get(key, {}), tables)
            idle += [f"{key}.{it}" for it in keys]
            kept |= {key: table} if table or key in usual else {}
        elif defaults and key not in usual:
            idle.append(key)
        else:
            kept[key] = value
    return kept, idle
