"""The ways to move, and escaping (3.1, 3.6, 6.6)."""

from functools import cache
from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import Ship
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules import former
from gamenight.games.nemesis.rules.ammo import loaded, spend_one
from gamenight.games.nemesis.rules.attacks import attacks_by
from gamenight.games.nemesis.rules.base import Choice, Effect, Plan, Plans, Rule, behind
from gamenight.games.nemesis.rules.cards import DiscardActionCard, discard, within_earshot
from gamenight.games.nemesis.rules.entering import PLAINLY, QUIETLY, Enter
from gamenight.games.nemesis.rules.noise import make_noise
from gamenight.games.nemesis.zones import bits

_SHUT_IN: Final = "Every way out of the room is closed."


def walks(s: Pieces, seat: int) -> list[Plan]:
    """3.1."""
    ship, here = s.ship, s.crew[seat].room
    closed, explored = s.closed & ship.corridor_mask[here], s.explored & ship.neighbour_mask[here]
    return _walks(ship, here, closed, explored)


@cache  # a room has at most four doors and four neighbours
def _walks(ship: Ship, here: int, closed: int, explored: int) -> list[Plan]:
    """Of twin corridors, the one taken matters only to an unexplored room's Door token."""
    plans: list[Plan] = []
    for room in ship.neighbours[here]:
        ways = [door for door in ship.between(here, room) if not closed >> door & 1]
        if len(ways) > 1 and not explored >> room & 1:
            plans += [(w.ROOM + room, w.THROUGH + door) for door in ways]
        elif ways:
            plans.append((w.ROOM + room,))
    return plans


def entry(s: Pieces, seat: int, walk: Plan, manner: int = PLAINLY, escorted: int = NONE) -> Enter:
    """The step that completes one of `walks`."""
    room = walk[0] - w.ROOM
    ways = s.ship.between(s.crew[seat].room, room)
    door = walk[1] - w.THROUGH if len(walk) > 1 else s.open_one_of(ways)
    return Enter(seat, room, door, manner, escorted)


def walk(s: Pieces, seat: int, plan: Plan) -> None:
    """6.6: in combat it is an Escape, and each intruder attacks first."""
    s.push(entry(s, seat, plan))
    attacks_by(s, s.intruders_in(s.crew[seat].room), seat)


class Move(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return walks(s, seat) or _SHUT_IN

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        walk(s, seat, plan)


class Sneak(Move):
    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(entry(s, seat, plan, QUIETLY))


class MoveCarefully(Effect):
    """3.6."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        ways = walks(s, seat)
        plans: list[Plan] = []
        for way in ways:
            if quiet := s.ship.corridor_mask[way[0] - w.ROOM] & ~s.noise:
                if former.declares_the_noise(s):
                    plans += [(*way, w.CORRIDOR + corridor) for corridor in bits(quiet)]
                else:
                    plans.append(way)
        return plans or ("No room within reach has a quiet corridor." if ways else _SHUT_IN)

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        if former.declares_the_noise(s):
            s.push(entry(s, seat, plan[:-1], QUIETLY), PlaceNoise(plan[-1] - w.CORRIDOR))
        else:
            s.push(entry(s, seat, plan, QUIETLY), ChooseNoise(seat, plan[0] - w.ROOM))


class ChooseNoise(Choice):
    """Seat, room. The room and its token have been turned up by now."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.CORRIDOR + it for it in bits(s.ship.corridor_mask[self.ints[1]] & ~s.noise)]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        s.push(PlaceNoise(action - w.CORRIDOR))


class PlaceNoise(Rule):
    """Corridor."""

    def do(self, s: Pieces) -> None:
        make_noise(s, self.ints[0])


class Crawl(Effect):
    """Between two entrances of one technical network."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        rooms = s.ship.crawls[s.crew[seat].room]
        return [(w.ROOM + room,) for room in rooms] or "This room has no technical entrance."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(Enter(seat, plan[0] - w.ROOM, NONE, PLAINLY, NONE))


class Spacewalk(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        here = s.crew[seat].room
        yellow = [room for room in s.ship.rooms if s.colour(room) == n.YELLOW]
        plans: list[Plan] = [(w.ROOM + room,) for room in yellow if room != here and here in yellow]
        return plans or "It leads only from one explored yellow room to another."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        discard(s, seat, *s.crew[seat].action_cards())
        s.push(Enter(seat, plan[0] - w.ROOM, NONE, PLAINLY, NONE))


class Order(Effect):
    """Another character moves, willing or not."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        others = within_earshot(s, seat)
        plans = [plan for other in others for plan in behind(w.PLAYER + other, walks(s, other))]
        return plans or (_SHUT_IN if others else "Nobody is here to take an order.")

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        walk(s, plan[0] - w.PLAYER, plan[1:])


class Cover(Effect):
    """For 1 ammo, you or one willing character move unattacked; with `both`, perhaps together."""

    def __init__(self, both: bool) -> None:
        self.both = both

    def plans(self, s: Pieces, seat: int) -> Plans:
        ways, weapons = walks(s, seat), loaded(s, seat)
        others = [other for other in s.others_with(seat) if not s.unwilling >> other & 1]
        movers = [w.PLAYER + mover for mover in (seat, *others)]
        movers += [w.TOGETHER + other for other in others if self.both]
        plans = [(w.ITEM + it, mover, *way) for it in weapons for mover in movers for way in ways]
        return plans or (_SHUT_IN if weapons else "You hold no weapon with ammo.")

    def needs_consent(self, seat: int, plan: Plan) -> int:
        other = (plan[1] - w.PLAYER) % n.MOST_PLAYERS
        return NONE if other == seat else other

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        spend_one(s, seat, plan[0] - w.ITEM)
        if plan[1] >= w.TOGETHER:
            s.push(entry(s, seat, plan[2:], escorted=plan[1] - w.TOGETHER))
        else:
            s.push(entry(s, plan[1] - w.PLAYER, plan[2:]))


class SmokeOut(Move):
    """The others here each discard an Action card, and you move unattacked."""

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(*[DiscardActionCard(other) for other in s.others_with(seat)], entry(s, seat, plan))
