"""What the event cards do."""

from typing import Final

from gamenight.games.nemesis.effects.contamination import show_from_hand
from gamenight.games.nemesis.effects.events import seats_in_rooms
from gamenight.games.nemesis.effects.systems import start_self_destruct
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules.cards import Draw, TurnUpCard, discard, discard_shown
from gamenight.games.nemesis.engine.rules.contamination import Scan, contaminate
from gamenight.games.nemesis.engine.rules.hazards import break_room, ignite, spread_fire
from gamenight.games.nemesis.engine.rules.pods import docked, launch
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule, SeatRule
from gamenight.games.nemesis.packs.void_seeders.insanity import (
    MAD,
    RaiseInsanity,
    insanity,
    set_insanity,
)
from gamenight.games.nemesis.packs.void_seeders.panic import Panic
from gamenight.games.nemesis.packs.void_seeders.rulings import OVERHEAT_SPREADS
from gamenight.games.nemesis.packs.void_seeders.seeders import DESPOILER, lair_rooms, place_one

_TERROR_CARDS: Final = 5

# The ship


class FuelExplosion(EventEffect):
    def happen(self, s: GameState) -> None:
        for room in bits(s.explored):
            if s.rules.rooms[s.tiles[room]].engine != NONE:
                ignite(s, room)


class FireWave(EventEffect):
    def happen(self, s: GameState) -> None:
        spread_fire(s, bits(s.fire)[:1])


class Overheat(EventEffect):
    def happen(self, s: GameState) -> None:
        if room := s.room_of(s.names.tiles.index("generator")):
            was_broken, burning = s.is_broken(room), bits(s.fire)
            break_room(s, room)
            if was_broken:
                ignite(s, room)
            if room in burning:
                spread_fire(s, [room] if OVERHEAT_SPREADS.get(s) == "generator" else burning)
        s.event_deck.shuffle(*s.event_deck.discards)
        s.event_deck.discards = ()


def _computer_rooms(s: GameState) -> list[int]:
    """Explored, and working or not."""
    return [room for room in bits(s.explored) if s.rules.rooms[s.tiles[room]].computer]


class ShipAiFailure(EventEffect):
    def happen(self, s: GameState) -> None:
        rooms = _computer_rooms(s)
        if len([it for it in rooms if s.is_broken(it)]) > 1:
            start_self_destruct(s)
        elif rooms:
            break_room(s, rooms[0])


class SystemFailure(EventEffect):
    def happen(self, s: GameState) -> None:
        rooms = _computer_rooms(s)
        if any(s.is_broken(it) for it in rooms):
            for room in rooms:
                break_room(s, room)


class LastPodEjection(EventEffect):
    def happen(self, s: GameState) -> None:
        if pods := docked(s):
            launch(s, pods[-1])


# The crew's minds


class Monophobia(EventEffect):
    def happen(self, s: GameState) -> None:
        alone = [it for it in seats_in_rooms(s) if not s.in_combat(it) and not s.others_with(it)]
        s.push(*[Panic(seat) for seat in alone])


class Neurosis(EventEffect):
    def happen(self, s: GameState) -> None:
        near = [it for lair in lair_rooms(s) for it in (lair, *s.ship.neighbours[lair])]
        s.push(*[Panic(seat) for seat in seats_in_rooms(s) if s.crew[seat].room in near])


class Fear(EventEffect):
    def happen(self, s: GameState) -> None:
        for seat in seats_in_rooms(s):
            if insanity(s, seat) > len(s.crew[seat].hand):
                contaminate(s, seat)


class RaiseAtEntrances(EventEffect):
    def happen(self, s: GameState) -> None:
        near = [it for it in seats_in_rooms(s) if s.ship.networks[s.crew[it].room]]
        s.push(*[RaiseInsanity(seat) for seat in near])


class Agoraphobia(EventEffect):
    def happen(self, s: GameState) -> None:
        if crowded := [room for room in s.ship.rooms if len(s.characters_in(room)) > 1]:
            place_one(s, DESPOILER, crowded[0])


def _awake(s: GameState) -> list[int]:
    return [seat for seat in s.turn_order() if s.crew[seat].is_awake()]


class Terror(EventEffect):
    def happen(self, s: GameState) -> None:
        s.push(*[DropHand(seat, MAD) for seat in _awake(s)])
        for seat in _awake(s)[::-1]:
            s.push(*[TurnUpCard(seat)] * _TERROR_CARDS, Scan(seat), EndTerror(seat))


class TerrorInHand(EventEffect):
    """The other reading of the card."""

    def happen(self, s: GameState) -> None:
        for seat in _awake(s)[::-1]:
            filling = Draw(seat, _TERROR_CARDS - len(s.crew[seat].hand))
            s.push(filling, ShowHand(seat), Scan(seat), EndTerror(seat), DropHand(seat, 0))


class ShowHand(SeatRule):
    def run(self, s: GameState) -> None:
        show_from_hand(s, self.seat, s.crew[self.seat].contamination_in_hand())


class EndTerror(SeatRule):
    def run(self, s: GameState) -> None:
        if ids.INFECTED in s.crew[self.seat].shown:
            set_insanity(s, self.seat, MAD)
        discard_shown(s, self.seat)


class DropHand(Rule):
    """If the character's insanity has reached that level."""

    def __init__(self, seat: int, level: int) -> None:
        self.seat, self.level = seat, level

    def run(self, s: GameState) -> None:
        seat = self.seat
        if insanity(s, seat) >= self.level and s.crew[seat].hand:
            s.tell("drops-hand", seat=seat)
            discard(s, seat, *s.crew[seat].hand)
