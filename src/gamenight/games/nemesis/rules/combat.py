"""Shooting (6.1) and melee (6.2), at intruders or at eggs (6.9)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.ammo import loaded, spend_one, weapon_of
from gamenight.games.nemesis.rules.base import Chance, Choice, Effect, Plan, Plans, Rule
from gamenight.games.nemesis.rules.contamination import contaminate
from gamenight.games.nemesis.rules.eggs import BreakEggs, eggs_in
from gamenight.games.nemesis.rules.hazards import ignite
from gamenight.games.nemesis.rules.injuries import Injure, by_fire
from gamenight.games.nemesis.rules.noise import RollNoise
from gamenight.games.nemesis.rules.wounds import SeriousWound

# In place of an intruder, and of a weapon.
EGGS: Final = w.EGGS - w.INTRUDER
BARE_HANDS: Final = NONE

_NO_TARGET: Final = "There is no intruder or egg here."


def targets(s: Pieces, seat: int) -> list[int]:
    room = s.crew[seat].room
    here = s.intruders_in(room)
    return [*here, EGGS] if eggs_in(s, room) else here


def injuries_dealt(s: Pieces, weapon: int, target: int, rolled: int, extra: int = 0) -> int:
    """What a face deals. `extra` is bought with ammo, and comes before the weapon's own bonus."""
    kind = _kind(target)
    vital = rolled == n.MISS and kind == n.ADULT and s.knows(n.VITAL_PLACES)
    face = n.HIT if vital else rolled
    if weapon == BARE_HANDS:
        return min(1, _on_the_die(face, kind))
    rule = weapon_of(s, weapon)
    face = rule.counts_as.get(rolled, face)
    dealt = max(_on_the_die(face, kind), int(rule.at_least_one and face != n.MISS))
    dealt += extra + (face in rule.one_more_on)
    if not dealt:
        return 0
    dealt += rule.one_more_if_any
    dealt += rule.energy and target != EGGS and s.knows(n.VULNERABILITY_TO_ENERGY)
    return by_fire(s, dealt) if rule.burns else dealt


def _kind(target: int) -> int:
    """Any face but the blank breaks an egg, as it hurts a Larva."""
    return n.LARVA if target == EGGS else n.KIND_OF[target]


def _on_the_die(face: int, kind: int) -> int:
    if face == n.SMALL:
        return int(kind <= n.CREEPER)
    if face == n.ADULT_FACE:
        return int(kind <= n.ADULT)
    return {n.MISS: 0, n.HIT: 1, n.DOUBLE: 2}[face]


def _name(target: int) -> str:
    return "eggs" if target == EGGS else n.INTRUDERS[target]


class Shoot(Effect):
    def __init__(self, aimed: bool = False) -> None:
        self.aimed = aimed  # with an energy weapon only, and one more reroll

    def usable(self, s: Pieces, seat: int) -> list[int]:
        return [it for it in loaded(s, seat) if weapon_of(s, it).energy or not self.aimed]

    def ammo(self, s: Pieces, weapon: int) -> int:
        return 1

    def extra(self, s: Pieces, weapon: int) -> int:
        """1 injury for each 2 ammo spent."""
        return self.ammo(s, weapon) // 2

    def plans(self, s: Pieces, seat: int) -> Plans:
        here = targets(s, seat)
        if not here:
            return _NO_TARGET
        weapons = self.usable(s, seat)
        plans: list[Plan] = [(w.ITEM + it, w.INTRUDER + at) for it in weapons for at in here]
        return plans or "You hold no loaded weapon that suits."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        weapon, target = plan[0] - w.ITEM, plan[1] - w.INTRUDER
        ammo, extra = self.ammo(s, weapon), self.extra(s, weapon)
        s.ammo[weapon] -= ammo
        item, left = n.ITEMS[weapon], s.ammo[weapon]
        s.tell("shoots", seat=seat, item=item, target=_name(target), ammo=ammo, left=left)
        s.push(RollCombat(seat, weapon, target, extra, weapon_of(s, weapon).rerolls + self.aimed))


class FullAuto(Shoot):
    def usable(self, s: Pieces, seat: int) -> list[int]:
        return [weapon for weapon in loaded(s, seat) if weapon == n.ASSAULT_RIFLE]

    def ammo(self, s: Pieces, weapon: int) -> int:
        return s.ammo[weapon]


class Melee(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        here = targets(s, seat)
        return [(w.INTRUDER + target,) for target in here] if here else _NO_TARGET

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        target = plan[0] - w.INTRUDER
        s.tell("melee", seat=seat, target=_name(target))
        if target != EGGS:
            contaminate(s, seat)
        s.push(RollCombat(seat, BARE_HANDS, target, 0, 0))


class RollCombat(Chance):
    """Seat, weapon, target, extra injuries, rerolls left."""

    def urn(self, s: Pieces) -> list[int]:
        return s.box.combat_die

    def fall(self, s: Pieces, action: int) -> None:
        seat, weapon, target, extra, rerolls = self.ints
        face = action - w.COMBAT
        s.tell("combat-roll", seat=seat, face=n.COMBAT_FACES[face])
        s.push(OfferReroll(seat, weapon, target, extra, face, rerolls))


class OfferReroll(Choice):
    """Seat, weapon, target, extra injuries, face, rerolls left."""

    def due(self, s: Pieces) -> bool:
        return self.ints[5] > 0

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.REROLL, w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action == w.REROLL:
            s.tell("rerolls", seat=seat)
            s.push(RollCombat(*self.ints[:4], self.ints[5] - 1))
        else:
            self.run(s)

    def run(self, s: Pieces) -> None:
        s.push(OfferOvercharge(*self.ints[:5]))


class OfferOvercharge(Choice):
    """Seat, weapon, target, extra injuries, face."""

    def due(self, s: Pieces) -> bool:
        _, weapon, _, _, face = self.ints
        loaded_double = face == n.DOUBLE and weapon != BARE_HANDS and s.ammo[weapon] > 0
        return loaded_double and weapon_of(s, weapon).overcharges

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.ACCEPT, w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        _, weapon, target, extra, face = self.ints
        if action == w.ACCEPT:
            spend_one(s, seat, weapon)
            extra += 1
        _land(s, seat, weapon, target, extra, face)

    def run(self, s: Pieces) -> None:
        seat, weapon, target, extra, face = self.ints
        _land(s, seat, weapon, target, extra, face)


def _land(s: Pieces, seat: int, weapon: int, target: int, extra: int, face: int) -> None:
    room, dealt = s.crew[seat].room, injuries_dealt(s, weapon, target, face, extra)
    if not dealt:
        s.tell("misses", seat=seat, target=_name(target))
    elif s.events is not None and dealt != _on_the_die(face, _kind(target)):
        _account_for(s, weapon, target, extra, face)
    if target == EGGS:
        s.push(RollNoise(seat))  # 6.9: after the whole attempt, its fire included
    if face == n.DOUBLE and weapon != BARE_HANDS and weapon_of(s, weapon).burns:
        s.push(Ignite(room))
    if target == EGGS:
        s.push(BreakEggs(seat, room, dealt))
    elif dealt:
        s.push(Injure(target, dealt))
    elif weapon == BARE_HANDS:
        s.push(SeriousWound(seat, n.BY_MELEE))


def _account_for(s: Pieces, weapon: int, target: int, extra: int, face: int) -> None:
    """Tells why the injuries are not those on the die. A weakness is named if they rest on it."""
    dealt, helping = injuries_dealt(s, weapon, target, face, extra), []
    for weakness in s.weaknesses:
        without = Pieces(s.game, s.box, s)
        without.weaknesses = [it for it in s.weaknesses if it != weakness]
        if injuries_dealt(without, weapon, target, face, extra) != dealt:
            helping.append(n.WEAKNESSES[weakness])
    item = None if weapon == BARE_HANDS else n.ITEMS[weapon]
    s.tell("deals", item=item, extra=extra, weaknesses=helping, injuries=dealt)


class Ignite(Rule):
    """Room."""

    def do(self, s: Pieces) -> None:
        ignite(s, self.ints[0])
