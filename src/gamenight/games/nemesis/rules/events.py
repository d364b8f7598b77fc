"""Resolving an event card (10.4), and what each one does."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Happening, Rule
from gamenight.games.nemesis.rules.contamination import Eclose, infest
from gamenight.games.nemesis.rules.doors import open_door
from gamenight.games.nemesis.rules.eggs import empty_nest
from gamenight.games.nemesis.rules.encounters import Encounter, fill_with_noise
from gamenight.games.nemesis.rules.hazards import break_room, ignite, spread_fire
from gamenight.games.nemesis.rules.intruders import (
    add_token,
    by_exit,
    heal,
    idle,
    move,
    vanish,
    way_to,
)
from gamenight.games.nemesis.rules.noise import RollNoise, make_noise
from gamenight.games.nemesis.rules.pods import docked, launch
from gamenight.games.nemesis.rules.systems import start_self_destruct
from gamenight.games.nemesis.rules.wounds import together
from gamenight.games.nemesis.zones import bits, minus, plus


def resolve_event(s: Pieces, card: int) -> None:
    """The card lies face up until all that it sets off is over."""
    event = s.box.events[card]
    s.tell("event", event=n.EVENTS[card])
    s.push(PutAwayEvent(card))
    movers = [intruder for intruder in idle(s) if n.KIND_OF[intruder] in event.moves]
    move(s, [(intruder, by_exit(s, intruder, event.exit)) for intruder in movers])
    before = _afoot(s)
    event.effect.happen(s)
    if _afoot(s) == before:
        s.tell("uneventful", event=n.EVENTS[card])


def _afoot(s: Pieces) -> tuple[int, int]:
    """Whatever happens is either told at once, or pushed."""
    return len(s.events or ()), len(s.stack)


class PutAwayEvent(Rule):
    """Card."""

    def do(self, s: Pieces) -> None:
        card, deck = self.ints[0], s.event_deck
        deck.face_up = minus(deck.face_up, card)
        if s.box.events[card].leaves_the_game:
            deck.removed = plus(deck.removed, card)
            deck.shuffle(*deck.discards)
            deck.discards = ()
            s.tell("event-leaves", event=n.EVENTS[card])
        elif s.box.events[card].returns:
            deck.shuffle(card)
            s.tell("event-returns", event=n.EVENTS[card])
        else:
            deck.discard(card)


def _about(s: Pieces) -> list[int]:
    return [seat for seat in s.turn_order() if s.crew[seat].is_about()]


def _is_in_nest(s: Pieces, seat: int) -> bool:
    return s.tile(s.crew[seat].room) == n.NEST


class DamagingFire(Happening):
    def happen(self, s: Pieces) -> None:
        burning = bits(s.fire)
        for room in burning:
            break_room(s, room)
        spread_fire(s, burning)


class ConsumingFire(Happening):
    def happen(self, s: Pieces) -> None:
        burning = bits(s.fire)
        for room in burning:
            if s.counters[room]:
                s.counters[room] = 0
                s.tell("items-burnt", room=room)
        spread_fire(s, burning)


class FlammableCompounds(Happening):
    def happen(self, s: Pieces) -> None:
        room = s.room_of(n.HIBERNATORIUM)
        if s.is_burning(room):
            spread_fire(s, [room])
        else:
            ignite(s, room)


class Regeneration(Happening):
    def happen(self, s: Pieces) -> None:
        for intruder in s.intruders():
            heal(s, intruder, 2)


class BulkheadsOpen(Happening):
    def happen(self, s: Pieces) -> None:
        for door in bits(s.closed):
            open_door(s, door)


class Eclosion(Happening):
    def happen(self, s: Pieces) -> None:
        together(s, [Eclose(seat) for seat in s.turn_order()])


class CoolantLeak(Happening):
    def happen(self, s: Pieces) -> None:
        if s.is_broken(s.room_of(n.GENERATOR)):
            start_self_destruct(s)


def hunts(s: Pieces) -> list[tuple[int, int]]:
    """Each idle Adult's way to a character next door: an open one if any, to the lowest room."""
    moves = []
    for intruder in idle(s):
        prey = [it for it in s.ship.neighbours[s.lairs[intruder]] if s.characters_in(it)]
        if prey and n.KIND_OF[intruder] == n.ADULT:
            ways = [way_to(s, intruder, room) for room in prey]
            moves.append((intruder, min(ways, key=s.is_closed)))
    return moves


class Hunt(Happening):
    def happen(self, s: Pieces) -> None:
        move(s, hunts(s))


class Damage(Happening):
    def happen(self, s: Pieces) -> None:
        for room in sorted({s.lairs[it] for it in s.intruders() if n.KIND_OF[it] >= n.ADULT}):
            break_room(s, room)


class EggProtection(Happening):
    def happen(self, s: Pieces) -> None:
        thieves = [it for it in _about(s) if _is_in_nest(s, it) or n.EGG in s.crew[it].held]
        s.push(*[Encounter(seat, 1) for seat in thieves])


class BreakLowestRoom(Happening):
    def happen(self, s: Pieces) -> None:
        break_room(s, bits(s.explored)[0])


class BreakRooms(Happening):
    def __init__(self, colour: int, computers_only: bool = False) -> None:
        self.colour = colour
        self.computers_only = computers_only

    def happen(self, s: Pieces) -> None:
        for room in s.ship.rooms:
            if s.colour(room) == self.colour and (
                s.is_computer_room(room) or not self.computers_only
            ):
                break_room(s, room)


class ScentOfPrey(Happening):
    def happen(self, s: Pieces) -> None:
        for seat in _about(s):
            if s.crew[seat].slimed:
                fill_with_noise(s, s.crew[seat].room)


class NoisyNest(Happening):
    def happen(self, s: Pieces) -> None:
        if nest := s.room_of(n.NEST):
            fill_with_noise(s, nest)


class Hatching(Happening):
    def happen(self, s: Pieces) -> None:
        if s.nest_eggs:
            s.tell("egg-hatches")
            empty_nest(s, 1)
        hosts = [it for it in _about(s) if _is_in_nest(s, it) and not s.crew[it].action_cards()]
        for seat in hosts:
            infest(s, seat)
        if not hosts:
            add_token(s, n.LARVA)


class PodEjection(Happening):
    def happen(self, s: Pieces) -> None:
        if pods := docked(s):
            launch(s, pods[0])


class Lurking(Happening):
    def happen(self, s: Pieces) -> None:
        for intruder in idle(s):
            vanish(s, intruder)


class TechnicalNoise(Happening):
    def happen(self, s: Pieces) -> None:
        noisy = {network for network in s.ship.all_networks if s.is_noisy(network)}
        for network in s.ship.all_networks:
            if network not in noisy:
                make_noise(s, network)
        near = [it for it in _about(s) if noisy & set(s.ship.networks[s.crew[it].room])]
        s.push(*[RollNoise(seat) for seat in near])
