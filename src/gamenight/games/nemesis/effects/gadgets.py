"""Other ways to hurt, drive off or lure intruders: blasts, shocks, foam and decoys."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.rules.actions import cost
from gamenight.games.nemesis.engine.rules.attacks import attacks_by
from gamenight.games.nemesis.engine.rules.cards import discard
from gamenight.games.nemesis.engine.rules.eggs import BreakEggs, eggs_in
from gamenight.games.nemesis.engine.rules.hazards import extinguish, ignite
from gamenight.games.nemesis.engine.rules.injuries import Injure, assail, burns, by_fire
from gamenight.games.nemesis.engine.rules.intruders import around, by_room, converge, movable
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.rules.wounds import SeriousWound, together
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule
from gamenight.games.nemesis.engine.triggers import adjust

FOAM_INJURIES: Final = "foam-injuries"  # a moment: what being driven off by foam deals
_NO_INTRUDER: Final = "There is no intruder here."
_OUT_OF_RANGE: Final = "No intruder or egg is within a throw."


def _throwing_range(s: GameState, seat: int) -> list[int]:
    """Here, or next door with no closed door between."""
    here = s.crew[seat].room
    doors = [door for door in s.ship.doors[here] if not s.is_closed(door)]
    return sorted({here, *(across(door, here) for door in doors)})


def _blast(s: GameState, seat: int, room: int, injuries: dict[int, int], eggs: int) -> None:
    if eggs_in(s, room):  # 6.9
        s.push(RollNoise(seat))
    together(s, [SeriousWound(victim, "blast") for victim in s.characters_in(room)])
    assail(s, seat, injuries, retreat=False)
    s.push(BreakEggs(seat, room, eggs))


class ThrowGrenade(Effect):
    """Injures a target here or next door, and less so the others in its room. Eggs break alike."""

    def __init__(self, injuries: int, others: int) -> None:
        self.injuries, self.others = injuries, others

    def plans(self, s: GameState, seat: int) -> Plans:
        rooms = _throwing_range(s, seat)
        plans: list[Plan] = [
            (s.notation.intruder[it],) for it in s.intruders() if s.lairs[it] in rooms
        ]
        plans += [(s.notation.eggs, s.notation.room[room]) for room in rooms if eggs_in(s, room)]
        return plans or _OUT_OF_RANGE

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        target = s.operand[plan[0]]
        room = s.operand[plan[1]] if plan[0] == s.notation.eggs else s.lairs[target]
        harm = {it: self.injuries if it == target else self.others for it in s.intruders_in(room)}
        _blast(s, seat, room, harm, self.injuries)


class ThrowMolotov(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        rooms = [it for it in _throwing_range(s, seat) if it in s.lairs or eggs_in(s, it)]
        return one_of(s.notation.room, rooms, _OUT_OF_RANGE)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        room, harm = s.operand[plan[0]], by_fire(s, 1)
        ignite(s, room)
        if not s.halted:
            _blast(s, seat, room, burns(s, s.intruders_in(room)), harm)


class Tase(Effect):
    """With the named item: injures an intruder and drives it off, or empties a character's hand."""

    def __init__(self, item: str) -> None:
        self.item = item

    def plans(self, s: GameState, seat: int) -> Plans:
        room = s.crew[seat].room
        plans: list[Plan] = [(s.notation.intruder[it],) for it in s.intruders_in(room)]
        # The user's own hand must outlast the cost.
        paid = cost(
            s, seat, s.notation.use[s.rules.item_ids[self.item]], (s.notation.player[seat],)
        )
        hands = [(it, len(s.crew[it].hand) - paid * (it == seat)) for it in s.characters_in(room)]
        plans += [(s.notation.player[it],) for it, cards in hands if cards > 0]
        return plans or "There is no intruder here, and no hand to empty."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if s.notation.has_verb(plan[0], "intruder"):
            assail(s, seat, {s.operand[plan[0]]: 1}, retreat=True)
        else:
            discard(s, s.operand[plan[0]], *s.crew[s.operand[plan[0]]].hand)


@mypyc_attr(allow_interpreted_subclasses=True)
class Stab(Effect):
    """Injures an intruder here, with no roll."""

    def __init__(self, injuries: int) -> None:
        self.injuries = injuries

    def dealt(self, s: GameState, target: int) -> list[int]:
        """The injuries of each outcome, all equally likely."""
        return [self.injuries]

    def plans(self, s: GameState, seat: int) -> Plans:
        return one_of(s.notation.intruder, s.intruders_in(s.crew[seat].room), _NO_INTRUDER)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Injure(s.operand[plan[0]], self.injuries))


def _foam(s: GameState, seat: int, intruders: list[int]) -> None:
    harm = adjust(s, FOAM_INJURIES, 0, report=True) if intruders else 0
    assail(s, seat, dict.fromkeys(intruders, harm), retreat=True)


@mypyc_attr(allow_interpreted_subclasses=True)
class DriveOff(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        here = s.intruders_in(s.crew[seat].room)
        reason = "Nothing here can be driven off." if here else _NO_INTRUDER
        return one_of(s.notation.intruder, movable(s, here), reason)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        _foam(s, seat, [s.operand[plan[0]]])


class Douse(Effect):
    """Any one room: its fire goes out, and each intruder there retreats."""

    def plans(self, s: GameState, seat: int) -> Plans:
        occupied = [s.lairs[it] for it in movable(s, s.intruders())]
        rooms = [room for room in s.ship.rooms if s.is_burning(room) or room in occupied]
        return one_of(s.notation.room, rooms, "No room has a fire or an intruder.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        extinguish(s, s.operand[plan[0]])
        _foam(s, seat, movable(s, s.intruders_in(s.operand[plan[0]])))


class Lure(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        rooms = [room for room in s.ship.neighbours[s.crew[seat].room] if around(s, room)]
        return one_of(s.notation.room, rooms, "No intruder is near enough to hear it.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        room = s.operand[plan[0]]
        s.push(FollowLure(room))
        attacks_by(s, by_room(s, around(s, room)))


class FollowLure(Rule):
    def __init__(self, room: int) -> None:
        self.room = room

    def run(self, s: GameState) -> None:
        converge(s, around(s, self.room), self.room)
