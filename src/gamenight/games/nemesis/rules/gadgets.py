"""Other ways to hurt, drive off or lure intruders: blasts, the Taser, foam and the Decoy."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.ship import across
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.actions import cost
from gamenight.games.nemesis.rules.attacks import attacks_by
from gamenight.games.nemesis.rules.base import Effect, Plan, Plans, Rule
from gamenight.games.nemesis.rules.cards import discard
from gamenight.games.nemesis.rules.eggs import BreakEggs, eggs_in
from gamenight.games.nemesis.rules.hazards import extinguish, ignite
from gamenight.games.nemesis.rules.injuries import assail, by_fire
from gamenight.games.nemesis.rules.intruders import around, converge
from gamenight.games.nemesis.rules.noise import RollNoise
from gamenight.games.nemesis.rules.weaknesses import exploits
from gamenight.games.nemesis.rules.wounds import SeriousWound, together

GRENADE_INJURIES: Final = 2

_NO_INTRUDER: Final = "There is no intruder here."


def _throwing_range(s: Pieces, seat: int) -> list[int]:
    """Here, or next door with no closed door between."""
    here = s.crew[seat].room
    doors = [door for door in s.ship.doors[here] if not s.is_closed(door)]
    return sorted({here, *(across(door, here) for door in doors)})


def _blast(s: Pieces, seat: int, room: int, injuries: dict[int, int], eggs: int) -> None:
    if eggs_in(s, room):  # 6.9
        s.push(RollNoise(seat))
    together(s, [SeriousWound(victim, n.BY_BLAST) for victim in s.characters_in(room)])
    assail(s, seat, injuries, retreat=False)
    s.push(BreakEggs(seat, room, eggs))


class ThrowGrenade(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        rooms = _throwing_range(s, seat)
        plans: list[Plan] = [(w.INTRUDER + it,) for it in s.intruders() if s.lairs[it] in rooms]
        plans += [(w.EGGS, w.ROOM + room) for room in rooms if eggs_in(s, room)]
        return plans or "No intruder or egg is within a throw."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        target = plan[0] - w.INTRUDER
        room = plan[1] - w.ROOM if plan[0] == w.EGGS else s.lairs[target]
        harm = {it: GRENADE_INJURIES if it == target else 1 for it in s.intruders_in(room)}
        _blast(s, seat, room, harm, GRENADE_INJURIES)


class ThrowMolotov(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        rooms = [it for it in _throwing_range(s, seat) if it in s.lairs or eggs_in(s, it)]
        return [(w.ROOM + room,) for room in rooms] or "No intruder or egg is within a throw."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        room, harm = plan[0] - w.ROOM, by_fire(s, 1)
        ignite(s, room)
        if not s.halted:
            exploits(s, n.VULNERABILITY_TO_FIRE)
            _blast(s, seat, room, dict.fromkeys(s.intruders_in(room), harm), harm)


class Tase(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        room = s.crew[seat].room
        plans: list[Plan] = [(w.INTRUDER + it,) for it in s.intruders_in(room)]
        # The user's own hand must outlast the cost.
        paid = cost(s, seat, w.USE + n.TASER, (w.PLAYER + seat,))
        hands = [(it, len(s.crew[it].hand) - paid * (it == seat)) for it in s.characters_in(room)]
        plans += [(w.PLAYER + it,) for it, cards in hands if cards > 0]
        return plans or "There is no intruder here, and no hand to empty."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        if w.is_intruder(plan[0]):
            assail(s, seat, {plan[0] - w.INTRUDER: 1}, retreat=True)
        else:
            discard(s, plan[0] - w.PLAYER, *s.crew[plan[0] - w.PLAYER].hand)


def _foam(s: Pieces, seat: int, intruders: list[int]) -> None:
    harm = int(bool(intruders) and exploits(s, n.SUSCEPTIBILITY_TO_PHOSPHATES))
    assail(s, seat, dict.fromkeys(intruders, harm), retreat=True)


class DriveOff(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return [(w.INTRUDER + it,) for it in s.intruders_in(s.crew[seat].room)] or _NO_INTRUDER

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _foam(s, seat, [plan[0] - w.INTRUDER])


class Douse(Effect):
    """Any one room: its fire goes out, and each intruder there retreats."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        rooms = [room for room in s.ship.rooms if s.is_burning(room) or room in s.lairs]
        return [(w.ROOM + room,) for room in rooms] or "No room has a fire or an intruder."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        extinguish(s, plan[0] - w.ROOM)
        _foam(s, seat, s.intruders_in(plan[0] - w.ROOM))


class Lure(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        rooms = [room for room in s.ship.neighbours[s.crew[seat].room] if around(s, room)]
        return [(w.ROOM + room,) for room in rooms] or "No intruder is near enough to hear it."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        room = plan[0] - w.ROOM
        s.push(FollowLure(room))
        attacks_by(s, sorted(around(s, room), key=s.lairs.__getitem__))


class FollowLure(Rule):
    """Room."""

    def do(self, s: Pieces) -> None:
        converge(s, around(s, self.ints[0]), self.ints[0])
