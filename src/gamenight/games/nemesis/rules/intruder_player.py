"""The first player to die may take over the intruders (13.4)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.attacks import PLAIN, Attack, resolve_attack
from gamenight.games.nemesis.rules.base import (
    ALWAYS,
    Chance,
    Choice,
    Effect,
    Either,
    Happening,
    Plan,
    Plans,
    Rule,
)
from gamenight.games.nemesis.rules.decks import draw_from, turn_up
from gamenight.games.nemesis.rules.events import hunts, resolve_event
from gamenight.games.nemesis.rules.intruders import by_exit, heal, move
from gamenight.games.nemesis.rules.noise import RollNoise
from gamenight.games.nemesis.zones import minus, plus

DRAWN_EACH_TURN: Final = 3
FULL_HAND: Final = 4
EVENTS_PLANNED: Final = 3


class OfferTakeover(Choice):
    """The first dead seat, or NONE."""

    def due(self, s: Pieces) -> bool:
        return s.box.intruder_player and self.ints[0] != NONE and not s.takeover_offered

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.ACCEPT, w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        s.takeover_offered = True
        s.tell("takeover", seat=seat, accepted=action == w.ACCEPT)
        if action == w.ACCEPT:
            s.intruder_player = seat


class DrawIntruderCards(Rule):
    def do(self, s: Pieces) -> None:
        if s.intruder_player == NONE:
            return
        count = min(DRAWN_EACH_TURN, FULL_HAND - len(s.intruder_hand))
        s.tell("draws", seat=s.intruder_player, count=count)
        s.push(*[DrawIntruderCard()] * count)


class DrawIntruderCard(Chance):
    def urn(self, s: Pieces) -> list[int]:
        return s.intruder_deck.urn(w.DRAW_INTRUDER_CARD)

    def fall(self, s: Pieces, action: int) -> None:
        card = action - w.DRAW_INTRUDER_CARD
        draw_from(s, s.intruder_deck, card)
        s.intruder_hand = plus(s.intruder_hand, card)
        s.confide(s.intruder_player, "drew", card=n.INTRUDER_CARDS[card])


def intrusion(exit_number: int, attack_cards: int, effect: Effect) -> Effect:
    """The three uses of an intruder card."""
    return Either(move=SendIntruder(exit_number), attack=SetUpon(attack_cards), effect=effect)


class SendIntruder(Effect):
    def __init__(self, exit_number: int) -> None:
        self.exits = [1, 2, 3, 4] if exit_number == NONE else [exit_number]

    def plans(self, s: Pieces, seat: int) -> Plans:
        plans: list[Plan] = [
            (w.INTRUDER + it, w.EXIT + by) for it in s.intruders() for by in self.exits
        ]
        return plans or "No intruder is on the board."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        intruder = plan[0] - w.INTRUDER
        move(s, [(intruder, by_exit(s, intruder, plan[1] - w.EXIT))])


class SetUpon(Effect):
    def __init__(self, cards: int) -> None:
        self.cards = cards

    def plans(self, s: Pieces, seat: int) -> Plans:
        plans: list[Plan] = [
            (w.INTRUDER + intruder, w.PLAYER + target)
            for intruder in s.intruders()
            for target in s.characters_in(s.lairs[intruder])
        ]
        return plans or "No intruder is in combat."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        intruder, target = plan[0] - w.INTRUDER, plan[1] - w.PLAYER
        if n.KIND_OF[intruder] == n.LARVA:
            s.push(Attack(intruder, s.lairs[intruder], target, PLAIN))
        else:
            s.tell("attacks", intruder=n.INTRUDERS[intruder], seat=target, surprise=False)
            if self.cards > 1:
                s.tell("draws-attacks", seat=seat, count=self.cards)
            s.push(*[DrawAttackInSecret(seat)] * self.cards, ChooseAttack(seat, intruder, target))


class DrawAttackInSecret(Chance):
    """Seat."""

    def urn(self, s: Pieces) -> list[int]:
        return s.attack_deck.urn(w.ATTACK)

    def fall(self, s: Pieces, action: int) -> None:
        deck, card = s.attack_deck, action - w.ATTACK
        draw_from(s, deck, card)
        deck.drawn = plus(deck.drawn, card)
        s.confide(self.ints[0], "drew", card=n.ATTACKS[card])


class ChooseAttack(Choice):
    """Seat, intruder, target. The others go under the deck first, in the order chosen."""

    def due(self, s: Pieces) -> bool:
        return True

    def is_private(self, s: Pieces) -> bool:
        return len(s.attack_deck.drawn) > 1

    def offer(self, s: Pieces, seat: int) -> list[int]:
        drawn = s.attack_deck.drawn
        return [(w.BURY_ATTACK if len(drawn) > 2 else w.RESOLVE_ATTACK) + card for card in drawn]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        deck = s.attack_deck
        if action >= w.BURY_ATTACK:
            deck.drawn = minus(deck.drawn, action - w.BURY_ATTACK)
            deck.under += ((action - w.BURY_ATTACK, s.circle(seat)),)
            s.push(self)
            return
        card = action - w.RESOLVE_ATTACK
        deck.under += tuple((other, s.circle(seat)) for other in minus(deck.drawn, card))
        deck.drawn = ()
        resolve_attack(s, card, self.ints[1], self.ints[2], PLAIN)


class Pursue(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        prey: list[Plan] = [(w.PLAYER + it,) for it, who in enumerate(s.crew) if who.is_about()]
        return prey or "No character is in a room."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(RollNoise(plan[0] - w.PLAYER))


class AsEvent(Effect):
    def __init__(self, happening: Happening) -> None:
        self.happening = happening

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        self.happening.happen(s)


class CoordinateHunt(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        return ALWAYS if hunts(s) else "No idle Adult is next to a character."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        move(s, hunts(s))


class Mend(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        hurt: list[Plan] = [(w.INTRUDER + it,) for it in s.intruders() if s.injuries[it]]
        return hurt or "No intruder is injured."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        heal(s, plan[0] - w.INTRUDER, 2)


class PlanEvent(Effect):
    """All three cards end up face up, so they are drawn face up."""

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(*[TurnUpEvent(seat)] * EVENTS_PLANNED, ChooseEvent(seat))


class TurnUpEvent(Chance):
    """Seat."""

    def urn(self, s: Pieces) -> list[int]:
        return s.event_deck.urn(w.EVENT)

    def fall(self, s: Pieces, action: int) -> None:
        turn_up(s, s.event_deck, action - w.EVENT)
        s.tell("turns-up", seat=self.ints[0], card=n.EVENTS[action - w.EVENT])


class ChooseEvent(Choice):
    """Seat."""

    def due(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.RESOLVE_EVENT + card for card in s.event_deck.face_up]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        deck, card = s.event_deck, action - w.RESOLVE_EVENT
        deck.discards, deck.face_up = plus(deck.discards, *minus(deck.face_up, card)), (card,)
        resolve_event(s, card)
