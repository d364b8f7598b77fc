"""The ways to move (3.1, 3.6)."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.effects.cards import within_earshot
from gamenight.games.nemesis.effects.combining import behind
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules import former
from gamenight.games.nemesis.engine.rules.cards import DiscardActionCard, discard
from gamenight.games.nemesis.engine.rules.entering import Enter
from gamenight.games.nemesis.engine.rules.movement import entry, walk, walks
from gamenight.games.nemesis.engine.rules.noise import make_noise
from gamenight.games.nemesis.engine.rules.weapons import loaded, spend_one
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, Rule

_SHUT_IN: Final = "Every way out of the room is closed."
_NO_SPACEWALK: Final = "It leads only from one explored yellow room to another."


@mypyc_attr(allow_interpreted_subclasses=True)
class Move(Effect):
    def rolls_noise(self) -> bool:
        return True

    def plans(self, s: GameState, seat: int) -> Plans:
        return walks(s, seat) or _SHUT_IN

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        walk(s, seat, plan)


class Sneak(Move):
    def rolls_noise(self) -> bool:
        return False

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(entry(s, seat, plan, quietly=True))


class MoveCarefully(Effect):
    """3.6: a move with no roll, which puts noise in a chosen corridor."""

    def plans(self, s: GameState, seat: int) -> Plans:
        ways = walks(s, seat)
        plans: list[Plan] = []
        for way in ways:
            if quiet := s.ship.corridor_mask[s.operand[way[0]]] & ~s.noise:
                if former.declares_the_noise(s):
                    plans += [(*way, s.notation.corridor[corridor]) for corridor in bits(quiet)]
                else:
                    plans.append(way)
        return plans or ("No room within reach has a quiet corridor." if ways else _SHUT_IN)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if former.declares_the_noise(s):
            s.push(entry(s, seat, plan[:-1], quietly=True), PlaceNoise(s.operand[plan[-1]]))
        else:
            s.push(entry(s, seat, plan, quietly=True), ChooseNoise(seat, s.operand[plan[0]]))


class ChooseNoise(Choice):
    """The room and its token have been turned up by now."""

    def __init__(self, seat: int, room: int) -> None:
        self.seat, self.room = seat, room

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.corridor[it] for it in bits(s.ship.corridor_mask[self.room] & ~s.noise)]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.push(PlaceNoise(s.operand[action]))


class PlaceNoise(Rule):
    def __init__(self, corridor: int) -> None:
        self.corridor = corridor

    def run(self, s: GameState) -> None:
        make_noise(s, self.corridor)


@mypyc_attr(allow_interpreted_subclasses=True)
class Crawl(Effect):
    """Between two entrances of one technical network."""

    def rolls_noise(self) -> bool:
        return True

    def plans(self, s: GameState, seat: int) -> Plans:
        rooms = s.ship.crawls[s.crew[seat].room]
        return one_of(s.notation.room, rooms, "This room has no technical entrance.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Enter(seat, s.operand[plan[0]], NONE, False, NONE))


class Spacewalk(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        here = s.crew[seat].room
        yellow = [room for room in s.ship.rooms if s.colour(room) == ids.YELLOW]
        rooms = [room for room in yellow if room != here and here in yellow]
        return one_of(s.notation.room, rooms, _NO_SPACEWALK)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        discard(s, seat, *s.crew[seat].action_cards())
        s.push(Enter(seat, s.operand[plan[0]], NONE, False, NONE))


class Order(Effect):
    """Another character moves, willing or not."""

    def plans(self, s: GameState, seat: int) -> Plans:
        others = within_earshot(s, seat)
        plans = [
            plan for other in others for plan in behind(s.notation.player[other], walks(s, other))
        ]
        return plans or (_SHUT_IN if others else "Nobody is here to take an order.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        walk(s, s.operand[plan[0]], plan[1:])


class Cover(Effect):
    """For 1 ammo, you or one willing character move unattacked; with `both`, perhaps together."""

    def __init__(self, both: bool) -> None:
        self.both = both

    def plans(self, s: GameState, seat: int) -> Plans:
        ways, weapons = walks(s, seat), loaded(s, seat)
        others = [other for other in s.others_with(seat) if not s.unwilling >> other & 1]
        movers = [s.notation.player[mover] for mover in (seat, *others)]
        movers += [s.notation.together[other] for other in others if self.both]
        plans = [
            (s.notation.item[it], mover, *way) for it in weapons for mover in movers for way in ways
        ]
        return plans or (_SHUT_IN if weapons else "You hold no weapon with ammo.")

    def needs_consent(self, s: GameState, seat: int, plan: Plan) -> int:
        other = s.operand[plan[1]]
        return NONE if other == seat else other

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        spend_one(s, seat, s.operand[plan[0]])
        if s.notation.has_verb(plan[1], "with-player"):
            s.push(entry(s, seat, plan[2:], escorted=s.operand[plan[1]]))
        else:
            s.push(entry(s, s.operand[plan[1]], plan[2:]))


class SmokeOut(Move):
    """The others here each discard an Action card, and you move unattacked."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(*[DiscardActionCard(other) for other in s.others_with(seat)], entry(s, seat, plan))
