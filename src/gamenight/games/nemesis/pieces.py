"""Where every piece is, and plain questions about that. The rules that move them are in rules/."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gamenight.core.events import Event
from gamenight.core.game import Game
from gamenight.core.steps import StackState, Step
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

    def __init__(self, game: Game, box: Box) -> None:
        super().__init__(game)
        self.box = box
        self.ship = box.ship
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
        self.lairs = [0] * len(n.INTRUDERS)  # each miniature's room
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

        self.halted = False  # true only within the step that ends the game

    def copy_to(self, twin: Pieces) -> None:
        twin.turn = self.turn
        twin.actor = self.actor
        twin.stack = self.stack.copy()
        twin.crew = [character.clone() for character in self.crew]
        twin.first_player = self.first_player
        twin.go = self.go
        twin.actions_taken = self.actions_taken
        twin.tireless = self.tireless
        twin.unwilling = self.unwilling
        twin.declared = self.declared
        twin.traders = self.traders
        twin.offers = self.offers.copy()
        twin.tiles = self.tiles.copy()
        twin.tiles_seen = self.tiles_seen.copy()
        twin.tokens = self.tokens.copy()
        twin.tokens_seen = self.tokens_seen.copy()
        twin.explored = self.explored
        twin.counters = self.counters.copy()
        twin.objects = self.objects.copy()
        twin.fire = self.fire
        twin.malfunctions = self.malfunctions
        twin.noise = self.noise
        twin.closed = self.closed
        twin.destroyed = self.destroyed
        twin.airlock = self.airlock
        twin.time = self.time
        twin.self_destruct = self.self_destruct
        twin.destination = self.destination
        twin.coordinates = self.coordinates
        twin.coordinates_seen = self.coordinates_seen
        twin.engines = self.engines.copy()
        twin.engines_seen = self.engines_seen.copy()
        twin.berths = self.berths
        twin.unlocked = self.unlocked
        twin.launched = self.launched
        twin.manoeuvred = self.manoeuvred
        twin.fate = self.fate
        twin.lairs = self.lairs.copy()
        twin.injuries = self.injuries.copy()
        twin.bag = self.bag.copy()
        twin.nest_eggs = self.nest_eggs
        twin.weaknesses = self.weaknesses.copy()
        twin.met = self.met
        twin.queen_killed = self.queen_killed
        twin.first_dead = self.first_dead
        twin.takeover_offered = self.takeover_offered
        twin.intruder_player = self.intruder_player
        twin.intruder_hand = self.intruder_hand
        twin.item_decks = [deck.clone() for deck in self.item_decks]
        twin.event_deck = self.event_deck.clone()
        twin.attack_deck = self.attack_deck.clone()
        twin.wound_deck = self.wound_deck.clone()
        twin.intruder_deck = self.intruder_deck.clone()
        twin.workshop = self.workshop
        twin.scrapped = self.scrapped
        twin.ammo = self.ammo.copy()
        twin.magazine = self.magazine
        twin.autoloader = self.autoloader
        twin.contamination = self.contamination
        twin.cleansed = self.cleansed
        twin.glimpses = self.glimpses

    def push(self, *steps: Step[Any]) -> None:
        if not self.halted:
            self.stack.extend(reversed(steps))

    def halt(self, fate: int) -> None:
        """11.1: the game ends at once, so whatever was pending, or is still pushed, is dropped."""
        raise NotImplementedError

    # Seats

    def turn_order(self) -> list[int]:
        return self.seats_from(self.first_player)

    def seats_from(self, seat: int) -> list[int]:
        players = self.box.players
        return [(seat + step) % players for step in range(players)]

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

    def confide(self, seat: int, kind: str, look: bool = False, **data: object) -> None:
        """Report to a seat's circle alone."""
        if self.events is not None:
            audience = list(range(self.box.players)) if self.box.open_hands else [seat]
            self.whisper(audience, kind, look, seat=seat, **data)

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

    def is_destroyed(self, door: int) -> bool:
        return bool(self.destroyed >> door & 1)

    def is_noisy(self, corridor: int) -> bool:
        return bool(self.noise >> corridor & 1)

    # Who is where

    def intruders_in(self, room: int) -> list[int]:
        """Biggest first."""
        if room not in self.lairs:
            return []
        return [intruder for intruder, lair in enumerate(self.lairs) if lair == room]

    def intruders(self) -> list[int]:
        return [intruder for intruder, lair in enumerate(self.lairs) if lair]

    def characters_in(self, room: int) -> list[int]:
        """In turn order."""
        crew = self.crew
        return [it for it in self.turn_order() if crew[it].room == room and crew[it].is_about()]

    def others_with(self, seat: int) -> list[int]:
        return [it for it in self.characters_in(self.crew[seat].room) if it != seat]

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
