"""What the intruder player's cards do (13.4)."""

from typing import Final

from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.events import Hunt
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, EventEffect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import minus_one, plus, plus_one
from gamenight.games.nemesis.engine.rules.attacks import Attack, resolve_attack
from gamenight.games.nemesis.engine.rules.decks import draw_from, turn_up
from gamenight.games.nemesis.engine.rules.event_phase import resolve_event
from gamenight.games.nemesis.engine.rules.intruders import by_exit, heal, move
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, SeatChance

EVENTS_PLANNED: Final = 3


def intrusion(exit_number: int, attack_cards: int, effect: Effect) -> Effect:
    """The three uses of an intruder card."""
    return Either(move=SendIntruder(exit_number), attack=SetUpon(attack_cards), effect=effect)


class SendIntruder(Effect):
    def __init__(self, exit_number: int) -> None:
        self.exits = [1, 2, 3, 4] if exit_number == NONE else [exit_number]

    def plans(self, s: GameState, seat: int) -> Plans:
        plans: list[Plan] = [
            (s.notation.intruder[it], s.notation.exit[by])
            for it in s.intruders()
            for by in self.exits
        ]
        return plans or "No intruder is on the board."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        intruder = s.operand[plan[0]]
        move(s, [(intruder, by_exit(s, intruder, s.operand[plan[1]]))])


class SetUpon(Effect):
    def __init__(self, cards: int) -> None:
        self.cards = cards

    def plans(self, s: GameState, seat: int) -> Plans:
        plans: list[Plan] = [
            (s.notation.intruder[intruder], s.notation.player[target])
            for intruder in s.intruders()
            for target in s.characters_in(s.lairs[intruder])
        ]
        return plans or "No intruder is in combat."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        intruder, target = s.operand[plan[0]], s.operand[plan[1]]
        if s.rules.intruders[intruder].attack is not None:
            s.push(Attack(intruder, s.lairs[intruder], target, False))
        else:
            s.tell("attacks", intruder=s.names.intruders[intruder], seat=target, surprise=False)
            if self.cards > 1:
                s.tell("draws-attacks", seat=seat, count=self.cards)
            s.push(*[DrawAttackInSecret(seat)] * self.cards, ChooseAttack(seat, intruder, target))


class DrawAttackInSecret(SeatChance):
    def outcomes(self, s: GameState) -> list[int]:
        return s.attack_deck.outcomes(s.notation.attack)

    def resolve(self, s: GameState, action: int) -> None:
        deck, card = s.attack_deck, s.operand[action]
        draw_from(s, deck, card)
        deck.drawn = plus_one(deck.drawn, card)
        s.confide(self.seat, "drew", card=s.names.attacks[card])


class ChooseAttack(Choice):
    """The cards that are not used go under the deck first, in the order chosen."""

    def __init__(self, seat: int, intruder: int, target: int) -> None:
        self.seat, self.intruder, self.target = seat, intruder, target

    def is_due(self, s: GameState) -> bool:
        return True

    def is_private(self, s: GameState) -> bool:
        return len(s.attack_deck.drawn) > 1

    def offer(self, s: GameState, seat: int) -> list[int]:
        drawn = s.attack_deck.drawn
        verb = s.notation.bury_attack if len(drawn) > 2 else s.notation.resolve_attack
        return [verb[card] for card in drawn]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        deck = s.attack_deck
        if s.notation.has_verb(action, "put-under"):
            deck.drawn = minus_one(deck.drawn, s.operand[action])
            deck.under += ((s.operand[action], s.circle(seat)),)
            s.push(self)
            return
        card = s.operand[action]
        deck.under += tuple((other, s.circle(seat)) for other in minus_one(deck.drawn, card))
        deck.drawn = ()
        resolve_attack(s, card, self.intruder, self.target, False)


class Pursue(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        prey = [it for it, character in enumerate(s.crew) if character.is_about()]
        return one_of(s.notation.player, prey, "No character is in a room.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(RollNoise(s.operand[plan[0]]))


class AsEvent(Effect):
    def __init__(self, event: EventEffect) -> None:
        self.event = event

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        self.event.happen(s)


class CoordinateHunt(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        return ALWAYS if Hunt().moves(s) else "No idle Adult is next to a character."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        move(s, Hunt().moves(s))


class Mend(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        hurt = [it for it in s.intruders() if s.injuries[it]]
        return one_of(s.notation.intruder, hurt, "No intruder is injured.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        heal(s, s.operand[plan[0]], 2)


class PlanEvent(Effect):
    """All three cards end up face up, so they are drawn face up."""

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(*[TurnUpEvent(seat)] * EVENTS_PLANNED, ChooseEvent(seat))


class TurnUpEvent(SeatChance):
    def outcomes(self, s: GameState) -> list[int]:
        return s.event_deck.outcomes(s.notation.event)

    def resolve(self, s: GameState, action: int) -> None:
        turn_up(s, s.event_deck, s.operand[action])
        s.tell("turns-up", seat=self.seat, card=s.names.events[s.operand[action]])


class ChooseEvent(Choice):
    def is_due(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.resolve_event[card] for card in s.event_deck.face_up]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        deck, card = s.event_deck, s.operand[action]
        deck.discards, deck.face_up = plus(deck.discards, *minus_one(deck.face_up, card)), (card,)
        resolve_event(s, card)
