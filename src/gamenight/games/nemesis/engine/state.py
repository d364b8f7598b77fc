"""Where every piece is, and plain questions about that. The rules that move them are in rules/."""

from __future__ import annotations

from typing import Any

from gamenight.core.engine.events import Event
from gamenight.core.engine.odds import weighed
from gamenight.core.engine.state import BaseGame
from gamenight.core.engine.steps import Step
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.ids import AWAKE, NONE
from gamenight.games.nemesis.engine.piles import EVERYONE, copies_in
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.engine.variables import PackState, Secret, Variable
from gamenight.games.nemesis.engine.zones import CrewMember, Deck


class GameState(PackState):
    """Most of its fields are in `fields.py`. Sets of rooms, corridors, pods and seats are masks."""

    # Uncompiled, an object with more than thirty attributes is slower to read without slots.
    __slots__ = (  # noqa: RUF023 (in the order below)
        "rules", "ship", "names", "operand", "halted", "plans_left",
        "crew", "item_decks", "event_deck", "attack_deck", "wound_deck", "intruder_deck",
    )  # fmt: skip

    def __init__(self, game: BaseGame, rules: Ruleset, original: GameState | None = None) -> None:
        """Without an `original` to copy, it is empty until `set_up` fills it."""
        super().__init__(game, original)
        self.rules = rules
        self.ship = rules.ship
        self.names = rules.names
        self.notation = rules.notation
        self.operand = rules.notation.operand
        self.halted = False  # true only within the step that ends the game
        # The plans that `declared` leaves open, if known. A clone works them out afresh.
        self.plans_left: list[tuple[int, ...]] = []
        if original is None:
            return
        self.turn = original.turn
        self.actor = original.actor
        self.stack = original.stack.copy()
        self.variables = original.variables
        self.crew: list[CrewMember] = [CrewMember(it) for it in original.crew]
        self.item_decks: list[Deck] = [Deck(it) for it in original.item_decks]
        self.event_deck: Deck = Deck(original.event_deck)
        self.attack_deck: Deck = Deck(original.attack_deck)
        self.wound_deck: Deck = Deck(original.wound_deck)
        self.intruder_deck: Deck = Deck(original.intruder_deck)

    def clone(self) -> GameState:
        raise NotImplementedError

    def push(self, first: Step[Any] | None = None, *rest: Step[Any]) -> None:
        """Most pushes are of one step, which then needs no tuple."""
        if first is not None and not self.halted:
            for at in range(len(rest) - 1, -1, -1):  # mypyc fails on reversed()
                self.stack.append(rest[at])
            self.stack.append(first)

    def push_all(self, steps: list[Step[Any]]) -> None:
        """As `push(*steps)`, which is a slow call when compiled."""
        if not self.halted:
            for at in range(len(steps) - 1, -1, -1):
                self.stack.append(steps[at])

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Most are draws from piles that keep changing, so their odds are not worth keeping."""
        return weighed(self._weighted_outcomes())

    def halt(self, fate: int) -> None:
        """11.1: the game ends at once, so whatever was pending, or is still pushed, is dropped."""
        raise NotImplementedError

    def variables_of(self, seat: int) -> list[Variable]:
        """Those of a seat's character or, for NONE, of the ship."""
        catalog = self.rules.catalog
        return catalog.ship_variables if seat == NONE else catalog.crew_variables

    def dump_variables(self, seat: int = NONE, secrets: bool = False) -> Json:
        return {
            it.name: it.codec.dump(it.get(self, seat))
            for it in self.variables_of(seat)
            if secrets or not isinstance(it, Secret)
        }

    # Seats

    def turn_order(self) -> list[int]:
        return self.rules.orders[self.first_player]

    def seats_from(self, seat: int) -> list[int]:
        return self.rules.orders[seat % self.rules.players]

    def circle(self, seat: int) -> int:
        """The mask of the seats that know whatever this one does."""
        return (1 << self.rules.players) - 1 if self.rules.open_hands else 1 << seat

    def tell(self, kind: str, **data: object) -> None:
        """An event about an explored room also names its tile, so that the log can."""
        if self.events is not None:
            room = data.get("room")
            if isinstance(room, int) and self.is_explored(room):
                data["tile"] = self.names.tiles[self.tiles[room]]
            self.report(Event(kind, data))

    def confide(self, seat: int, kind: str, **data: object) -> None:
        """Report to a seat's circle alone."""
        if self.events is not None:
            audience = list(range(self.rules.players)) if self.rules.open_hands else [seat]
            self.whisper(audience, kind, seat=seat, **data)

    # Rooms

    def is_explored(self, room: int) -> bool:
        return self.explored >> room & 1 == 1

    def has_token(self, room: int) -> bool:
        """Whether an exploration token lies face down there."""
        if self.explored >> room & 1:
            return room in self.rules.token_rooms and self.tokens_seen[room] != EVERYONE
        return True

    def tile(self, room: int) -> int:
        """NONE unless the room is explored, so that no rule can turn on a face-down tile."""
        return self.tiles[room] if self.explored >> room & 1 else NONE

    def room_of(self, tile: int) -> int:
        """Where that tile has been explored, or 0."""
        for room, it in enumerate(self.tiles):
            if it == tile:
                return room if self.is_explored(room) else 0
        return 0

    def colour(self, room: int) -> int:
        return self.rules.rooms[self.tiles[room]].colour if self.explored >> room & 1 else NONE

    def is_burning(self, room: int) -> bool:
        return self.fire >> room & 1 == 1

    def is_broken(self, room: int) -> bool:
        return self.malfunctions >> room & 1 == 1

    def is_computer_room(self, room: int) -> bool:
        """4.6: it must be working."""
        tile = self.tile(room)
        return tile != NONE and self.rules.rooms[tile].computer and not self.is_broken(room)

    def is_closed(self, door: int) -> bool:
        return self.closed >> door & 1 == 1

    def open_one_of(self, doors: list[int]) -> int:
        """The first that is open, or else the first."""
        for door in doors:
            if not self.is_closed(door):
                return door
        return doors[0]

    def is_destroyed(self, door: int) -> bool:
        return self.destroyed >> door & 1 == 1

    def is_noisy(self, corridor: int) -> bool:
        return self.noise >> corridor & 1 == 1

    # Who is where

    def intruders_in(self, room: int) -> list[int]:
        """Biggest first."""
        lairs = self.lairs
        return [it for it in range(len(lairs)) if lairs[it] == room] if room in lairs else []

    def intruders(self) -> list[int]:
        lairs = self.lairs
        return [it for it in range(len(lairs)) if lairs[it]]

    def characters_in(self, room: int) -> list[int]:
        """In turn order."""
        here = []
        for seat in self.rules.orders[self.first_player]:
            character = self.crew[seat]
            if character.room == room and character.status == AWAKE and not character.pod:
                here.append(seat)
        return here

    def others_with(self, seat: int) -> list[int]:
        return [it for it in self.characters_in(self.crew[seat].room) if it != seat]

    def in_combat(self, seat: int) -> bool:
        character = self.crew[seat]
        return character.room in self.lairs and character.status == AWAKE and not character.pod

    def is_fighting(self, intruder: int) -> bool:
        return bool(self.characters_in(self.lairs[intruder]))

    def knows(self, weakness: int) -> bool:
        return weakness in self.weaknesses

    def count_objects(self, thing: int) -> int:
        """Lying or carried."""
        carried = sum(copies_in(character.held, thing) for character in self.crew)
        return carried + sum(copies_in(lying, thing) for lying in self.objects)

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
