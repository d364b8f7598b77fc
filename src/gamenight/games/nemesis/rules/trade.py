"""Trade (8.5). An offer only lists items; nothing changes hands until it is confirmed."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Choice, Effect, Plan, Plans, Rule
from gamenight.games.nemesis.rules.belongings import MakeRoom, receive, release
from gamenight.games.nemesis.zones import Pile, bits, minus, plus

OFFERER: Final = 0
PARTNER: Final = 1


class Trade(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        others = s.others_with(seat)
        if not others:
            return "Nobody is here to trade with."
        stocked = any(s.crew[it].belongings() for it in (seat, *others))
        return ALWAYS if stocked else "Nobody here has anything to trade."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        here = s.characters_in(s.crew[seat].room)
        order = [it for it in s.seats_from(seat) if it in here]
        pairs = [(one, other) for one in order for other in s.seats_from(one)[1:] if other in here]
        s.push(*[OpenDeal(one, other) for one, other in pairs])


class OpenDeal(Rule):
    """Offerer, partner."""

    def do(self, s: Pieces) -> None:
        s.traders = self.ints
        s.push(Offer(self.ints[OFFERER], OFFERER))


def _close(s: Pieces) -> None:
    s.traders, s.offers = (), [(), ()]


class Offer(Choice):
    """Seat, and its side of the deal. It lists what it would give, which may be nothing."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        rest = minus(s.crew[seat].belongings(), *s.offers[self.ints[1]])
        return [*(w.GIVE + item for item in rest), w.DONE, w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        side = self.ints[1]
        other = s.traders[1 - side]
        if action == w.DECLINE:
            s.tell("no-deal", seat=seat, other=other, offered=side == PARTNER)
            _close(s)
        elif action == w.DONE:
            s.tell("offers", seat=seat, other=other, answer=side == PARTNER)
            audience = bits(s.circle(seat) | s.circle(other))
            items = [n.ITEMS[item] for item in s.offers[side]]
            s.whisper(audience, "offered", seat=seat, items=items)
            s.push(Offer(other, PARTNER) if side == OFFERER else Confirm(other))
        else:
            s.offers[side] = plus(s.offers[side], action - w.GIVE)
            s.push(self)


def sides_made(s: Pieces) -> int:
    """How many sides of the deal have been put to the other trader. The next is still a draft."""
    step = s.stack[-1]
    return step.ints[1] if isinstance(step, Offer) else len(s.traders)


class Confirm(Choice):
    """The offerer."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.ACCEPT, w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        partner = s.traders[PARTNER]
        if action == w.ACCEPT:
            s.tell("deal", seat=seat, other=partner)
            _swap(s)
            s.push(MakeRoom(seat), MakeRoom(partner))
        else:
            s.tell("no-deal", seat=seat, other=partner, offered=True)
        _close(s)


def _swap(s: Pieces) -> None:
    """Two taped items that change hands together stay taped."""
    pairs = []
    for giver, given in zip(s.traders, s.offers, strict=True):
        character, rest = s.crew[giver], given
        going, staying = [], []
        for one, other in character.taped:
            if one in rest and other in minus(rest, one):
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


def is_hidden(s: Pieces, item: int) -> bool:
    """8.1: whether others see only its colour."""
    card = s.box.items[item]
    return card.colour != NONE and not card.heavy


def outwardly(s: Pieces, items: Pile) -> list[str]:
    """What others see of these items: a name, or else a colour."""
    cards = s.box.items
    return sorted(n.COLOURS[cards[it].colour] if is_hidden(s, it) else n.ITEMS[it] for it in items)
