"""Written from fields.py by `python -m builder.nemesis_storage`. Do not edit it.

Each class copies an `original`. Without one, its fields are left for the caller to fill.
"""

from __future__ import annotations

from gamenight.core.engine.state import BaseGame
from gamenight.core.engine.steps import StackState


class ShipFields(StackState):
    __slots__ = (  # noqa: RUF023
        "first_player", "go", "time", "self_destruct", "destination", "fate", "coordinates",
        "coordinates_seen", "engines", "engines_seen", "berths", "unlocked", "launched",
        "manoeuvred", "tiles", "tiles_seen", "tokens", "tokens_seen", "explored", "counters",
        "objects", "fire", "malfunctions", "noise", "closed", "destroyed", "airlock", "lairs",
        "injuries", "bag", "nest_eggs", "weaknesses", "met", "first_dead", "takeover_offered",
        "intruder_player", "intruder_hand", "workshop", "scrapped", "ammo", "contamination",
        "cleansed", "glimpses", "actions_taken", "tireless", "unwilling", "declared", "traders",
        "offers", "former_rules",
    )  # fmt: skip

    def __init__(self, game: BaseGame, original: ShipFields | None) -> None:
        super().__init__(game)
        if original is None:
            return
        self.first_player: int = original.first_player
        self.go: int = original.go
        self.time: int = original.time
        self.self_destruct: int = original.self_destruct
        self.destination: int = original.destination
        self.fate: int = original.fate
        self.coordinates: int = original.coordinates
        self.coordinates_seen: int = original.coordinates_seen
        self.engines: list[int] = original.engines.copy()
        self.engines_seen: list[int] = original.engines_seen.copy()
        self.berths: tuple[int, ...] = original.berths
        self.unlocked: int = original.unlocked
        self.launched: int = original.launched
        self.manoeuvred: bool = original.manoeuvred
        self.tiles: list[int] = original.tiles.copy()
        self.tiles_seen: list[int] = original.tiles_seen.copy()
        self.tokens: list[int] = original.tokens.copy()
        self.tokens_seen: list[int] = original.tokens_seen.copy()
        self.explored: int = original.explored
        self.counters: list[int] = original.counters.copy()
        self.objects: list[tuple[int, ...]] = original.objects.copy()
        self.fire: int = original.fire
        self.malfunctions: int = original.malfunctions
        self.noise: int = original.noise
        self.closed: int = original.closed
        self.destroyed: int = original.destroyed
        self.airlock: int = original.airlock
        self.lairs: bytearray = bytearray(original.lairs)
        self.injuries: list[int] = original.injuries.copy()
        self.bag: list[int] = original.bag.copy()
        self.nest_eggs: int = original.nest_eggs
        self.weaknesses: list[int] = original.weaknesses.copy()
        self.met: bool = original.met
        self.first_dead: int = original.first_dead
        self.takeover_offered: bool = original.takeover_offered
        self.intruder_player: int = original.intruder_player
        self.intruder_hand: tuple[int, ...] = original.intruder_hand
        self.workshop: tuple[int, ...] = original.workshop
        self.scrapped: tuple[int, ...] = original.scrapped
        self.ammo: list[int] = original.ammo.copy()
        self.contamination: int = original.contamination
        self.cleansed: tuple[int, ...] = original.cleansed
        self.glimpses: tuple[tuple[int, int, int, bool], ...] = original.glimpses
        self.actions_taken: int = original.actions_taken
        self.tireless: bool = original.tireless
        self.unwilling: int = original.unwilling
        self.declared: tuple[int, ...] = original.declared
        self.traders: tuple[int, ...] = original.traders
        self.offers: list[tuple[int, ...]] = original.offers.copy()
        self.former_rules: bool = original.former_rules


class CrewFields:
    def __init__(self, original: CrewFields | None = None) -> None:
        if original is None:
            return
        self.role: int = original.role
        self.status: int = original.status
        self.room: int = original.room
        self.pod: int = original.pod
        self.passed: bool = original.passed
        self.hand: tuple[int, ...] = original.hand
        self.deck: tuple[int, ...] = original.deck
        self.discards: tuple[int, ...] = original.discards
        self.shown: tuple[int, ...] = original.shown
        self.light_wounds: int = original.light_wounds
        self.wounds: tuple[int, ...] = original.wounds
        self.dressed: tuple[int, ...] = original.dressed
        self.slimed: bool = original.slimed
        self.signal: bool = original.signal
        self.held: tuple[int, ...] = original.held
        self.taped: tuple[tuple[int, int], ...] = original.taped
        self.inventory: tuple[int, ...] = original.inventory
        self.lost: tuple[int, ...] = original.lost
        self.quests: tuple[int, ...] = original.quests
        self.objectives: tuple[int, ...] = original.objectives
        self.kept: int = original.kept
        self.death: str = original.death
        self.death_turn: int = original.death_turn


class DeckFields:
    def __init__(self, original: DeckFields | None = None) -> None:
        if original is None:
            return
        self.top: tuple[tuple[int, int], ...] = original.top
        self.bag: tuple[int, ...] = original.bag
        self.under: tuple[tuple[int, int], ...] = original.under
        self.drawn: tuple[int, ...] = original.drawn
        self.face_up: tuple[int, ...] = original.face_up
        self.discards: tuple[int, ...] = original.discards
        self.removed: tuple[int, ...] = original.removed
