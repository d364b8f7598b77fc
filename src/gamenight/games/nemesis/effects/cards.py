"""Drawing cards, and the effects that change how a round goes on."""

from typing import Final

from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans
from gamenight.games.nemesis.engine.rules.actions import cost
from gamenight.games.nemesis.engine.rules.cards import DiscardAny, Draw, draws
from gamenight.games.nemesis.engine.rules.passing import Pass
from gamenight.games.nemesis.engine.rules.wounds import together
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust

CARRIES: Final = "carries"  # a moment: 1 if the seat's voice reaches every working computer (seat)


class DrawCards(Effect):
    def __init__(self, count: int) -> None:
        self.count = count

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        draws(s, seat, self.count)


class DrawUpTo(DrawCards):
    """With the named item, whose cost leaves the hand first."""

    def __init__(self, count: int, item: str) -> None:
        self.count, self.item = count, item

    def plans(self, s: GameState, seat: int) -> Plans:
        paid = cost(s, seat, s.notation.use[s.rules.item_ids[self.item]], ())
        is_short = len(s.crew[seat].hand) - paid < self.count
        return ALWAYS if is_short else f"You hold {self.count} cards already."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        draws(s, seat, self.count - len(s.crew[seat].hand))


class SwapCards(Effect):
    """Discard any cards, and draw that many plus one."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(DiscardToDraw(seat, 0))


class DiscardToDraw(DiscardAny):
    def run(self, s: GameState) -> None:
        draws(s, self.seat, self.discarded + 1)


def within_earshot(s: GameState, seat: int) -> list[int]:
    """The others in the room and, with the Intercom, those in computer rooms."""
    intercom, here = adjust(s, CARRIES, 0, seat), s.crew[seat].room
    others = [it for it in s.turn_order() if it != seat and s.crew[it].is_about()]
    rooms = [(it, s.crew[it].room) for it in others]
    return [it for it, room in rooms if room == here or (intercom and s.is_computer_room(room))]


class Motivate(Effect):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        listeners = within_earshot(s, seat)
        if afar := [it for it in listeners if s.crew[it].room != s.crew[seat].room]:
            s.tell("intercom", seats=afar)
        s.push_all([Draw(it, 1) for it in (seat, *listeners)])


class Tireless(Effect):
    """Draw 1. This round has any number of actions, so only a pass ends it."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.tireless = True
        draws(s, seat, 1)


class Manoeuvre(Effect):
    """Everyone passes now, and this turn's intruder attacks are skipped."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.manoeuvred = True
        together(s, [Pass(seat) for seat in s.turn_order()])
