"""Searching for items (8.4)."""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import minus_one, plus_one
from gamenight.games.nemesis.engine.rules.belongings import take
from gamenight.games.nemesis.engine.rules.decks import draw_from
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice
from gamenight.games.nemesis.engine.triggers import adjust

CARDS_DRAWN: Final = 2
ONE_OF_EACH: Final = "one-of-each"  # a moment: 1 if a white room gives a card of each deck (seat)


def _decks(s: GameState, colour: int) -> Plans:
    """For white, the deck is declared."""
    if colour != ids.WHITE:
        return ALWAYS if s.item_decks[colour].can_draw() else "That item deck is used up."
    stocked = [deck for deck, cards in enumerate(s.item_decks) if cards.can_draw()]
    return one_of(s.notation.deck, stocked, "The item decks are used up.")


def _draw_items(s: GameState, seat: int, deck: int, left: int | None = None) -> None:
    """`left` is the room's item counter, if the search has used it."""
    s.tell("searches", seat=seat, deck=ids.COLOURS[deck], left=left)
    if deck == ids.WHITE:
        s.push(*[Find(seat, it) for it in range(ids.WHITE)], KeepItem(seat, NONE))
    else:
        s.push(*[Find(seat, deck)] * CARDS_DRAWN, KeepItem(seat, deck))


class Search(Effect):
    def __init__(self, even_if_empty: bool = False) -> None:
        self.even_if_empty = even_if_empty

    def plans(self, s: GameState, seat: int) -> Plans:
        room = s.crew[seat].room
        if s.colour(room) == NONE:
            return "This room cannot be searched."
        if not (s.counters[room] or self.even_if_empty):
            return "Nothing is left to find here."
        plans = _decks(s, s.colour(room))
        if s.colour(room) == ids.WHITE and adjust(s, ONE_OF_EACH, 0, seat):
            return plans if isinstance(plans, str) else ALWAYS
        return plans

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        room = s.crew[seat].room
        s.counters[room] = max(0, s.counters[room] - 1)
        _draw_items(s, seat, s.operand[plan[0]] if plan else s.colour(room), s.counters[room])


class SearchAnyDeck(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return _decks(s, ids.WHITE)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        _draw_items(s, seat, s.operand[plan[0]])


class Find(Chance):
    def __init__(self, seat: int, deck: int) -> None:
        self.seat, self.deck = seat, deck

    def is_due(self, s: GameState) -> bool:
        return s.item_decks[self.deck].can_draw()

    def outcomes(self, s: GameState) -> list[int]:
        return s.item_decks[self.deck].outcomes(s.notation.find)

    def resolve(self, s: GameState, action: int) -> None:
        deck, item = s.item_decks[self.deck], s.operand[action]
        draw_from(s, deck, item)
        deck.drawn = plus_one(deck.drawn, item)
        s.confide(self.seat, "found", item=s.names.items[item])


class KeepItem(Choice):
    """`deck` is NONE for cards from several."""

    def __init__(self, seat: int, deck: int) -> None:
        self.seat, self.deck = seat, deck

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.keep_item[item] for deck in s.item_decks for item in deck.drawn]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        item = s.operand[action]
        kept, rest = s.rules.items[item], 0
        s.item_decks[kept.deck].drawn = minus_one(s.item_decks[kept.deck].drawn, item)
        for deck in s.item_decks:
            deck.under += tuple([(other, s.circle(seat)) for other in deck.drawn])
            rest, deck.drawn = rest + len(deck.drawn), ()
        if kept.weapon is not None:
            s.ammo[item] = 1
        take(s, seat, item)
        shown = s.names.items[item] if kept.heavy else None
        s.tell("keeps", seat=seat, deck=ids.COLOURS[kept.deck], item=shown, put_under=rest)
        if not kept.heavy:
            s.confide(seat, "kept", item=s.names.items[item])
