"""Which cards to suggest for a cost: those that the player would miss the least."""

from gamenight.games.nemesis.engine.piles import minus
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.views.uses import card_worth


def suggested_payment(s: GameState, seat: int, count: int) -> list[int]:
    hand, chosen = s.crew[seat].action_cards(), list[int]()
    for _ in range(count):
        # A second copy is worth less than the first.
        card = min((card_worth(s, seat, it) / hand.count(it), it) for it in hand)[1]
        chosen.append(card)
        hand = minus(hand, card)
    return chosen
