"""Where pieces lie: a character's board, and a deck."""

from gamenight.games.nemesis.engine.ids import AWAKE, CONTAMINATION, ESCAPED, HIBERNATING, NONE
from gamenight.games.nemesis.engine.piles import Pile, for_each, minus_one, plus, plus_one
from gamenight.games.nemesis.engine.storage import CrewFields, DeckFields


class CrewMember(CrewFields):
    def is_awake(self) -> bool:
        return self.status == AWAKE

    def is_about(self) -> bool:
        """9.6: awake, and in a room rather than a pod."""
        return self.status == AWAKE and self.pod == 0

    def has_left(self) -> bool:
        """Alive in a launched pod or in hibernation."""
        return self.status == ESCAPED or self.status == HIBERNATING

    def count_action_cards(self) -> int:
        hand, count = self.hand, len(self.hand)
        while count and hand[count - 1] >= CONTAMINATION:
            count -= 1
        return count

    def action_cards(self) -> Pile:
        return self.hand[: self.count_action_cards()]

    def contamination_in_hand(self) -> Pile:
        return self.hand[self.count_action_cards() :]

    def all_cards(self) -> Pile:
        return tuple(sorted(self.hand + self.deck + self.discards + self.shown))

    def belongings(self) -> Pile:
        """What can be used, dropped or traded."""
        return tuple(sorted(self.held + self.inventory)) if self.inventory else self.held

    def serious_wounds(self) -> int:
        return len(self.wounds) + len(self.dressed)

    def live_objectives(self) -> Pile:
        """5.6: the one kept, or else all that were dealt."""
        return self.objectives if self.kept == NONE else (self.kept,)


class Deck(DeckFields):
    """A bag of what is left, with any cards known to lie on top or underneath."""

    def size(self) -> int:
        return len(self.top) + len(self.bag) + len(self.under)

    def can_draw(self) -> bool:
        return bool(self.bag or self.top or self.under or self.discards)

    def outcomes(self, verb: list[int]) -> list[int]:
        """The chance outcomes of a draw. 8.8: an empty deck is rebuilt from its discards."""
        if self.top:
            return [verb[self.top[0][0]]]
        if self.under and not self.bag:
            return [verb[self.under[0][0]]]
        return for_each(verb, self.bag or self.discards)

    def take(self, card: int) -> int:
        """Remove a card from `outcomes`, and give the mask of those who knew it was next."""
        if self.top:
            seen = self.top[0][1]
            self.top = ()
            return seen
        if self.under and not self.bag:
            seen = self.under[0][1]
            self.under = self.under[1:]
            return seen
        if not self.bag:
            self.bag, self.discards = self.discards, ()
        self.bag = minus_one(self.bag, card)
        return 0

    def discard(self, card: int) -> None:
        self.discards = plus_one(self.discards, card)

    def shuffle(self, *more: int) -> None:
        self.bag = plus(self.bag, *more, *[card for card, _ in self.top + self.under])
        self.top = self.under = ()

    def every_card(self) -> Pile:
        placed = [card for card, _ in self.top + self.under]
        return plus(self.bag, *placed, *self.drawn, *self.face_up, *self.discards, *self.removed)


def new_deck(bag: Pile) -> Deck:
    deck = Deck()
    deck.top = deck.under = deck.drawn = deck.face_up = deck.discards = deck.removed = ()
    deck.bag = bag
    return deck
