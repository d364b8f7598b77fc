"""Where pieces lie: a character's board, and a deck.

Groups of pieces are sorted tuples. Clones can share them, and their order tells nothing.
"""

from __future__ import annotations

from bisect import bisect_left
from typing import Final

from gamenight.games.nemesis.components.names import (
    ARM,
    AWAKE,
    CONTAMINATION,
    ESCAPED,
    HIBERNATING,
    NONE,
)

Pile = tuple[int, ...]
# A face-down card in a known place, and the mask of the seats that have seen its face.
Placed = tuple[int, int]

SPECTATOR: Final = 5  # its bit in a mask of seats
EVERYONE: Final = 63


def plus(pile: Pile, *pieces: int) -> Pile:
    more = [*pile, *pieces]
    more.sort()
    return tuple(more)


def minus(pile: Pile, *pieces: int) -> Pile:
    rest = [*pile]
    for piece in pieces:
        rest.remove(piece)
    return tuple(rest)


def kinds_in(pile: Pile) -> list[int]:
    kinds, last = [], NONE
    for piece in pile:
        if piece != last:
            kinds.append(piece)
            last = piece
    return kinds


def bits(mask: int) -> list[int]:
    found = []
    while mask > 0:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


class Character:
    def __init__(self) -> None:
        self.role = NONE  # which of the six; NONE until the draft
        self.status = AWAKE
        self.room = 0
        self.pod = 0  # waiting in it, or escaped in it
        self.passed = False
        self.hand: Pile = ()
        self.deck: Pile = ()
        self.discards: Pile = ()
        self.shown: Pile = ()  # face up, during a scan or a test
        self.light_wounds = 0
        self.wounds: Pile = ()  # serious, and not dressed
        self.dressed: Pile = ()
        self.larva = False
        self.slimed = False
        self.signal = False
        self.held: Pile = ()  # heavy items and objects
        self.taped: tuple[tuple[int, int], ...] = ()
        self.inventory: Pile = ()
        self.lost: Pile = ()  # the inventory that left the game, unseen, at death
        self.quests: Pile = ()  # not yet active
        self.objectives: Pile = ()  # as dealt
        self.kept = NONE
        self.death = NONE  # its cause
        self.death_turn = 0

    def clone(self) -> Character:
        twin = Character()
        twin.role = self.role
        twin.status = self.status
        twin.room = self.room
        twin.pod = self.pod
        twin.passed = self.passed
        twin.hand = self.hand
        twin.deck = self.deck
        twin.discards = self.discards
        twin.shown = self.shown
        twin.light_wounds = self.light_wounds
        twin.wounds = self.wounds
        twin.dressed = self.dressed
        twin.larva = self.larva
        twin.slimed = self.slimed
        twin.signal = self.signal
        twin.held = self.held
        twin.taped = self.taped
        twin.inventory = self.inventory
        twin.lost = self.lost
        twin.quests = self.quests
        twin.objectives = self.objectives
        twin.kept = self.kept
        twin.death = self.death
        twin.death_turn = self.death_turn
        return twin

    def is_awake(self) -> bool:
        return self.status == AWAKE

    def is_about(self) -> bool:
        """9.6: awake, and in a room rather than a pod."""
        return self.status == AWAKE and self.pod == 0

    def has_left(self) -> bool:
        """Alive in a launched pod or in hibernation."""
        return self.status == ESCAPED or self.status == HIBERNATING

    def action_cards(self) -> Pile:
        return self.hand[: bisect_left(self.hand, CONTAMINATION)]

    def contamination_in_hand(self) -> Pile:
        return self.hand[bisect_left(self.hand, CONTAMINATION) :]

    def all_cards(self) -> Pile:
        return plus(self.hand, *self.deck, *self.discards, *self.shown)

    def belongings(self) -> Pile:
        """What can be used, dropped or traded."""
        return plus(self.held, *self.inventory) if self.inventory else self.held

    def serious_wounds(self) -> int:
        return len(self.wounds) + len(self.dressed)

    def free_hands(self) -> int:
        """8.1. Below zero, something must be dropped."""
        return (1 if ARM in self.wounds else 2) - len(self.held) + len(self.taped)

    def live_objectives(self) -> Pile:
        """5.6: the one kept, or else all that were dealt."""
        return self.objectives if self.kept == NONE else (self.kept,)


class Deck:
    """A bag of what is left, with any cards known to lie on top or underneath."""

    def __init__(self, bag: Pile) -> None:
        self.top: tuple[Placed, ...] = ()
        self.bag = bag
        self.under: tuple[Placed, ...] = ()  # the next to be drawn first
        self.drawn: Pile = ()  # in transit, and seen only by the seat whose round it is
        self.face_up: Pile = ()  # in transit, and seen by all
        self.discards: Pile = ()
        self.removed: Pile = ()

    def clone(self) -> Deck:
        twin = Deck(self.bag)
        twin.top = self.top
        twin.under = self.under
        twin.drawn = self.drawn
        twin.face_up = self.face_up
        twin.discards = self.discards
        twin.removed = self.removed
        return twin

    def size(self) -> int:
        return len(self.top) + len(self.bag) + len(self.under)

    def can_draw(self) -> bool:
        return bool(self.bag or self.top or self.under or self.discards)

    def urn(self, verb: int) -> list[int]:
        """The chance outcomes of a draw. 8.8: an empty deck is rebuilt from its discards."""
        if self.top:
            return [verb + self.top[0][0]]
        if self.under and not self.bag:
            return [verb + self.under[0][0]]
        return [verb + card for card in self.bag or self.discards]

    def take(self, card: int) -> int:
        """Remove the card that `urn` offered, and give the mask of those who knew it was next."""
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
        self.bag = minus(self.bag, card)
        return 0

    def discard(self, card: int) -> None:
        self.discards = plus(self.discards, card)

    def shuffle(self, *more: int) -> None:
        self.bag = plus(self.bag, *more, *[card for card, _ in self.top + self.under])
        self.top = self.under = ()

    def every_card(self) -> Pile:
        placed = [card for card, _ in self.top + self.under]
        return plus(self.bag, *placed, *self.drawn, *self.face_up, *self.discards, *self.removed)
