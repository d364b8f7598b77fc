"""Drawing from the shared decks: items, events, attacks, wounds and the intruder player's."""

from gamenight.games.nemesis.engine.piles import plus_one
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.zones import Deck


def draw_from(s: GameState, deck: Deck, card: int) -> int:
    """Gives the mask of those who knew that the card was next. 8.8: an empty deck is rebuilt."""
    if s.events is not None and not deck.size():
        s.tell("rebuilds", deck=next(name for name, it in s.decks().items() if it is deck))
    return deck.take(card)


def turn_up(s: GameState, deck: Deck, card: int) -> None:
    draw_from(s, deck, card)
    deck.face_up = plus_one(deck.face_up, card)
