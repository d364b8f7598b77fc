"""Trade (8.5). An offer only lists items; nothing changes hands until it is confirmed."""

from typing import Final

from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans
from gamenight.games.nemesis.engine.piles import (
    bits,
    for_each_kind,
    minus,
    minus_one,
    plus_one,
)
from gamenight.games.nemesis.engine.rules.belongings import MakeRoom, outwardly, receive, release
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, Rule

OFFERER: Final = 0
PARTNER: Final = 1


class Trade(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        others = s.others_with(seat)
        if not others:
            return "Nobody is here to trade with."
        stocked = s.crew[seat].belongings() or any(s.crew[it].belongings() for it in others)
        return ALWAYS if stocked else "Nobody here has anything to trade."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        here = s.characters_in(s.crew[seat].room)
        order = [it for it in s.seats_from(seat) if it in here]
        pairs = [(one, other) for one in order for other in s.seats_from(one)[1:] if other in here]
        s.push_all([OpenDeal(one, other) for one, other in pairs])


class OpenDeal(Rule):
    def __init__(self, offerer: int, partner: int) -> None:
        self.offerer, self.partner = offerer, partner

    def run(self, s: GameState) -> None:
        s.traders = (self.offerer, self.partner)
        s.push(Offer(self.offerer, OFFERER))


def _close(s: GameState) -> None:
    s.traders, s.offers = (), [(), ()]


class Offer(Choice):
    """A trader lists what it would give, which may be nothing."""

    def __init__(self, seat: int, side: int) -> None:
        self.seat, self.side = seat, side

    def offer(self, s: GameState, seat: int) -> list[int]:
        rest = s.crew[seat].belongings()
        for item in s.offers[self.side]:
            rest = minus_one(rest, item)
        return [*for_each_kind(s.notation.give, rest), s.notation.done, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        side = self.side
        other = s.traders[1 - side]
        if action == s.notation.decline:
            if s.events is not None:
                s.tell("no-deal", seat=seat, other=other, offered=side == PARTNER)
            _close(s)
        elif action == s.notation.done:
            if s.events is not None:
                s.tell("offers", seat=seat, other=other, answer=side == PARTNER)
                audience = bits(s.circle(seat) | s.circle(other))
                items = [s.names.items[item] for item in s.offers[side]]
                s.whisper(audience, "offered", seat=seat, items=items)
            s.push(Offer(other, PARTNER) if side == OFFERER else Confirm(other))
        else:
            s.offers[side] = plus_one(s.offers[side], s.operand[action])
            s.push(self)


def sides_made(s: GameState) -> int:
    """How many sides of the deal have been put to the other trader. The next is still a draft."""
    step = s.stack[-1]
    return step.side if isinstance(step, Offer) else len(s.traders)


class Confirm(Choice):
    """The offerer has the last word."""

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.accept, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        partner = s.traders[PARTNER]
        if action == s.notation.accept:
            s.tell("deal", seat=seat, other=partner)
            _swap(s)
            s.push(MakeRoom(seat), MakeRoom(partner))
        else:
            s.tell("no-deal", seat=seat, other=partner, offered=True)
        _close(s)


def _swap(s: GameState) -> None:
    """Two taped items that change hands together stay taped."""
    pairs = []
    for giver, given in zip(s.traders, s.offers, strict=True):
        character, rest = s.crew[giver], given
        going, staying = [], []
        for one, other in character.taped:
            if one in rest and other in minus_one(rest, one):
                rest = minus(rest, one, other)
                going.append((one, other))
            else:
                staying.append((one, other))
        character.taped = tuple(staying)
        pairs.append(going)
        for item in given:
            release(s, giver, item)
    for side, given in enumerate(s.offers):
        giver, taker = s.traders[side], s.traders[1 - side]
        s.crew[taker].taped = tuple(sorted([*s.crew[taker].taped, *pairs[side]]))
        for item in given:
            receive(s, taker, item)
        if given:
            s.tell("gives", seat=giver, other=taker, items=outwardly(s, given))
