"""Injuring intruders (6.3), and their retreat (6.5)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Chance, Choice, Rule
from gamenight.games.nemesis.rules.decks import draw_from, turn_up
from gamenight.games.nemesis.rules.intruders import by_exit, kill, move
from gamenight.games.nemesis.rules.weaknesses import exploits
from gamenight.games.nemesis.zones import Pile, plus

SURVIVES: Final = 0
RETREATS: Final = 1
DIES: Final = 2


def cards_to_check(intruder: int) -> int:
    return (0, 1, 1, 2, 2)[n.KIND_OF[intruder]]


def verdict(s: Pieces, cards: Pile, injuries: int) -> int:
    """With no cards, as for a Larva, any injury kills."""
    endurance = _endurance(s, cards)
    if endurance == NONE:
        return RETREATS
    return DIES if injuries >= endurance - s.knows(n.BRINK_OF_EXTINCTION) else SURVIVES


def _endurance(s: Pieces, cards: Pile) -> int:
    """As printed, or NONE if any card has the retreat arrow."""
    printed = [s.box.attacks[card].endurance for card in cards]
    return NONE if NONE in printed else sum(printed)


def by_fire(s: Pieces, injuries: int) -> int:
    return injuries + (injuries > 0 and s.knows(n.VULNERABILITY_TO_FIRE))


class Injure(Rule):
    """Intruder, injuries. They are all dealt, and then checked once."""

    def do(self, s: Pieces) -> None:
        intruder, injuries = self.ints
        if s.lairs[intruder]:
            s.injuries[intruder] = total = s.injuries[intruder] + injuries
            s.tell("injured", intruder=n.INTRUDERS[intruder], injuries=injuries, total=total)
            s.push(*[DrawEndurance()] * cards_to_check(intruder), Check(intruder))


class DrawEndurance(Chance):
    def urn(self, s: Pieces) -> list[int]:
        return s.attack_deck.urn(w.ATTACK)

    def fall(self, s: Pieces, action: int) -> None:
        turn_up(s, s.attack_deck, action - w.ATTACK)


class Check(Rule):
    """Intruder."""

    def do(self, s: Pieces) -> None:
        intruder, deck = self.ints[0], s.attack_deck
        cards, deck.face_up = deck.face_up, ()
        deck.discards = plus(deck.discards, *cards)
        result = verdict(s, cards, s.injuries[intruder])
        if result == DIES and s.injuries[intruder] < _endurance(s, cards):
            exploits(s, n.BRINK_OF_EXTINCTION)
        if cards:
            s.tell(
                "endurance",
                intruder=n.INTRUDERS[intruder],
                cards=[n.ATTACKS[card] for card in cards],
                injuries=s.injuries[intruder],
                result=("survives", "retreats", "dies")[result],
            )
        if result == DIES:
            kill(s, intruder)
        elif result == RETREATS:
            s.push(Retreat(intruder, s.lairs[intruder]))


class Retreat(Chance):
    """Intruder, and the room that it must still be in."""

    def due(self, s: Pieces) -> bool:
        return s.lairs[self.ints[0]] == self.ints[1] and s.event_deck.can_draw()

    def urn(self, s: Pieces) -> list[int]:
        return s.event_deck.urn(w.EVENT)

    def fall(self, s: Pieces, action: int) -> None:
        intruder, card = self.ints[0], action - w.EVENT
        draw_from(s, s.event_deck, card)
        s.event_deck.discard(card)
        number = s.box.events[card].exit
        s.tell("retreats", intruder=n.INTRUDERS[intruder], event=n.EVENTS[card], exit=number)
        move(s, [(intruder, by_exit(s, intruder, number))])


class NextIntruder(Choice):
    """Seat, whether they retreat, and then each waiting intruder followed by its injuries.

    Of those that one action hurts or drives off, the seat picks which draws its cards next.
    """

    def waiting(self) -> dict[int, int]:
        return {self.ints[at]: self.ints[at + 1] for at in range(2, len(self.ints), 2)}

    def _drawing(self) -> dict[int, int]:
        """An injured Larva dies without a card, so its place in the order changes nothing."""
        return {it: harm for it, harm in self.waiting().items() if cards_to_check(it) or not harm}

    def due(self, s: Pieces) -> bool:
        sorts = {(n.KIND_OF[it], s.injuries[it] + harm) for it, harm in self._drawing().items()}
        return len(sorts) > 1

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.INTRUDER + intruder for intruder in self._drawing()]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        intruder, rest = action - w.INTRUDER, self.waiting()
        injuries = rest.pop(intruder)
        assail(s, seat, rest, bool(self.ints[1]))
        self._take(s, intruder, injuries)

    def run(self, s: Pieces) -> None:
        for intruder, injuries in reversed(list(self.waiting().items())):
            self._take(s, intruder, injuries)

    def _take(self, s: Pieces, intruder: int, injuries: int) -> None:
        if self.ints[1]:
            s.push(Retreat(intruder, s.lairs[intruder]))
        if injuries:
            s.push(Injure(intruder, injuries))


def assail(s: Pieces, seat: int, injuries: dict[int, int], retreat: bool) -> None:
    """Each intruder takes its injuries, if any. With `retreat`, it then retreats if still there."""
    pairs = [number for intruder, harm in injuries.items() for number in (intruder, harm)]
    s.push(NextIntruder(seat, int(retreat), *pairs))
