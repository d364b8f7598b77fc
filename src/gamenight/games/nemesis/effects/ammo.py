"""Loading weapons, and the items that join them."""

from typing import Final

from gamenight.games.nemesis.effects.combining import Modified
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.actions import effect_of
from gamenight.games.nemesis.engine.rules.belongings import release
from gamenight.games.nemesis.engine.rules.weapons import (
    capacity,
    load,
    loaded,
    spend_one,
    weapon_of,
    weapons,
)
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.engine.triggers import adjust

FULL: Final = 99
CHARGE_COSTS: Final = "charge-costs"  # a moment: 0 if a `Charge` of this weapon is free (item)


class Load(Effect):
    """Adds ammo to an energy weapon or, if it is named, `only` to one weapon."""

    def __init__(self, ammo: int, only: str = "") -> None:
        self.ammo, self.only = ammo, only

    def fits(self, s: GameState, item: int) -> bool:
        return s.names.items[item] == self.only if self.only else weapon_of(s, item).energy

    def plans(self, s: GameState, seat: int) -> Plans:
        low = [it for it in weapons(s, seat) if self.fits(s, it) and s.ammo[it] < capacity(s, it)]
        return one_of(s.notation.item, low, "You hold no weapon that it could load.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        load(s, seat, s.operand[plan[0]], self.ammo)


class Charge(Load):
    """The same, except that some weapons take it at no cost."""

    def is_free(self, s: GameState, plan: Plan) -> bool:
        return not adjust(s, CHARGE_COSTS, 1, item=s.operand[plan[0]])


class Refuel(Load):
    def fits(self, s: GameState, item: int) -> bool:
        return weapon_of(s, item).refuels


class ForAmmo(Modified):
    """It takes 1 ammo of the named weapon."""

    def __init__(self, weapon: str, effect: Effect) -> None:
        self.weapon, self.effect = weapon, effect

    def plans(self, s: GameState, seat: int) -> Plans:
        weapon = s.rules.item_ids[self.weapon]
        if weapon not in loaded(s, seat):
            return f"It needs the {s.rules.items[weapon].title}, with ammo in it."
        return self.effect.plans(s, seat)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        spend_one(s, seat, s.rules.item_ids[self.weapon])
        self.effect.resolve(s, seat, plan)


class Fit(Effect):
    """The named item joins a weapon, as its `fitting` says, and the weapon gains that much ammo."""

    def __init__(self, item: str, ammo: int) -> None:
        self.item, self.ammo = item, ammo

    def _only(self, s: GameState) -> int:
        fitting = s.rules.items[s.rules.item_ids[self.item]].fitting
        return s.rules.item_ids[fitting.only] if fitting and fitting.only else NONE

    def plans(self, s: GameState, seat: int) -> Plans:
        if (only := self._only(s)) != NONE:
            return (
                ALWAYS
                if only in s.crew[seat].held
                else f"It needs the {s.rules.items[only].title}."
            )
        own = s.rules.items[s.rules.item_ids[self.item]]
        fittings = s.rules.catalog.fittings.items()
        taken = [it.get(s) for item, it in fittings if s.rules.items[item].title == own.title]
        classic = own.fitting is not None and own.fitting.classic
        held = [it for it in weapons(s, seat) if classic or weapon_of(s, it).energy]
        reason = "You hold no weapon that it fits." if classic else "You hold no energy weapon."
        return one_of(s.notation.item, [it for it in held if it not in taken], reason)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        item, weapon = s.rules.item_ids[self.item], s.operand[plan[0]] if plan else self._only(s)
        release(s, seat, item)
        s.rules.catalog.fittings[item].set(s, weapon)
        s.tell("fits", seat=seat, item=self.item, weapon=s.names.items[weapon])
        if self.ammo:
            load(s, seat, weapon, self.ammo)


class OfferAutoloader(Choice):
    """Fitting it as it is activated takes no further action."""

    def _effect(self, s: GameState) -> Effect:
        return effect_of(s, s.notation.id_of("use autoloader"))

    def is_due(self, s: GameState) -> bool:
        return self._effect(s).has_plan(s, self.seat)

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.accept, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.accept:
            self._effect(s).resolve(s, seat, ())
