"""A character's deck: drawing and discarding."""

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.piles import (
    Pile,
    copies_in,
    for_each,
    for_each_kind,
    minus_one,
    plus,
    plus_one,
)
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, CrewRule, SeatChance


def draws(s: GameState, seat: int, count: int) -> None:
    character = s.crew[seat]
    count = min(count, len(character.deck) + len(character.discards))
    if count > 0:
        if s.events is not None:
            s.tell("draws", seat=seat, count=count)
        s.push_all([DrawCard(seat)] * count)


class Draw(CrewRule):
    def __init__(self, seat: int, count: int) -> None:
        self.seat, self.count = seat, count

    def run(self, s: GameState) -> None:
        draws(s, self.seat, self.count)


class DrawCard(SeatChance):
    """2.1: an empty deck is formed anew from the discards."""

    def is_due(self, s: GameState) -> bool:
        character = s.crew[self.seat]
        return bool(character.deck or character.discards)

    def outcomes(self, s: GameState) -> list[int]:
        character = s.crew[self.seat]
        return for_each(s.notation.draw, character.deck or character.discards)

    def resolve(self, s: GameState, action: int) -> None:
        seat, card = self.seat, s.operand[action]
        character = s.crew[seat]
        if not character.deck:
            character.deck, character.discards = character.discards, ()
            s.tell("reshuffles", seat=seat)
        character.deck = minus_one(character.deck, card)
        self.receive(s, seat, card)

    def receive(self, s: GameState, seat: int, card: int) -> None:
        character = s.crew[seat]
        character.hand = plus_one(character.hand, card)
        if s.events is not None:
            s.confide(seat, "drew", card=s.names.cards[card])


class TurnUpCard(DrawCard):
    """Draws face up, for a test."""

    def receive(self, s: GameState, seat: int, card: int) -> None:
        s.crew[seat].shown = plus_one(s.crew[seat].shown, card)
        s.tell("turns-up", seat=seat, card=s.names.cards[card])


def discard_shown(s: GameState, seat: int) -> Pile:
    """Gives the cards, which were turned up for a test."""
    character = s.crew[seat]
    cards, character.shown = character.shown, ()
    character.discards = plus(character.discards, *cards)
    s.tell("discards-shown", seat=seat)
    return cards


def spend(s: GameState, seat: int, card: int) -> None:
    """2.6: from the hand to the discards, face up."""
    character = s.crew[seat]
    character.hand = minus_one(character.hand, card)
    character.discards = plus_one(character.discards, card)


def discard(s: GameState, seat: int, *cards: int) -> None:
    for card in cards:
        spend(s, seat, card)
    if cards and s.events is not None:
        s.tell("discards", seat=seat, cards=[s.names.cards[card] for card in cards])


def may_hold(s: GameState, seat: int, card: int) -> bool:
    """12.3: whether, for all that anyone else knows, the card could be in that hand."""
    character = s.crew[seat]
    owned = copies_in(s.rules.action_decks[character.role], card)
    gone = character.discards + s.rules.catalog.removed_cards.get(s, seat)
    return bool(character.hand) and copies_in(gone, card) < owned


class DiscardAny(Choice):
    """The seat discards as many cards as it likes."""

    def __init__(self, seat: int, discarded: int) -> None:
        self.seat, self.discarded = seat, discarded

    def is_due(self, s: GameState) -> bool:
        character = s.crew[self.seat]
        return character.is_awake() and bool(character.hand)

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [*for_each_kind(s.notation.discard, s.crew[seat].hand), s.notation.done]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.done:
            self.run(s)
        else:
            discard(s, seat, s.operand[action])
            s.push(type(self)(seat, self.discarded + 1))


@mypyc_attr(allow_interpreted_subclasses=True)
class DiscardActionCard(Choice):
    """One who holds only contamination is asked too, and can only decline."""

    def is_due(self, s: GameState) -> bool:
        character = s.crew[self.seat]
        return character.is_awake() and bool(character.hand)

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        cards = s.crew[seat].action_cards()
        return for_each_kind(s.notation.discard, cards) or [s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action != s.notation.decline:
            discard(s, seat, s.operand[action])
