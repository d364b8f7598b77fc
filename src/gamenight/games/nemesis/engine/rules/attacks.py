"""An intruder attacks (6.7, 6.8), and its victims defend themselves (12.2)."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.effect import AttackEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import AN_ATTACK, Action, Item
from gamenight.games.nemesis.engine.rules import former
from gamenight.games.nemesis.engine.rules.belongings import give_up, may_own
from gamenight.games.nemesis.engine.rules.cards import may_hold, spend
from gamenight.games.nemesis.engine.rules.decks import draw_from
from gamenight.games.nemesis.engine.rules.wounds import together
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Choice, Rule
from gamenight.games.nemesis.engine.triggers import adjust, happens


def weakest(s: GameState, room: int) -> int:
    """6.7: the fewest cards in hand, then the earliest in turn order."""
    found = NONE
    for seat in s.characters_in(room):
        if found == NONE or len(s.crew[seat].hand) < len(s.crew[found].hand):
            found = seat
    return found


def attacks_by(s: GameState, intruders: list[int], target: int = NONE) -> None:
    """Each attacks in that order. Newcomers are not among them."""
    attackers = [it for it in intruders if not s.rules.intruders[it].rooted]
    s.push_all([Attack(it, s.lairs[it], target, False) for it in attackers])


def attack_without_card(s: GameState, intruder: int, surprise: bool) -> AttackEffect | None:
    if surprise and s.rules.species.surprise is not None:
        return s.rules.species.surprise
    return s.rules.intruders[intruder].attack


class Attack(Rule):
    """An intruder that is still in that room attacks. A target of NONE is the weakest there."""

    def __init__(self, intruder: int, room: int, target: int, surprise: bool) -> None:
        self.intruder, self.room, self.target = intruder, room, target
        self.surprise = surprise

    def run(self, s: GameState) -> None:
        intruder, room, target = self.intruder, self.room, self.target
        here, singled_out = s.characters_in(room), target == NONE
        if singled_out:
            target = weakest(s, room)
        if s.lairs[intruder] != room or target not in here:
            return
        if singled_out and len(here) > 1:
            tie = [len(s.crew[it].hand) for it in here].count(len(s.crew[target].hand)) > 1
            s.tell("singled-out", seat=target, room=room, tie=tie)
        if s.events is not None:
            name = s.names.intruders[intruder]
            s.tell("attacks", intruder=name, seat=target, surprise=self.surprise)
        if attack_without_card(s, intruder, self.surprise) is None:
            s.push(DrawAttack(intruder, target, self.surprise))
        else:
            s.push(Defend(target, intruder, NONE, self.surprise))


class DrawAttack(Chance):
    def __init__(self, intruder: int, target: int, surprise: bool) -> None:
        self.intruder, self.target, self.surprise = intruder, target, surprise

    def outcomes(self, s: GameState) -> list[int]:
        return s.attack_deck.outcomes(s.notation.attack)

    def resolve(self, s: GameState, action: int) -> None:
        draw_from(s, s.attack_deck, s.operand[action])
        resolve_attack(s, s.operand[action], self.intruder, self.target, self.surprise)


def hits(s: GameState, card: int, kind: int) -> bool:
    return s.names.kinds[kind] in s.rules.attacks[card].hits_for


def resolve_attack(s: GameState, card: int, intruder: int, target: int, surprise: bool) -> None:
    s.attack_deck.discard(card)
    hit = hits(s, card, s.rules.kind_of[intruder])
    if s.events is not None:
        name = s.names.intruders[intruder]
        s.tell("attack-card", card=s.names.attacks[card], intruder=name, hit=hit)
    if hit:
        victims = s.rules.attacks[card].effect.victims(s, target)
        others = surprise and not former.surprises_only_the_target(s)
        steps = [Defend(it, intruder, card, surprise if it == target else others) for it in victims]
        together(s, [*steps])
    elif adjust(s, moments.MISS_HARMS, 0, target, intruder):
        s.push(Defend(target, intruder, card, surprise))


class Defend(Choice):
    """Unless the seat cancels it, the attack lands. `card` is NONE for a kind that draws none."""

    def __init__(self, seat: int, intruder: int, card: int, surprise: bool) -> None:
        self.seat, self.intruder, self.card, self.surprise = seat, intruder, card, surprise

    def _is_stopped_by(self, defence: Action) -> bool:
        return self.surprise or defence.cancels == AN_ATTACK

    def _cards(self, s: GameState) -> list[int]:
        return [it for it in s.rules.defence_cards if self._is_stopped_by(s.rules.cards[it])]

    def _items(self, s: GameState) -> list[int]:
        return [it for it in s.rules.defence_items if self._is_stopped_by(s.rules.items[it])]

    def is_due(self, s: GameState) -> bool:
        return super().is_due(s) and (
            any(may_own(s, self.seat, item) for item in self._items(s))
            or any(may_hold(s, self.seat, card) for card in self._cards(s))
        )

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        character = s.crew[seat]
        cards = [s.notation.play[it] for it in self._cards(s) if it in character.hand]
        items = [s.notation.use[it] for it in self._items(s) if it in character.belongings()]
        return [*cards, *items, s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.decline:
            self.run(s)
            return
        defence = s.rules.acts[action]
        if not isinstance(defence, Item):
            spend(s, seat, s.operand[action])
        elif defence.once:
            give_up(s, seat, s.operand[action])
        s.tell("shrugs-off", seat=seat, defence=defence.name)

    def run(self, s: GameState) -> None:
        seat, intruder = self.seat, self.intruder
        if not s.crew[seat].is_awake():
            return
        if (effect := attack_without_card(s, intruder, self.surprise)) is not None:
            effect.strike(s, seat, intruder)
        elif hits(s, self.card, s.rules.kind_of[intruder]):
            s.rules.attacks[self.card].effect.strike(s, seat, intruder)
        else:
            happens(s, moments.MISSED, seat, intruder)
