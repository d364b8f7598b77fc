"""Passing (2.4), and what the end of a round brings (2.5)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Choice, CrewRule, Effect, Modified, Plan, Rule
from gamenight.games.nemesis.rules.cards import DiscardAny, draws
from gamenight.games.nemesis.rules.wounds import LightWound, together
from gamenight.games.nemesis.zones import minus


class Pass(Rule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        if not plays_on(s, seat):
            return
        s.crew[seat].passed = True
        s.tell("passes", seat=seat)
        if seat == s.intruder_player:
            s.push(KeepOneCard(seat))
        else:
            s.push(DiscardAny(seat, 0), Burn(seat), Bleed(seat))


class Burn(CrewRule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        if s.crew[seat].is_about() and s.is_burning(s.crew[seat].room):
            s.push(LightWound(seat, n.BY_FIRE))


class Bleed(CrewRule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        if n.BLEEDING in s.crew[self.ints[0]].wounds:
            s.push(LightWound(self.ints[0], n.BY_BLEEDING))


class ThenPass(Modified):
    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(Pass(seat))
        self.effect.resolve(s, seat, plan)


class Tireless(Effect):
    """Draw 1. This round has any number of actions, so only a pass ends it."""

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.tireless = True
        draws(s, seat, 1)


class Manoeuvre(Effect):
    """Everyone passes now, and this turn's intruder attacks are skipped."""

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.manoeuvred = True
        together(s, [Pass(seat) for seat in s.turn_order()])


class KeepOneCard(Choice):
    """Seat. The intruder player's discards (13.4)."""

    def due(self, s: Pieces) -> bool:
        return bool(s.intruder_hand)

    def offer(self, s: Pieces, seat: int) -> list[int]:
        cards = [w.DISCARD_INTRUDER_CARD + card for card in s.intruder_hand]
        return cards if len(cards) > 1 else [*cards, w.DONE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action != w.DONE:
            card = action - w.DISCARD_INTRUDER_CARD
            s.intruder_hand = minus(s.intruder_hand, card)
            s.intruder_deck.discard(card)
            s.tell("discards", seat=seat, cards=[n.INTRUDER_CARDS[card]])
            s.push(self)


def plays_on(s: Pieces, seat: int) -> bool:
    character = s.crew[seat]
    return not character.passed and (character.is_awake() or seat == s.intruder_player)
