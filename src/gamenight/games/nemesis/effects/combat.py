"""Shooting (6.1) and melee (6.2)."""

from typing import Final

from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans
from gamenight.games.nemesis.engine.rules.combat import (
    BARE_HANDS,
    RollCombat,
    can_shoot,
    rerolls,
    target_name,
    targets,
)
from gamenight.games.nemesis.engine.rules.contamination import contaminate
from gamenight.games.nemesis.engine.rules.eggs import eggs_in
from gamenight.games.nemesis.engine.rules.weapons import loaded, weapon_of
from gamenight.games.nemesis.engine.state import GameState

_NO_TARGET: Final = "There is no intruder or egg here."


class Shoot(Effect):
    def __init__(self, aimed: bool = False) -> None:
        self.aimed = aimed  # with an energy weapon only, and one more reroll

    def usable(self, s: GameState, seat: int) -> list[int]:
        return [it for it in loaded(s, seat) if weapon_of(s, it).energy or not self.aimed]

    def ammo(self, s: GameState, weapon: int) -> int:
        return 1

    def extra(self, s: GameState, weapon: int) -> int:
        """1 injury for each 2 ammo spent."""
        return self.ammo(s, weapon) // 2

    def plans(self, s: GameState, seat: int) -> Plans:
        here = targets(s, seat)
        if not here:
            return _NO_TARGET
        weapons = self.usable(s, seat)
        plans: list[Plan] = [
            (s.notation.item[it], s.notation.target[at])
            for it in weapons
            for at in here
            if can_shoot(s, it, at)
        ]
        return plans or "You hold no loaded weapon that suits."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        weapon, target = s.operand[plan[0]], s.operand[plan[1]]
        ammo, extra = self.ammo(s, weapon), self.extra(s, weapon)
        s.ammo[weapon] -= ammo
        item, left = s.names.items[weapon], s.ammo[weapon]
        s.tell("shoots", seat=seat, item=item, target=target_name(s, target), ammo=ammo, left=left)
        own = weapon_of(s, weapon).rerolls + self.aimed
        s.push(RollCombat(seat, weapon, target, extra, rerolls(s, seat, target, own, weapon)))


class FullAuto(Shoot):
    """Fires all the ammo of the named weapon."""

    def __init__(self, weapon: str) -> None:
        self.aimed, self.weapon = False, weapon

    def usable(self, s: GameState, seat: int) -> list[int]:
        return [weapon for weapon in loaded(s, seat) if s.names.items[weapon] == self.weapon]

    def ammo(self, s: GameState, weapon: int) -> int:
        return s.ammo[weapon]


class Melee(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        here = targets(s, seat)
        return [(s.notation.target[target],) for target in here] if here else _NO_TARGET

    def has_plan(self, s: GameState, seat: int) -> bool:
        room = s.crew[seat].room
        return room in s.lairs or eggs_in(s, room) > 0

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        target = s.operand[plan[0]]
        s.tell("melee", seat=seat, target=target_name(s, target))
        if target != s.rules.egg_target:
            contaminate(s, seat)
        s.push(RollCombat(seat, BARE_HANDS, target, 0, rerolls(s, seat, target, 0)))
