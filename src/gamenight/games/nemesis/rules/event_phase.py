"""The Event Phase (rule 10)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.attacks import attacks_by, weakest
from gamenight.games.nemesis.rules.base import Chance, Rule
from gamenight.games.nemesis.rules.decks import turn_up
from gamenight.games.nemesis.rules.eggs import destroy_eggs, eggs_in
from gamenight.games.nemesis.rules.encounters import begin_encounter, meet
from gamenight.games.nemesis.rules.events import resolve_event
from gamenight.games.nemesis.rules.injuries import Injure, by_fire
from gamenight.games.nemesis.rules.intruders import add_token
from gamenight.games.nemesis.rules.noise import RollNoise
from gamenight.games.nemesis.rules.pods import unlock_all
from gamenight.games.nemesis.rules.weaknesses import exploits
from gamenight.games.nemesis.zones import bits


class EventPhase(Rule):
    def do(self, s: Pieces) -> None:
        s.tell("event-phase")
        if s.intruder_player == NONE:
            s.push(MoveTime(), IntrudersAttack(), FireHarms(), DrawEvent(), DevelopBag())
        else:  # 13.4
            s.push(MoveTime(), FireHarms())


class MoveTime(Rule):
    """10.1 and 9.7."""

    def do(self, s: Pieces) -> None:
        s.time -= 1
        s.tell("time", time=s.time)
        if s.self_destruct > 1 and not s.time:
            s.tell("jump-while-armed")
        if s.self_destruct == 1 or (s.self_destruct and not s.time):
            s.halt(n.SELF_DESTRUCTED)
        elif not s.time:
            s.halt(n.JUMPED)
        elif s.self_destruct:
            s.self_destruct -= 1
            s.tell("countdown", count=s.self_destruct)
            if s.self_destruct == s.box.irreversible:
                unlock_all(s, "self-destruct")


class IntrudersAttack(Rule):
    """10.2."""

    def do(self, s: Pieces) -> None:
        fighting = [intruder for intruder in s.intruders() if s.is_fighting(intruder)]
        if not s.manoeuvred:
            attacks_by(s, sorted(fighting, key=s.lairs.__getitem__))
        elif fighting:
            s.tell("attacks-skipped")


class FireHarms(Rule):
    """10.3."""

    def do(self, s: Pieces) -> None:
        harm, rooms = by_fire(s, 1), bits(s.fire)
        burning = [intruder for room in rooms for intruder in s.intruders_in(room)]
        if burning or any(eggs_in(s, room) for room in rooms):
            s.tell("fire-harms")
            exploits(s, n.VULNERABILITY_TO_FIRE)
        s.push(*[Injure(intruder, harm) for intruder in burning])
        for room in rooms:
            destroy_eggs(s, room, harm)


class DrawEvent(Chance):
    """10.4."""

    def urn(self, s: Pieces) -> list[int]:
        return s.event_deck.urn(w.EVENT)

    def fall(self, s: Pieces, action: int) -> None:
        turn_up(s, s.event_deck, action - w.EVENT)
        resolve_event(s, action - w.EVENT)


class DevelopBag(Chance):
    """10.5."""

    def urn(self, s: Pieces) -> list[int]:
        return [w.BAG + kind for kind, count in enumerate(s.bag) for _ in range(count)]

    def fall(self, s: Pieces, action: int) -> None:
        kind = action - w.BAG
        s.tell("bag", intruder=n.KINDS[kind])
        if kind in (n.LARVA, n.CREEPER):
            s.bag[kind] -= 1
            add_token(s, n.ADULT if kind == n.LARVA else n.BREEDER)
        elif kind == n.BLANK:
            add_token(s, n.ADULT)
        elif kind == n.QUEEN:
            _queen_stirs(s)
        else:
            s.push(*[RollUnlessInCombat(seat) for seat in s.turn_order()])


class RollUnlessInCombat(RollNoise):
    def due(self, s: Pieces) -> bool:
        return super().due(s) and not s.in_combat(self.ints[0])


def _queen_stirs(s: Pieces) -> None:
    nest = s.room_of(n.NEST)
    seat = weakest(s, nest) if nest else NONE
    if seat != NONE:
        begin_encounter(s, seat, nest)
        meet(s, seat, n.QUEEN, s.box.numbers[n.QUEEN][0], True)
    elif s.nest_eggs and s.nest_eggs + s.count_objects(n.EGG) < s.box.eggs:
        s.nest_eggs += 1
        s.tell("egg-laid", eggs=s.nest_eggs)
    else:
        s.tell("no-egg-laid", destroyed=not s.nest_eggs)
