"""Weapons and their ammo."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.pieces import Weapon
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust


def weapon_of(s: GameState, item: int) -> Weapon:
    weapon = s.rules.items[item].weapon
    assert weapon is not None
    return weapon


def weapons(s: GameState, seat: int) -> list[int]:
    """One that is not heavy counts as held, too."""
    owned = s.crew[seat].held + s.crew[seat].inventory
    return [item for item in owned if s.rules.items[item].weapon is not None]


def loaded(s: GameState, seat: int) -> list[int]:
    return [item for item in weapons(s, seat) if s.ammo[item]]


def capacity(s: GameState, item: int) -> int:
    return adjust(s, moments.CAPACITY, weapon_of(s, item).capacity, item=item)


def load(s: GameState, seat: int, item: int, ammo: int) -> None:
    """8.4: no weapon exceeds its capacity."""
    s.ammo[item] = min(s.ammo[item] + ammo, capacity(s, item))
    s.tell("loads", seat=seat, item=s.names.items[item], ammo=s.ammo[item])


def spend_one(s: GameState, seat: int, item: int) -> None:
    s.ammo[item] -= 1
    s.tell("spends-ammo", seat=seat, item=s.names.items[item], count=1, left=s.ammo[item])
