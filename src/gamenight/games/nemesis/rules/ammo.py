"""Loading weapons, and the items that join them."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.kinds import Weapon
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Choice, Effect, Plan, Plans
from gamenight.games.nemesis.rules.belongings import release

_MAGAZINE: Final = 2
FULL: Final = 99


def weapon_of(s: Pieces, item: int) -> Weapon:
    weapon = s.box.items[item].weapon
    assert weapon is not None
    return weapon


def weapons(s: Pieces, seat: int) -> list[int]:
    return [item for item in s.crew[seat].held if s.box.items[item].weapon is not None]


def loaded(s: Pieces, seat: int) -> list[int]:
    return [item for item in weapons(s, seat) if s.ammo[item]]


def capacity(s: Pieces, item: int) -> int:
    magazine = _MAGAZINE if s.magazine == item else 0
    return weapon_of(s, item).capacity + magazine + (item == n.ASSAULT_RIFLE and s.autoloader)


def load(s: Pieces, seat: int, item: int, ammo: int) -> None:
    """8.4: no weapon exceeds its capacity."""
    s.ammo[item] = min(s.ammo[item] + ammo, capacity(s, item))
    s.tell("loads", seat=seat, item=n.ITEMS[item], ammo=s.ammo[item])


def spend_one(s: Pieces, seat: int, item: int) -> None:
    s.ammo[item] -= 1
    s.tell("spends-ammo", seat=seat, item=n.ITEMS[item], count=1, left=s.ammo[item])


class Load(Effect):
    def __init__(self, ammo: int) -> None:
        self.ammo = ammo

    def fits(self, s: Pieces, item: int) -> bool:
        return weapon_of(s, item).energy

    def plans(self, s: Pieces, seat: int) -> Plans:
        low = [it for it in weapons(s, seat) if self.fits(s, it) and s.ammo[it] < capacity(s, it)]
        return [(w.ITEM + item,) for item in low] or "You hold no weapon that it could load."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        load(s, seat, plan[0] - w.ITEM, self.ammo)


class Charge(Load):
    """An Energy Charge, which the Autoloader takes at no cost."""

    def is_free(self, s: Pieces, plan: Plan) -> bool:
        return s.autoloader and plan[0] == w.ITEM + n.ASSAULT_RIFLE


class LoadSixShooter(Load):
    def fits(self, s: Pieces, item: int) -> bool:
        return item == n.SIX_SHOOTER


class Refuel(Load):
    def fits(self, s: Pieces, item: int) -> bool:
        return weapon_of(s, item).burns


class FitMagazine(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        energy = [item for item in weapons(s, seat) if weapon_of(s, item).energy]
        return [(w.ITEM + item,) for item in energy] or "You hold no energy weapon."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        release(s, seat, n.EXTENDED_MAGAZINE)
        s.magazine = plan[0] - w.ITEM
        s.tell("fits", seat=seat, item=n.ITEMS[n.EXTENDED_MAGAZINE], weapon=n.ITEMS[s.magazine])
        load(s, seat, s.magazine, _MAGAZINE)


class FitAutoloader(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if n.ASSAULT_RIFLE in s.crew[seat].held else "It needs the Assault Rifle."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        release(s, seat, n.AUTOLOADER)
        s.autoloader = True
        s.tell("fits", seat=seat, item=n.ITEMS[n.AUTOLOADER], weapon=n.ITEMS[n.ASSAULT_RIFLE])
        load(s, seat, n.ASSAULT_RIFLE, 1)


class OfferAutoloader(Choice):
    """Seat. Fitting it as it is activated takes no further action."""

    def due(self, s: Pieces) -> bool:
        return n.ASSAULT_RIFLE in s.crew[self.ints[0]].held

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.ACCEPT, w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action == w.ACCEPT:
            FitAutoloader().resolve(s, seat, ())
