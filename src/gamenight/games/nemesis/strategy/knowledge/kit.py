"""Cards, items and rooms by what they are good for."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.events import EVENT_CARDS
from gamenight.games.nemesis.components.rooms import ROOMS
from gamenight.games.nemesis.rules.events import BreakRooms

Ids = tuple[int, ...]


def _cards(*names: str) -> Ids:
    return tuple(n.CARDS.index(name) for name in names)


def _items(*names: str) -> Ids:
    return tuple(n.ITEMS.index(name) for name in names)


REPAIR_CARDS: Final[Ids] = _cards("basic-repairs", "repairs", "fast-repairs", "ingenuity")
DOOR_CARDS: Final[Ids] = _cards("demolition", "computer-skills", "knowledge-of-the-ship")
COVER_CARDS: Final[Ids] = _cards("suppressive-fire", "covering-fire")
SEARCH_CARDS: Final[Ids] = _cards("search", "scavenging")
COMBAT_CARDS: Final[Ids] = _cards("full-auto", "taking-aim", "adrenaline")
PYROTECHNICS: Final[int] = n.CARDS.index("pyrotechnics")

TOOLS: Final[Ids] = _items("tools", "duct-tape")
CHARGES: Final[Ids] = _items("red-energy-charge", "yellow-energy-charge")
DOOR_ITEMS: Final[Ids] = _items(
    "tools", "plasma-torch", "red-energy-charge", "yellow-energy-charge"
)
GETAWAYS: Final[Ids] = _items("smoke-grenade", "taser", "fire-extinguisher", "armor")
POD_KEYS: Final[Ids] = _items("red-evacuation-key", "evacuation-key")
DRESSINGS: Final[Ids] = _items("bandages", "medkit", "yellow-clothes", "green-clothes")
CURES: Final[Ids] = _items("antidote", "alcohol")
FIREPOWER: Final[Ids] = _items(
    *("prototype-pistol", "prototype-rifle", "prototype-shotgun", "flamethrower"),
    *("extended-magazine", "autoloader", "grenade", "molotov-cocktail"),
)
EVACUATION_KEY: Final[int] = n.ITEMS.index("evacuation-key")
SELF_DESTRUCT_KEY: Final[int] = n.ITEMS.index("self-destruct-key")
EXTINGUISHER: Final[int] = n.ITEMS.index("fire-extinguisher")
MEDKIT: Final[int] = n.ITEMS.index("medkit")
ANTIDOTE: Final[int] = n.ITEMS.index("antidote")

ARMORY: Final[int] = n.TILES.index("armory")
COMMS_ROOM: Final[int] = n.TILES.index("comms-room")
FIRE_CONTROL: Final[int] = n.TILES.index("fire-control")
HATCH_CONTROL: Final[int] = n.TILES.index("hatch-control")
STORAGE: Final[int] = n.TILES.index("storage")

QUEEN: Final[int] = n.INTRUDERS.index("queen")  # her miniature

ECLOSION: Final[int] = n.EVENTS.index("eclosion")
FIRE_EVENTS: Final[Ids] = (n.EVENTS.index("damaging-fire"), n.EVENTS.index("consuming-fire"))
# The events that break many rooms at once, and those rooms.
BREAKDOWNS: Final[dict[int, Ids]] = {
    n.EVENTS.index(card.name): tuple(
        n.TILES.index(room.name)
        for room in ROOMS
        if room.colour == card.effect.colour and (room.computer or not card.effect.computers_only)
    )
    for card in EVENT_CARDS
    if isinstance(card.effect, BreakRooms)
}
