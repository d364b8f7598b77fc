"""Step 10.2: the Carnomorphs feed and grow, and then those in combat attack (C4)."""

from typing import Final

from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import minus, plus
from gamenight.games.nemesis.engine.rules.attacks import weakest
from gamenight.games.nemesis.engine.rules.eggs import eggs_in, lose_own_eggs
from gamenight.games.nemesis.engine.rules.event_phase import IntrudersAttack
from gamenight.games.nemesis.engine.rules.intruders import free_miniature, heal, place, remove
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.packs.carnomorphs.placing import (
    BUTCHER,
    METAGORGER,
    SMALLEST_FIRST,
    kind_of,
    of_kind,
)
from gamenight.games.nemesis.packs.carnomorphs.reactions import OfferMimicry

FEEDS_IN_COMBAT: Final = "feeds-in-combat"  # a moment: 1 if company does not stop a meal
_BLUE_CORPSE: Final = "blue-corpse"  # it is eaten last, even after a Metagorger


def _objects(s: GameState, room: int) -> list[int]:
    """C4.2: those that can be eaten, in that order."""
    rules = s.rules
    lying = [*s.objects[room], *[rules.egg] * bool(eggs_in(s, room))]
    order = (*rules.corpses, rules.egg, rules.carcass, rules.item_ids[_BLUE_CORPSE])
    return [it for it in order if it in lying]


def _prey(s: GameState, eater: int) -> list[int]:
    here = [] if s.is_fighting(eater) else s.intruders_in(s.lairs[eater])
    return [it for it in of_kind(s, here, METAGORGER) if it != eater]


def _can_feed(s: GameState, intruder: int) -> bool:
    room = s.lairs[intruder]
    if not room or (s.is_fighting(intruder) and not adjust(s, FEEDS_IN_COMBAT, 0)):
        return False
    return bool(_objects(s, room) or _prey(s, intruder))


class FeedAll(Rule):
    def run(self, s: GameState) -> None:
        def place_in_line(intruder: int) -> tuple[int, int, int]:
            return s.lairs[intruder], -s.rules.kind_of[intruder], -s.injuries[intruder]

        if not s.manoeuvred and any(_can_feed(s, it) for it in s.intruders()):
            s.tell("feeding")
            s.push(*[Feed(it) for it in sorted(s.intruders(), key=place_in_line)])


class Feed(Rule):
    def __init__(self, intruder: int) -> None:
        self.intruder = intruder

    def run(self, s: GameState) -> None:
        intruder, room = self.intruder, s.lairs[self.intruder]
        if _can_feed(s, intruder):
            _eat(s, intruder, room)
            heal(s, intruder, s.injuries[intruder])
            _grow(s, intruder, room)


def _eat(s: GameState, eater: int, room: int) -> None:
    name, objects, prey = s.names.intruders[eater], _objects(s, room), _prey(s, eater)
    blue_corpse = s.rules.item_ids[_BLUE_CORPSE]
    if prey and objects in ([], [blue_corpse]):
        remove(s, max(prey, key=s.injuries.__getitem__))
        s.tell("eats-its-own", intruder=name, room=room)
        return
    food = objects[0]
    is_the_nests = food == s.rules.egg and eggs_in(s, room) > s.objects[room].count(food)
    if not is_the_nests:
        s.objects[room] = minus(s.objects[room], food)
    if food == blue_corpse:  # a position accounts for this one object
        s.scrapped = plus(s.scrapped, food)
    s.tell("feeds", intruder=name, room=room, item=s.names.items[food])
    if is_the_nests:
        lose_own_eggs(s, 1)


def _grow(s: GameState, intruder: int, room: int) -> None:
    """C4.4 and C4.5. A Butcher that grows takes its token out of the bag (C2.6)."""
    if kind_of(s, intruder) == BUTCHER:
        return
    bigger = SMALLEST_FIRST[SMALLEST_FIRST.index(kind_of(s, intruder)) + 1]
    kind = s.rules.kind_ids[bigger]
    if bigger == BUTCHER and QUEEN_KILLED.get(s):
        return
    if (grown := free_miniature(s, kind)) == NONE:
        s.tell("out-of-miniatures", intruder=bigger)
        return
    remove(s, intruder)
    s.tell("transforms", intruder=s.names.intruders[intruder], into=bigger)
    place(s, grown, room, enters=False)
    if bigger == BUTCHER and s.bag[kind]:
        s.bag[kind] = 0
        s.tell("token-put-away")


class CarnomorphsAttack(IntrudersAttack):
    def attack(self, s: GameState, intruders: list[int]) -> None:
        s.push(*[PickVictim(it, s.lairs[it]) for it in intruders])


class PickVictim(Rule):
    """Only these attacks are open to Mimicry."""

    def __init__(self, intruder: int, room: int) -> None:
        self.intruder, self.room = intruder, room

    def run(self, s: GameState) -> None:
        seat = weakest(s, self.room)
        if seat != NONE and s.lairs[self.intruder] == self.room:
            s.push(OfferMimicry(seat, self.intruder, self.room))
