"""The first player to die may take over the intruders (13.4)."""

from typing import Final

from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import minus_one, plus_one
from gamenight.games.nemesis.engine.rules.decks import draw_from
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, Rule

DRAWN_EACH_TURN: Final = 3
FULL_HAND: Final = 4


class OfferTakeover(Choice):
    """The seat is the first dead one, or NONE."""

    def is_due(self, s: GameState) -> bool:
        return s.rules.intruder_player and self.seat != NONE and not s.takeover_offered

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.accept, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.takeover_offered = True
        s.tell("takeover", seat=seat, accepted=action == s.notation.accept)
        if action == s.notation.accept:
            s.intruder_player = seat


class DrawIntruderCards(Rule):
    def run(self, s: GameState) -> None:
        if s.intruder_player == NONE:
            return
        count = min(DRAWN_EACH_TURN, FULL_HAND - len(s.intruder_hand))
        s.tell("draws", seat=s.intruder_player, count=count)
        s.push_all([DrawIntruderCard()] * count)


class DrawIntruderCard(Chance):
    def outcomes(self, s: GameState) -> list[int]:
        return s.intruder_deck.outcomes(s.notation.draw_intruder_card)

    def resolve(self, s: GameState, action: int) -> None:
        card = s.operand[action]
        draw_from(s, s.intruder_deck, card)
        s.intruder_hand = plus_one(s.intruder_hand, card)
        s.confide(s.intruder_player, "drew", card=s.names.intruder_cards[card])


class KeepOneCard(Choice):
    """The intruder player's discards (13.4)."""

    def is_due(self, s: GameState) -> bool:
        return bool(s.intruder_hand)

    def offer(self, s: GameState, seat: int) -> list[int]:
        cards = [s.notation.discard_intruder_card[card] for card in s.intruder_hand]
        return cards if len(cards) > 1 else [*cards, s.notation.done]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action != s.notation.done:
            card = s.operand[action]
            s.intruder_hand = minus_one(s.intruder_hand, card)
            s.intruder_deck.discard(card)
            s.tell("discards", seat=seat, cards=[s.names.intruder_cards[card]])
            s.push(self)
