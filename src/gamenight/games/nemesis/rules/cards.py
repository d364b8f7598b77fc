"""A character's deck: drawing and discarding."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Chance, Choice, CrewRule, Effect, Modified, Plan
from gamenight.games.nemesis.zones import minus, plus


def draws(s: Pieces, seat: int, count: int) -> None:
    character = s.crew[seat]
    count = min(count, len(character.deck) + len(character.discards))
    if count > 0:
        s.tell("draws", seat=seat, count=count)
        s.push(*[DrawCard(seat)] * count)


class Draw(CrewRule):
    """Seat, count."""

    def do(self, s: Pieces) -> None:
        draws(s, self.ints[0], self.ints[1])


class DrawCard(Chance):
    """Seat. 2.1: an empty deck is formed anew from the discards."""

    def due(self, s: Pieces) -> bool:
        character = s.crew[self.ints[0]]
        return bool(character.deck or character.discards)

    def urn(self, s: Pieces) -> list[int]:
        character = s.crew[self.ints[0]]
        return [w.DRAW + card for card in character.deck or character.discards]

    def fall(self, s: Pieces, action: int) -> None:
        seat, card = self.ints[0], action - w.DRAW
        character = s.crew[seat]
        if not character.deck:
            character.deck, character.discards = character.discards, ()
            s.tell("reshuffles", seat=seat)
        character.deck = minus(character.deck, card)
        self.receive(s, seat, card)

    def receive(self, s: Pieces, seat: int, card: int) -> None:
        character = s.crew[seat]
        character.hand = plus(character.hand, card)
        if s.events is not None:
            s.confide(seat, "drew", card=n.CARDS[card])


class TurnUpCard(DrawCard):
    """Seat. Draws face up, for a test."""

    def receive(self, s: Pieces, seat: int, card: int) -> None:
        s.crew[seat].shown = plus(s.crew[seat].shown, card)
        s.tell("turns-up", seat=seat, card=n.CARDS[card])


def spend(s: Pieces, seat: int, card: int) -> None:
    """2.6: from the hand to the discards, face up."""
    character = s.crew[seat]
    character.hand = minus(character.hand, card)
    character.discards = plus(character.discards, card)


def discard(s: Pieces, seat: int, *cards: int) -> None:
    for card in cards:
        spend(s, seat, card)
    if cards and s.events is not None:
        s.tell("discards", seat=seat, cards=[n.CARDS[card] for card in cards])


def may_hold(s: Pieces, seat: int, card: int) -> bool:
    """12.3: whether, for all that anyone else knows, the card could be in that hand."""
    character = s.crew[seat]
    owned = s.box.action_decks[character.role].count(card)
    return bool(character.hand) and character.discards.count(card) < owned


class DiscardAny(Choice):
    """Seat, and how many so far."""

    def due(self, s: Pieces) -> bool:
        character = s.crew[self.ints[0]]
        return character.is_awake() and bool(character.hand)

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.DISCARD + card for card in s.crew[seat].hand] + [w.DONE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action == w.DONE:
            self.run(s)
        else:
            discard(s, seat, action - w.DISCARD)
            s.push(type(self)(seat, self.ints[1] + 1))


class DiscardToDraw(DiscardAny):
    def run(self, s: Pieces) -> None:
        draws(s, self.ints[0], self.ints[1] + 1)


class DiscardActionCard(Choice):
    """Seat. One who holds only contamination is asked too, and can only decline."""

    def due(self, s: Pieces) -> bool:
        character = s.crew[self.ints[0]]
        return character.is_awake() and bool(character.hand)

    def is_private(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.DISCARD + card for card in s.crew[seat].action_cards()] or [w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action != w.DECLINE:
            discard(s, seat, action - w.DISCARD)


class DrawCards(Effect):
    def __init__(self, count: int) -> None:
        self.count = count

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        draws(s, seat, self.count)


class ThenDraw(Modified):
    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(Draw(seat, 1))
        self.effect.resolve(s, seat, plan)


class SwapCards(Effect):
    """Discard any cards, and draw that many plus one."""

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(DiscardToDraw(seat, 0))


def within_earshot(s: Pieces, seat: int) -> list[int]:
    """The others in the room and, with the Intercom, those in computer rooms."""
    intercom, here = n.INTERCOM in s.crew[seat].inventory, s.crew[seat].room
    others = [it for it in s.turn_order() if it != seat and s.crew[it].is_about()]
    rooms = [(it, s.crew[it].room) for it in others]
    return [it for it, room in rooms if room == here or (intercom and s.is_computer_room(room))]


class Motivate(Effect):
    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        listeners = within_earshot(s, seat)
        if afar := [it for it in listeners if s.crew[it].room != s.crew[seat].room]:
            s.tell("intercom", seats=afar)
        s.push(*[Draw(it, 1) for it in (seat, *listeners)])
