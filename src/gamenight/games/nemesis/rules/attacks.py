"""An intruder attacks (6.7, 6.8), and its victims defend themselves (12.2)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules import former
from gamenight.games.nemesis.rules.base import Chance, Choice, Rule
from gamenight.games.nemesis.rules.belongings import give_up
from gamenight.games.nemesis.rules.cards import may_hold, spend
from gamenight.games.nemesis.rules.contamination import infest
from gamenight.games.nemesis.rules.decks import draw_from
from gamenight.games.nemesis.rules.intruders import remove
from gamenight.games.nemesis.rules.wounds import together

PLAIN: Final = 0
SURPRISE: Final = 1


def weakest(s: Pieces, room: int) -> int:
    """6.7: the fewest cards in hand, then the earliest in turn order."""
    return min(s.characters_in(room), key=lambda seat: len(s.crew[seat].hand), default=NONE)


def attacks_by(s: Pieces, intruders: list[int], target: int = NONE) -> None:
    """Each attacks in that order. Newcomers are not among them."""
    s.push(*[Attack(it, s.lairs[it], target, PLAIN) for it in intruders])


class Attack(Rule):
    """Intruder, its room, the target (NONE for the weakest), and PLAIN or SURPRISE."""

    def do(self, s: Pieces) -> None:
        intruder, room, target, manner = self.ints
        here, singled_out = s.characters_in(room), target == NONE
        if singled_out:
            target = weakest(s, room)
        if s.lairs[intruder] != room or target not in here:
            return
        if singled_out and len(here) > 1:
            tie = [len(s.crew[it].hand) for it in here].count(len(s.crew[target].hand)) > 1
            s.tell("singled-out", seat=target, room=room, tie=tie)
        s.tell("attacks", intruder=n.INTRUDERS[intruder], seat=target, surprise=manner == SURPRISE)
        if n.KIND_OF[intruder] == n.LARVA:
            s.push(Defend(target, intruder, NONE, manner))
        else:
            s.push(DrawAttack(intruder, target, manner))


class DrawAttack(Chance):
    """Intruder, target, manner."""

    def urn(self, s: Pieces) -> list[int]:
        return s.attack_deck.urn(w.ATTACK)

    def fall(self, s: Pieces, action: int) -> None:
        intruder, target, manner = self.ints
        draw_from(s, s.attack_deck, action - w.ATTACK)
        resolve_attack(s, action - w.ATTACK, intruder, target, manner)


def hits(s: Pieces, card: int, kind: int) -> bool:
    return kind in s.box.attacks[card].hits_for


def resolve_attack(s: Pieces, card: int, intruder: int, target: int, manner: int) -> None:
    s.attack_deck.discard(card)
    hit = hits(s, card, n.KIND_OF[intruder])
    s.tell("attack-card", card=n.ATTACKS[card], intruder=n.INTRUDERS[intruder], hit=hit)
    if hit:
        victims = s.box.attacks[card].effect.victims(s, target)
        others = PLAIN if former.surprises_only_the_target(s) else manner
        steps = [Defend(it, intruder, card, manner if it == target else others) for it in victims]
        together(s, [*steps])


class Defend(Choice):
    """Victim, intruder, card (NONE for a Larva), manner. With no defence, the attack lands."""

    def _may_steel(self, s: Pieces) -> bool:
        return self.ints[3] == SURPRISE and may_hold(s, self.ints[0], n.NERVES_OF_STEEL)

    def due(self, s: Pieces) -> bool:
        return super().due(s) and (n.ARMOR in s.crew[self.ints[0]].inventory or self._may_steel(s))

    def is_private(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        options = [w.DECLINE]
        if self._may_steel(s) and n.NERVES_OF_STEEL in s.crew[seat].hand:
            options.append(w.PLAY + n.NERVES_OF_STEEL)
        if n.ARMOR in s.crew[seat].inventory:
            options.append(w.USE + n.ARMOR)
        return options

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action == w.DECLINE:
            self.run(s)
        elif action == w.USE + n.ARMOR:
            give_up(s, seat, n.ARMOR)
            s.tell("shrugs-off", seat=seat, defence=n.ITEMS[n.ARMOR])
        else:
            spend(s, seat, n.NERVES_OF_STEEL)
            s.tell("shrugs-off", seat=seat, defence=n.CARDS[n.NERVES_OF_STEEL])

    def run(self, s: Pieces) -> None:
        victim, intruder, card, _ = self.ints
        if not s.crew[victim].is_awake():
            return
        if card == NONE:
            s.tell("infests", seat=victim, intruder=n.INTRUDERS[intruder])
            remove(s, intruder)
            infest(s, victim)
        else:
            s.box.attacks[card].effect.strike(s, victim, intruder)
