"""Where every piece is, and plain questions about that. The rules that move them are in rules/."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gamenight.core.definition.game import Game
from gamenight.core.engine.events import Event
from gamenight.core.engine.steps import StackState, Step
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import ROOMS
from gamenight.games.nemesis.zones import EVERYONE, Character, Deck, Pile

if TYPE_CHECKING:
    from gamenight.games.nemesis.components.box import Box


class Pieces(StackState):
    """Sets of rooms, corridors, pods and seats are bit masks.

    A face-down piece is NONE until somebody first looks, and has a mask of the seats that have.
    """

    # Uncompiled, an object with more than thirty attributes is slower to read without these.
    __slots__ = (  # noqa: RUF023 (in the order below)
        "box", "ship", "halted", "plans_left", "crew", "first_player", "go", "actions_taken",
        "tireless", "unwilling", "declared", "traders", "offers", "tiles", "tiles_seen",
        "tokens", "tokens_seen", "explored", "counters", "objects", "fire", "malfunctions",
        "noise", "closed", "destroyed", "airlock", "time", "self_destruct", "destination",
        "coordinates", "coordinates_seen", "engines", "engines_seen", "berths", "unlocked",
        "launched", "manoeuvred", "fate", "lairs", "injuries", "bag", "nest_eggs", "weaknesses",
        "met", "queen_killed", "first_dead", "takeover_offered", "intruder_player",
        "intruder_hand", "item_decks", "event_deck", "attack_deck", "wound_deck",
        "intruder_deck", "workshop", "scrapped", "ammo", "magazine", "autoloader",
        "contamination", "cleansed", "glimpses", "former_rules",
    )  # fmt: skip

    def __init__(self, game: Game, box: Box, original: Pieces | None = None) -> None:
        super().__init__(game)
        self.box = box
        self.ship = box.ship
        self.halted = False  # true only within the step that ends the game
        # The plans that `declared` leaves open, if known. A clone works them out afresh.
        self.plans_left: list[tuple[int, ...]] = []
        if original is None:
            self._unbox(box)
        else:
            self._copy(original)

    def _unbox(self, box: Box) -> None:
        self.crew: list[Character] = []

        # The round under way
        self.first_player = 0
        self.go = NONE  # whose round it is
        self.actions_taken = 0
        self.tireless = False  # any number of actions
        self.unwilling = 0  # who has refused to be moved
        self.declared: tuple[int, ...] = ()  # the action and its targets, until it resolves
        self.traders: tuple[int, ...] = ()  # the offerer and the partner
        self.offers: list[Pile] = [(), ()]  # what each would give
        self.former_rules = False  # a release began this go, under those in rules/former.py

        # Rooms and corridors
        self.tiles = box.ship.fixed.copy()
        self.tiles_seen = [0 if tile == NONE else EVERYONE for tile in self.tiles]
        self.tokens = [NONE] * (ROOMS + 1)
        self.tokens_seen = [0] * (ROOMS + 1)
        self.explored = 0
        self.counters = [0] * (ROOMS + 1)
        self.objects: list[Pile] = [()] * (ROOMS + 1)
        self.fire = 0
        self.malfunctions = 0
        self.noise = 0
        self.closed = 0
        self.destroyed = 0
        self.airlock = 0  # the room about to be vented

        # The ship
        self.time = box.time
        self.self_destruct = 0  # 0 while it is off
        self.destination = 1
        self.coordinates = NONE
        self.coordinates_seen = 0
        self.engines = [NONE] * n.ENGINES
        self.engines_seen = [0] * n.ENGINES
        self.berths: Pile = ()  # the game's pods; the first is in section A, and they alternate
        self.unlocked = 0
        self.launched = 0
        self.manoeuvred = False  # this turn's intruder attacks are skipped
        self.fate = NONE

        # Intruders
        self.lairs = bytearray(len(n.INTRUDERS))  # each miniature's room; bytes are quick to search
        self.injuries = [0] * len(n.INTRUDERS)
        self.bag = box.first_bag.copy()
        self.nest_eggs = box.nest_eggs
        self.weaknesses = [NONE] * len(n.SAMPLES)
        self.met = False  # an intruder has appeared
        self.queen_killed = False
        self.first_dead = NONE
        self.takeover_offered = False
        self.intruder_player = NONE
        self.intruder_hand: Pile = ()

        # Cards
        self.item_decks: list[Deck] = []
        self.event_deck = Deck(())
        self.attack_deck = Deck(())
        self.wound_deck = Deck(())
        self.intruder_deck = Deck(())
        self.workshop = box.workshop  # the crafted items yet to be made
        self.scrapped: Pile = ()  # items that have left the game face up
        self.ammo = [0] * n.EGG  # by weapon
        self.magazine = NONE  # the weapon that it has joined
        self.autoloader = False
        self.contamination = box.contamination  # left in the supply
        self.cleansed: Pile = ()  # contamination that has left the game
        # Viewer, owner, the objective seen, and whether the owner had only that one.
        self.glimpses: tuple[tuple[int, int, int, bool], ...] = ()

    def _copy(self, original: Pieces) -> None:
        self.turn = original.turn
        self.actor = original.actor
        self.stack = original.stack.copy()
        self.crew = [character.clone() for character in original.crew]
        self.first_player = original.first_player
        self.go = original.go
        self.actions_taken = original.actions_taken
        self.tireless = original.tireless
        self.unwilling = original.unwilling
        self.declared = original.declared
        self.traders = original.traders
        self.offers = original.offers.copy()
        self.former_rules = original.former_rules
        self.tiles = original.tiles.copy()
        self.tiles_seen = original.tiles_seen.copy()
        self.tokens = original.tokens.copy()
        self.tokens_seen = original.tokens_seen.copy()
        self.explored = original.explored
        self.counters = original.counters.copy()
        self.objects = original.objects.copy()
        self.fire = original.fire
        self.malfunctions = original.malfunctions
        self.noise = original.noise
        self.closed = original.closed
        self.destroyed = original.destroyed
        self.airlock = original.airlock
        self.time = original.time
        self.self_destruct = original.self_destruct
        self.destination = original.destination
        self.coordinates = original.coordinates
        self.coordinates_seen = original.coordinates_seen
        self.engines = original.engines.copy()
        self.engines_seen = original.engines_seen.copy()
        self.berths = original.berths
        self.unlocked = original.unlocked
        self.launched = original.launched
        self.manoeuvred = original.manoeuvred
        self.fate = original.fate
        self.lairs = bytearray(original.lairs)
        self.injuries = original.injuries.copy()
        self.bag = original.bag.copy()
        self.nest_eggs = original.nest_eggs
        self.weaknesses = original.weaknesses.copy()
        self.met = original.met
        self.queen_killed = original.queen_killed
        self.first_dead = original.first_dead
        self.takeover_offered = original.takeover_offered
        self.intruder_player = original.intruder_player
        self.intruder_hand = original.intruder_hand
        self.item_decks = [deck.clone() for deck in original.item_decks]
        self.event_deck = original.event_deck.clone()
        self.attack_deck = original.attack_deck.clone()
        self.wound_deck = original.wound_deck.clone()
        self.intruder_deck = original.intruder_deck.clone()
        self.workshop = original.workshop
        self.scrapped = original.scrapped
        self.ammo = original.ammo.copy()
        self.magazine = original.magazine
        self.autoloader = original.autoloader
        self.contamination = original.contamination
        self.cleansed = original.cleansed
        self.glimpses = original.glimpses

    def push(self, *steps: Step[Any]) -> None:
        if self.halted:
            return
        if len(steps) == 1:
            self.stack.append(steps[0])
        else:
            self.stack.extend(steps[::-1])

    def halt(self, fate: int) -> None:
        """11.1: the game ends at once, so whatever was pending, or is still pushed, is dropped."""
        raise NotImplementedError

    # Seats

    def turn_order(self) -> list[int]:
        return self.box.orders[self.first_player]

    def seats_from(self, seat: int) -> list[int]:
        return self.box.orders[seat % self.box.players]

    def circle(self, seat: int) -> int:
        """The mask of the seats that know whatever this one does."""
        return (1 << self.box.players) - 1 if self.box.open_hands else 1 << seat

    def tell(self, kind: str, **data: object) -> None:
        """An event about an explored room also names its tile, so that the log can."""
        if self.events is not None:
            room = data.get("room")
            if isinstance(room, int) and self.is_explored(room):
                data["tile"] = n.TILES[self.tiles[room]]
            self.events.append(Event(kind, data))

    def confide(self, seat: int, kind: str, **data: object) -> None:
        """Report to a seat's circle alone."""
        if self.events is not None:
            audience = list(range(self.box.players)) if self.box.open_hands else [seat]
            self.whisper(audience, kind, seat=seat, **data)

    # Rooms

    def is_explored(self, room: int) -> bool:
        return bool(self.explored >> room & 1)

    def tile(self, room: int) -> int:
        """NONE unless the room is explored, so that no rule can turn on a face-down tile."""
        return self.tiles[room] if self.explored >> room & 1 else NONE

    def room_of(self, tile: int) -> int:
        """Where that tile has been explored, or 0."""
        room = self.tiles.index(tile) if tile in self.tiles else 0
        return room if self.is_explored(room) else 0

    def colour(self, room: int) -> int:
        return self.box.rooms[self.tiles[room]].colour if self.is_explored(room) else NONE

    def is_burning(self, room: int) -> bool:
        return bool(self.fire >> room & 1)

    def is_broken(self, room: int) -> bool:
        return bool(self.malfunctions >> room & 1)

    def is_computer_room(self, room: int) -> bool:
        """4.6: it must be working."""
        tile = self.tile(room)
        return tile != NONE and self.box.rooms[tile].computer and not self.is_broken(room)

    def is_closed(self, door: int) -> bool:
        return bool(self.closed >> door & 1)

    def open_one_of(self, doors: list[int]) -> int:
        """The first that is open, or else the first."""
        for door in doors:
            if not self.is_closed(door):
                return door
        return doors[0]

    def is_destroyed(self, door: int) -> bool:
        return bool(self.destroyed >> door & 1)

    def is_noisy(self, corridor: int) -> bool:
        return bool(self.noise >> corridor & 1)

    # Who is where

    def intruders_in(self, room: int) -> list[int]:
        """Biggest first."""
        here, intruder = [], -1
        while (intruder := self.lairs.find(room, intruder + 1)) >= 0:
            here.append(intruder)
        return here

    def intruders(self) -> list[int]:
        return [intruder for intruder, lair in enumerate(self.lairs) if lair]

    def characters_in(self, room: int) -> list[int]:
        """In turn order."""
        here = []
        for seat in self.box.orders[self.first_player]:
            character = self.crew[seat]
            if character.room == room and character.is_about():
                here.append(seat)
        return here

    def others_with(self, seat: int) -> list[int]:
        here = self.characters_in(self.crew[seat].room)
        if seat in here:
            here.remove(seat)
        return here

    def in_combat(self, seat: int) -> bool:
        character = self.crew[seat]
        return character.room in self.lairs and character.is_about()

    def is_fighting(self, intruder: int) -> bool:
        return bool(self.characters_in(self.lairs[intruder]))

    def knows(self, weakness: int) -> bool:
        return weakness in self.weaknesses

    def count_objects(self, thing: int) -> int:
        """Lying or carried."""
        carried = sum(character.held.count(thing) for character in self.crew)
        return carried + sum(lying.count(thing) for lying in self.objects)

    def decks(self) -> dict[str, Deck]:
        red, yellow, green = self.item_decks
        return {
            "red": red,
            "yellow": yellow,
            "green": green,
            "events": self.event_deck,
            "attacks": self.attack_deck,
            "wounds": self.wound_deck,
            "intruder": self.intruder_deck,
        }
