"""What the crew can claim, true or not. It is built from the box, so it tells of no secret."""

from collections.abc import Sequence
from operator import methodcaller
from typing import Any, Final

from gamenight.core.definition.game import Game
from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.engine.state import Perspective
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.text import deals, table_talk
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import PLACES, capital

_CONDITIONS: Final = {"working": "works", "damaged": "is damaged"}
_PLANS: Final = {
    "signal": "I am going for the Signal",
    "engines": "I am going to the engines",
    "cockpit": "I am going to the Cockpit",
    "nest": "I am going for the Nest",
    "queen": "I am hunting the {foe}",
    "research": "I am researching {finding}",
    "explore": "I am exploring",
    "hibernate": "I am going to hibernate",
    "pod": "I am going for a pod",
}


class _CrewPhrasebook(Phrasebook):
    def __init__(self, game: Game, naming: Naming) -> None:
        super().__init__()
        self._game, self._naming = game, naming

    def __reduce__(self) -> tuple[Any, ...]:
        """A compiled ruleset cannot be pickled, but its game can."""
        return methodcaller("phrasebook"), (self._game,)

    def agreed(self, known: Perspective, turn: int, names: Sequence[str]) -> Json | None:
        return deals.agreed(known, turn, self._naming.seated(names))


def phrasebook(game: Game, rules: Ruleset) -> Phrasebook:
    naming = Naming(rules)
    book = _CrewPhrasebook(game, naming)
    _about_the_ship(book)
    _about_myself(book, naming)
    for room in naming.rules.ship.rooms:
        book.add_point(f"room {room}", f"Look at {naming.room(room)}", room=room)
        if naming.rules.ship.slot[room]:
            book.add_group(f"room {room}", capital(naming.room(room)), room=room)
            for tile in [
                naming.rules.names.tiles[it]
                for it in naming.rules.tile_sets[naming.rules.ship.slot[room]]
            ]:
                label = f"{capital(naming.room(room))} is {naming.tile(tile)}"
                book.add_claim(f"room {room}", tile, label, room=room, tile=tile)
    table_talk.add_lines(book, naming)
    return book


def _about_the_ship(book: Phrasebook) -> None:
    book.add_group("engines", "Engines")
    for engine in range(1, ids.ENGINES + 1):
        for condition, verb in _CONDITIONS.items():
            label = f"Engine {engine} {verb}"
            book.add_claim(f"engine {engine}", condition, label, engine=engine, condition=condition)
    book.add_group("coordinates", "Coordinates")
    for letter in ids.DESTINATIONS:
        for place, name in PLACES.items():
            label = f"{letter} is {name}"
            book.add_claim(f"coordinates {letter}", place, label, letter=letter, place=place)
    book.add_group("course", "Destination")
    for place, name in PLACES.items():
        book.add_claim("course", place, f"The ship is headed for {name}", place=place)


def _about_myself(book: Phrasebook, naming: Naming) -> None:
    book.add_group("plans", "My plan")
    for plan, label in _PLANS.items():
        book.add_claim("plan", plan, table_talk.for_species(label, naming), plan=plan)
    book.add_group("objective", "My objective")
    for deck in sorted({deck for decks in naming.rules.dealt_from for deck in decks}):
        for objective in [
            naming.rules.names.objectives[it] for it in naming.rules.objective_decks[deck]
        ]:
            label = f"My objective is {naming.title(objective)}"
            book.add_claim("objective", objective, label, objective=objective)
    book.add_group("health", "My health")
    book.add_claim("health", "clean", "I am not infected", health="clean")
    book.add_claim("health", "infected", "I am infected", health="infected")
