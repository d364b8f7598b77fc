"""The combat die, for shots (6.1) and melee (6.2) at intruders or at eggs (6.9)."""

from typing import Final

from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.eggs import BreakEggs, eggs_in
from gamenight.games.nemesis.engine.rules.hazards import ignite
from gamenight.games.nemesis.engine.rules.injuries import Injure, Retreat, by_fire
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.rules.weapons import spend_one, weapon_of
from gamenight.games.nemesis.engine.rules.wounds import SeriousWound
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, Rule
from gamenight.games.nemesis.engine.triggers import adjust

BARE_HANDS: Final = NONE  # in place of a weapon


def targets(s: GameState, seat: int) -> list[int]:
    room = s.crew[seat].room
    here = s.intruders_in(room)
    return [*here, s.rules.egg_target] if eggs_in(s, room) else here


def _intruder(s: GameState, target: int) -> int:
    """NONE for eggs."""
    return NONE if target == s.rules.egg_target else target


def drives_off(s: GameState, weapon: int) -> bool:
    return weapon != BARE_HANDS and weapon_of(s, weapon).drives_off


def can_shoot(s: GameState, weapon: int, target: int) -> bool:
    """What cannot retreat cannot be driven off."""
    if not drives_off(s, weapon):
        return True
    return target != s.rules.egg_target and not s.rules.intruders[target].rooted


def injuries_dealt(s: GameState, weapon: int, target: int, rolled: int, extra: int = 0) -> int:
    """What a face deals. `extra` is bought with ammo, and comes before the weapon's own bonus."""
    intruder = _intruder(s, target)
    face = adjust(s, moments.COMBAT_FACE, rolled, NONE, intruder, weapon)
    if weapon == BARE_HANDS:
        return min(1, on_the_die(s, face, target))
    rule = weapon_of(s, weapon)
    face = rule.counts_as.get(rolled, face)
    dealt = max(on_the_die(s, face, target), int(rule.at_least_one and face != ids.MISS))
    dealt += extra + (face in rule.one_more_on)
    if not dealt:
        return 0
    dealt = adjust(s, moments.SHOT_INJURIES, dealt + rule.one_more_if_any, NONE, intruder, weapon)
    return by_fire(s, dealt, intruder) if rule.burns else dealt


def on_the_die(s: GameState, face: int, target: int) -> int:
    """Any face but the blank breaks an egg."""
    lowest = ids.SMALL if target == s.rules.egg_target else s.rules.intruders[target].hurt_by
    return 2 if face == ids.DOUBLE else int(face >= lowest)


def rerolls(s: GameState, seat: int, target: int, own: int, weapon: int = BARE_HANDS) -> int:
    """With those that the weapon and the card give."""
    return adjust(s, moments.REROLLS, own, seat, _intruder(s, target), weapon)


def target_name(s: GameState, target: int) -> str:
    return "eggs" if target == s.rules.egg_target else s.names.intruders[target]


class RollCombat(Chance):
    """`extra` injuries were bought with ammo."""

    def __init__(self, seat: int, weapon: int, target: int, extra: int, rerolls: int) -> None:
        self.seat, self.weapon, self.target = seat, weapon, target
        self.extra, self.rerolls = extra, rerolls

    def outcomes(self, s: GameState) -> list[int]:
        return s.rules.combat_die

    def resolve(self, s: GameState, action: int) -> None:
        face = s.operand[action]
        s.tell("combat-roll", seat=self.seat, face=ids.COMBAT_FACES[face])
        s.push(OfferReroll(self.seat, self.weapon, self.target, self.extra, face, self.rerolls))


class OfferReroll(Choice):
    def __init__(
        self, seat: int, weapon: int, target: int, extra: int, face: int, rerolls: int
    ) -> None:
        self.seat, self.weapon, self.target = seat, weapon, target
        self.extra, self.face, self.rerolls = extra, face, rerolls

    def is_due(self, s: GameState) -> bool:
        return self.rerolls > 0

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.reroll, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.reroll:
            s.tell("rerolls", seat=seat)
            s.push(RollCombat(seat, self.weapon, self.target, self.extra, self.rerolls - 1))
        else:
            self.run(s)

    def run(self, s: GameState) -> None:
        s.push(OfferOvercharge(self.seat, self.weapon, self.target, self.extra, self.face))


class OfferOvercharge(Choice):
    """Some weapons can spend 1 more ammo on a double."""

    def __init__(self, seat: int, weapon: int, target: int, extra: int, face: int) -> None:
        self.seat, self.weapon, self.target = seat, weapon, target
        self.extra, self.face = extra, face

    def is_due(self, s: GameState) -> bool:
        weapon = self.weapon
        loaded_double = self.face == ids.DOUBLE and weapon != BARE_HANDS and s.ammo[weapon] > 0
        return loaded_double and weapon_of(s, weapon).overcharges

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.accept, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        accepted = action == s.notation.accept
        if accepted:
            spend_one(s, seat, self.weapon)
        _land(s, seat, self.weapon, self.target, self.extra + accepted, self.face)

    def run(self, s: GameState) -> None:
        _land(s, self.seat, self.weapon, self.target, self.extra, self.face)


def _land(s: GameState, seat: int, weapon: int, target: int, extra: int, face: int) -> None:
    room, dealt = s.crew[seat].room, injuries_dealt(s, weapon, target, face, extra)
    if not dealt:
        s.tell("misses", seat=seat, target=target_name(s, target))
        _explain_miss(s, weapon, target, face)
    elif drives_off(s, weapon):
        s.push(Retreat(target, room))
        return
    elif s.events is not None and dealt != on_the_die(s, face, target):
        _account_for(s, weapon, target, extra, face)
    if target == s.rules.egg_target:
        s.push(RollNoise(seat))  # 6.9: after the whole attempt, its fire included
    if face == ids.DOUBLE and weapon != BARE_HANDS and weapon_of(s, weapon).burns:
        s.push(Ignite(room))
    if target == s.rules.egg_target:
        s.push(BreakEggs(seat, room, dealt))
    elif dealt:
        if adjust(s, moments.SHOT_LANDS, dealt, seat, target, weapon):
            s.push(Injure(target, dealt))
    elif weapon == BARE_HANDS:
        s.push(SeriousWound(seat, "melee"))


def _explain_miss(s: GameState, weapon: int, target: int, face: int) -> None:
    """Names the piece, if any, that has spoilt a face that would have injured."""
    is_sure = weapon != BARE_HANDS and weapon_of(s, weapon).at_least_one and face != ids.MISS
    if not (is_sure or on_the_die(s, face, target)):
        return
    if adjust(s, moments.COMBAT_FACE, face, NONE, target, weapon, report=True) == face:
        by_fire(s, 1, target, report=True)


def _account_for(s: GameState, weapon: int, target: int, extra: int, face: int) -> None:
    """Tells why the injuries are not those on the die. A weakness is named if they rest on it."""
    dealt, helping = injuries_dealt(s, weapon, target, face, extra), []
    for weakness in s.weaknesses:
        without = s.clone()
        without.weaknesses = [it for it in s.weaknesses if it != weakness]
        if injuries_dealt(without, weapon, target, face, extra) != dealt:
            helping.append(s.names.weaknesses[weakness])
    item = None if weapon == BARE_HANDS else s.names.items[weapon]
    s.tell("deals", item=item, extra=extra, weaknesses=helping, injuries=dealt)


class Ignite(Rule):
    def __init__(self, room: int) -> None:
        self.room = room

    def run(self, s: GameState) -> None:
        ignite(s, self.room)
