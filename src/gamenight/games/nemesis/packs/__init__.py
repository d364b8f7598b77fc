"""The content of Nemesis: the base pack, the other shipped packs, and any that are installed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pkgutil import resolve_name
from typing import Final

from gamenight.core import registry
from gamenight.core.engine.narrator import joined
from gamenight.core.errors import GamenightError, listed, quote
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.pieces import Pack
from gamenight.games.nemesis.packs.base.pack import BASE
from gamenight.games.nemesis.packs.base.released import RELEASED
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES

GROUP: Final = "gamenight.nemesis_packs"


_REGISTERED: Final[dict[str, Pack]] = {}


@contextmanager
def registered(pack: Pack) -> Iterator[None]:
    """Within this, a pack that is not installed can be played, in this process only."""
    _REGISTERED[pack.name] = pack
    try:
        yield
    finally:
        del _REGISTERED[pack.name]


def pack_names() -> list[str]:
    """Of those that are not shipped."""
    return sorted({*registry.installed(GROUP), *_REGISTERED})


def load_pack(name: str) -> Pack:
    if path := (SPECIES | MODULES).get(name):
        shipped: Pack = resolve_name(f"{__name__}.{path}")
        return shipped
    if name in _REGISTERED:
        return _REGISTERED[name]
    if name not in pack_names():
        others = f" Installed: {listed(pack_names())}." if pack_names() else ""
        raise GamenightError(
            f"This needs the Nemesis pack {quote(name)}, which is not installed.{others}"
        )
    point = registry.installed(GROUP)[name]
    try:
        pack = point.load()
    except Exception as error:
        raise GamenightError(
            f"The Nemesis pack {name!r} fails with {type(error).__name__}: {error}."
        ) from error
    if not isinstance(pack, Pack) or pack.name != name:
        raise GamenightError(
            f"{point.value} is installed as {name!r}, but is no pack of that name."
        )
    return pack


@lru_cache(32)
def catalog_of(packs: tuple[Pack, ...] = (), left_out: frozenset[str] = frozenset()) -> Catalog:
    """Of the base pack and these."""
    if len(species := [it.name for it in packs if it.species]) > 1:
        raise GamenightError(f"A game has one species, and {joined(species)} each bring their own.")
    return Catalog((BASE, *packs), RELEASED, left_out)
