"""Injuring intruders (6.3), their retreat (6.5), and destroying eggs (6.9, 6.10)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import (
    Chance,
    Rule,
)
from gamenight.games.nemesis.rules.intruders import by_exit, kill, move
from gamenight.games.nemesis.zones import Pile, minus, plus

SURVIVES: Final = 0
RETREATS: Final = 1
DIES: Final = 2


def cards_to_check(intruder: int) -> int:
    return (0, 1, 1, 2, 2)[n.KIND_OF[intruder]]


def verdict(s: Pieces, cards: Pile, injuries: int) -> int:
    """With no cards, as for a Larva, any injury kills."""
    endurances = [s.box.attacks[card].endurance for card in cards]
    if NONE in endurances:
        return RETREATS
    return DIES if injuries >= sum(endurances) - s.knows(n.BRINK_OF_EXTINCTION) else SURVIVES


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
        s.attack_deck.turn_up(action - w.ATTACK)


class Check(Rule):
    """Intruder."""

    def do(self, s: Pieces) -> None:
        intruder, deck = self.ints[0], s.attack_deck
        cards, deck.face_up = deck.face_up, ()
        deck.discards = plus(deck.discards, *cards)
        result = verdict(s, cards, s.injuries[intruder])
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
        s.event_deck.take(card)
        s.event_deck.discard(card)
        number = s.box.events[card].exit
        s.tell("retreats", intruder=n.INTRUDERS[intruder], event=n.EVENTS[card], exit=number)
        move(s, [(intruder, by_exit(s, intruder, number))])


def eggs_in(s: Pieces, room: int) -> int:
    """Uncarried, and none in the Nest while it is unexplored."""
    return s.objects[room].count(n.EGG) + (s.nest_eggs if s.tile(room) == n.NEST else 0)


def empty_nest(s: Pieces, eggs: int) -> None:
    s.nest_eggs -= eggs
    if eggs and not s.nest_eggs:
        s.tell("nest-destroyed")


def destroy_eggs(s: Pieces, room: int, count: int) -> None:
    """The Nest's own go first."""
    count = min(count, eggs_in(s, room))
    if count:
        own = min(count, s.nest_eggs) if s.tile(room) == n.NEST else 0
        s.tell("eggs-destroyed", room=room, count=count)
        s.objects[room] = minus(s.objects[room], *[n.EGG] * (count - own))
        empty_nest(s, own)
