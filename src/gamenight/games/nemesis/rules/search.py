"""Searching for items (8.4)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Chance, Choice, Effect, Plan, Plans
from gamenight.games.nemesis.rules.belongings import take
from gamenight.games.nemesis.rules.decks import draw_from
from gamenight.games.nemesis.zones import minus, plus

CARDS_DRAWN: Final = 2


def _decks(s: Pieces, colour: int) -> Plans:
    """For white, the deck is declared."""
    if colour != n.WHITE:
        return ALWAYS if s.item_decks[colour].can_draw() else "That item deck is used up."
    stocked = [deck for deck, cards in enumerate(s.item_decks) if cards.can_draw()]
    return [(w.DECK + deck,) for deck in stocked] or "The item decks are used up."


def _rummage(s: Pieces, seat: int, deck: int, left: int | None = None) -> None:
    """`left` is the room's item counter, if the search has used it."""
    s.tell("searches", seat=seat, deck=n.COLOURS[deck], left=left)
    s.push(*[Find(seat, deck)] * CARDS_DRAWN, KeepItem(seat, deck))


class Search(Effect):
    def __init__(self, even_if_empty: bool = False) -> None:
        self.even_if_empty = even_if_empty

    def plans(self, s: Pieces, seat: int) -> Plans:
        room = s.crew[seat].room
        if s.colour(room) == NONE:
            return "This room cannot be searched."
        if not (s.counters[room] or self.even_if_empty):
            return "Nothing is left to find here."
        return _decks(s, s.colour(room))

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        room = s.crew[seat].room
        s.counters[room] = max(0, s.counters[room] - 1)
        _rummage(s, seat, plan[0] - w.DECK if plan else s.colour(room), s.counters[room])


class SearchAnyDeck(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return _decks(s, n.WHITE)

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        _rummage(s, seat, plan[0] - w.DECK)


class Find(Chance):
    """Seat, deck."""

    def due(self, s: Pieces) -> bool:
        return s.item_decks[self.ints[1]].can_draw()

    def urn(self, s: Pieces) -> list[int]:
        return s.item_decks[self.ints[1]].urn(w.FIND)

    def fall(self, s: Pieces, action: int) -> None:
        deck, item = s.item_decks[self.ints[1]], action - w.FIND
        draw_from(s, deck, item)
        deck.drawn = plus(deck.drawn, item)
        s.confide(self.ints[0], "found", item=n.ITEMS[item])


class KeepItem(Choice):
    """Seat, deck."""

    def is_private(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.KEEP_ITEM + item for item in s.item_decks[self.ints[1]].drawn]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        deck, item = s.item_decks[self.ints[1]], action - w.KEEP_ITEM
        rest, deck.drawn = minus(deck.drawn, item), ()
        deck.under += tuple((other, s.circle(seat)) for other in rest)
        kept = s.box.items[item]
        if kept.weapon is not None:
            s.ammo[item] = 1
        shown = n.ITEMS[item] if kept.heavy else None
        s.tell("keeps", seat=seat, deck=n.COLOURS[self.ints[1]], item=shown, put_under=len(rest))
        if not kept.heavy:
            s.confide(seat, "kept", item=n.ITEMS[item])
        take(s, seat, item)
