"""The event cards (C10)."""

from dataclasses import replace
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.events import (
    BreakRooms,
    Hunt,
    Lurking,
    closing_in,
    seats_in_rooms,
)
from gamenight.games.nemesis.effects.systems import start_self_destruct
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import EventCard, Piece, Ruling
from gamenight.games.nemesis.engine.piles import bits, minus
from gamenight.games.nemesis.engine.rules.attacks import Attack
from gamenight.games.nemesis.engine.rules.cards import TurnUpCard, discard_shown
from gamenight.games.nemesis.engine.rules.contamination import Scan
from gamenight.games.nemesis.engine.rules.doors import CloseDoor
from gamenight.games.nemesis.engine.rules.encounters import fill_with_noise
from gamenight.games.nemesis.engine.rules.hazards import (
    break_room,
    extinguish,
    ignite,
    is_slimed,
    slime,
    spread_fire,
)
from gamenight.games.nemesis.engine.rules.intruders import idle, move, place, relocate
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.rules.pods import docked, launch, section
from gamenight.games.nemesis.engine.rules.wounds import together
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import CrewRule, SeatRule
from gamenight.games.nemesis.packs.base.intruders.larvae import TEST_CARDS
from gamenight.games.nemesis.packs.carnomorphs.mutations import gain_marker
from gamenight.games.nemesis.packs.carnomorphs.placing import (
    BUTCHER,
    SHAMBLER,
    SMALLEST_FIRST,
    of_kind,
    rooms_with_objects,
)

_M, _S, _F, _B = SMALLEST_FIRST
_OVERLOAD: Final = 3  # malfunctions
_SECTION_B: Final = 1

RAMPANT_METAGORGERS: Final = Ruling(
    "rampant_metagorger_exit",
    (1, 2),
    "The exit on the Rampant Mutation that moves Metagorgers. The other moves Fleshbeasts.",
)


def _rooms_of(s: GameState, colour: int) -> list[int]:
    return [room for room in s.ship.rooms if s.colour(room) == colour]


def _slimed(s: GameState) -> list[int]:
    return [seat for seat in seats_in_rooms(s) if is_slimed(s, seat)]


def _close_doors(s: GameState, rooms: list[int]) -> None:
    """4.3: the first player moves any door token that is needed."""
    seat = next(it for it in s.turn_order() if s.crew[it].is_awake())
    doors = sorted({door for room in rooms for door in s.ship.doors[room]})
    s.push(*[CloseDoor(seat, door) for door in doors if not s.is_destroyed(door)])


class AmmunitionMeltdown(EventEffect):
    def happen(self, s: GameState) -> None:
        for room in _rooms_of(s, ids.RED)[:1]:
            if s.counters[room]:
                s.counters[room] = 0
                s.tell("items-burnt", room=room)
            ignite(s, room)
            spread_fire(s, [room])


class MarkedPrey(EventEffect):
    def happen(self, s: GameState) -> None:
        for seat in seats_in_rooms(s):
            if s.crew[seat].room in rooms_with_objects(s):
                slime(s, seat)


class QuarantineProcedure(EventEffect):
    def happen(self, s: GameState) -> None:
        _close_doors(s, [s.crew[seat].room for seat in _slimed(s)])


class RampantMutation(EventEffect):
    def happen(self, s: GameState) -> None:
        together(s, [TestForMutation(seat) for seat in s.turn_order()])


class TestForMutation(CrewRule):
    def run(self, s: GameState) -> None:
        s.push(*[TurnUpCard(self.seat)] * TEST_CARDS, Scan(self.seat), EndMutationTest(self.seat))


class EndMutationTest(SeatRule):
    def run(self, s: GameState) -> None:
        if ids.INFECTED in discard_shown(s, self.seat):
            gain_marker(s, self.seat)


class Reawakening(EventEffect):
    def happen(self, s: GameState) -> None:
        free = [it for it in s.rules.miniatures[s.rules.kind_ids[SHAMBLER]] if not s.lairs[it]]
        rooms = [room for room in s.ship.rooms if s.rules.carcass in s.objects[room]]
        risen = list(zip(free, rooms, strict=False))
        s.push(*[Attack(intruder, room, NONE, False) for intruder, room in risen])
        for intruder, room in risen:
            s.objects[room] = minus(s.objects[room], s.rules.carcass)
            s.tell("carcass-rises", room=room)
            place(s, intruder, room)
        if len(rooms) > len(free):
            s.tell("out-of-miniatures", intruder=SHAMBLER)


class AirlockGlitch(EventEffect):
    def happen(self, s: GameState) -> None:
        for room in _rooms_of(s, ids.YELLOW)[-1:]:
            if not s.airlock and not any(s.is_destroyed(door) for door in s.ship.doors[room]):
                s.airlock = room
                s.tell("airlock-glitch", room=room)
                _close_doors(s, [room])


class ChemicalFire(EventEffect):
    def happen(self, s: GameState) -> None:
        for room in bits(s.fire)[-1:]:
            break_room(s, room)
            if not s.halted:
                extinguish(s, room)
                spread_fire(s, [room])


class GeneratorOverload(EventEffect):
    def happen(self, s: GameState) -> None:
        if s.malfunctions.bit_count() >= _OVERLOAD:
            start_self_destruct(s)


class ScavengingBiomatter(EventEffect):
    def happen(self, s: GameState) -> None:
        move(s, closing_in(s, of_kind(s, idle(s), _M, _S, _F), rooms_with_objects(s)))


class EmergencyProtocolFailure(EventEffect):
    def happen(self, s: GameState) -> None:
        if pods := [it for it in docked(s) if section(s, it) == s.rules.pod_tiles[_SECTION_B]]:
            launch(s, pods[-1])


class Growl(EventEffect):
    def happen(self, s: GameState) -> None:
        for room in sorted({s.lairs[it] for it in s.intruders()}):
            fill_with_noise(s, room)


class BeastOnTheProwl(EventEffect):
    def happen(self, s: GameState) -> None:
        butchers, slimed = of_kind(s, s.intruders(), BUTCHER), _slimed(s)
        if not butchers:
            s.push(*[RollNoise(seat) for seat in slimed])
        elif slimed and not s.is_fighting(butchers[0]):
            relocate(s, butchers[0], s.crew[slimed[0]].room)


class HatchesJam(EventEffect):
    def happen(self, s: GameState) -> None:
        for room in sorted([s.room_of(tile) for tile in s.rules.pod_tiles]):
            break_room(s, room)


def _two(
    title: str, moves: dict[int, tuple[str, ...]], effect: EventEffect, text: str
) -> list[EventCard]:
    """Cards that differ only in their exit, in which each name ends, and in who takes it."""
    name = title.lower().replace(" ", "-")
    return [
        EventCard(f"{name}-{way_out}", title, text, moves=kinds, exit=way_out, effect=effect)
        for way_out, kinds in moves.items()
    ]


def amend(piece: Piece, rulings: Json) -> Piece:
    if isinstance(piece, EventCard) and isinstance(piece.effect, RampantMutation):
        moves = (_M, _S) if piece.exit == rulings[RAMPANT_METAGORGERS.name] else (_S, _F)
        return replace(piece, moves=moves)
    return piece


EVENT_CARDS: Final = (
    EventCard(
        "ammunition-meltdown", "Ammunition Meltdown", moves=(_S, _F), exit=1,
        effect=AmmunitionMeltdown(), leaves_the_game=True,
        text="Of the red rooms found so far, the one with the lowest number loses its items and"
        " catches fire. The flames pass through its open corridors.",
    ),
    EventCard(
        "marked-prey", "Marked Prey", moves=(_S, _F, _B), exit=1, effect=MarkedPrey(),
        text="Anyone in a room with an object, lying or carried, is slimed.",
    ),
    EventCard(
        "quarantine-procedure", "Quarantine Procedure", moves=(_M, _S, _F), exit=1,
        effect=QuarantineProcedure(), text="The doors shut around everyone who is slimed.",
    ),
    *_two(
        "Rampant Mutation", {1: (_M, _S), 2: (_S, _F)}, RampantMutation(),
        "Everyone turns over four cards, and gains a mutation marker if one is infected.",
    ),
    *_two(
        "Reawakening", {1: (_M, _B), 3: (_S, _B)}, Reawakening(),
        "Wherever carcasses lie, one gets up as a Shambler, and attacks anyone who is there.",
    ),
    EventCard(
        "airlock-procedure-glitch", "Airlock Procedure Glitch", moves=(_M, _S, _F, _B), exit=2,
        effect=AirlockGlitch(),
        text="Of the yellow rooms found so far, the one with the highest number is sealed. Unless"
        " a door opens, all inside die once everyone has passed.",
    ),
    EventCard(
        "chemical-fire", "Chemical Fire", moves=(_S, _F, _B), exit=2, effect=ChemicalFire(),
        returns=True,
        text="The burning room with the highest number malfunctions, and its fire moves on through"
        " every open corridor.",
    ),
    EventCard(
        "generator-overload", "Generator Overload", moves=(_S, _F), exit=2,
        effect=GeneratorOverload(), leaves_the_game=True,
        text="If three or more rooms have a malfunction, the self-destruct countdown begins.",
    ),
    EventCard(
        "scavenging-biomatter", "Scavenging Biomatter", moves=(_B,), exit=2,
        effect=ScavengingBiomatter(),
        text="All but the Butcher, if not fighting, make for an adjacent room with an object.",
    ),
    EventCard(
        "emergency-protocol-failure", "Emergency Protocol Failure", moves=(_S, _F), exit=3,
        effect=EmergencyProtocolFailure(), leaves_the_game=True,
        text="Of the pods in section B, the one with the highest number leaves, with anyone in it.",
    ),
    EventCard(
        "growl", "Growl", moves=(_S, _F, _B), exit=3, effect=Growl(),
        text="Noise fills the corridors around every Carnomorph.",
    ),
    *_two(
        "Lurking", {3: (_M, _S, _B), 4: (_S, _F, _B)}, Lurking(_S, _F, _B),
        "All but Metagorgers, if not fighting, vanish from the ship into the bag.",
    ),
    *_two(
        "Stalking", {3: (_M, _F), 4: (_M, _B)}, Hunt(_S, _F, _B),
        "All but Metagorgers, if not fighting, close in on characters in adjacent rooms.",
    ),
    EventCard(
        "beast-on-the-prowl", "Beast on the Prowl", moves=(_S,), exit=4, effect=BeastOnTheProwl(),
        text="An idle Butcher goes straight to the first slimed character in turn order. With no"
        " Butcher on the board, everyone who is slimed rolls noise.",
    ),
    EventCard(
        "evacuation-hatches-jam", "Evacuation Hatches Jam", moves=(_M, _S, _F, _B), exit=4,
        effect=HatchesJam(), text="Each Evacuation Section found so far malfunctions.",
    ),
    EventCard(
        "structural-weakness", "Structural Weakness", moves=(_S, _F), exit=4,
        effect=BreakRooms(ids.WHITE), leaves_the_game=True,
        text="Every white room found so far malfunctions.",
    ),
)  # fmt: skip
