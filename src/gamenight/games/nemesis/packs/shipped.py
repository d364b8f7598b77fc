"""The packs that come with the game, by the word that chooses each, which is also its name.

Each is listed as "module:NAME" within this package, and is imported when a game asks for it.
"""

from typing import Final

USUAL_SPECIES: Final = "intruders"

# The option `species`
SPECIES: Final[dict[str, str]] = {
    "carnomorphs": "carnomorphs.pack:CARNOMORPHS",
    "void-seeders": "void_seeders.pack:VOID_SEEDERS",
}

# The option `modules`. A game's packs are in this order, however they were asked for.
MODULES: Final[dict[str, str]] = {
    "medic": "medic.pack:MEDIC",
    "traits": "aftermath.traits:TRAITS",
    "turrets": "aftermath.turrets:TURRETS_PACK",
    "rooms": "aftermath.rooms:ROOMS",
    "crafting": "aftermath.crafting:CRAFTING",
}

# The module that brings each further character
CHARACTERS: Final[dict[str, str]] = {"medic": "medic"}
