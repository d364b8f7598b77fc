"""Cards, items and rooms by what they are good for. Released pieces have one id in all games."""

from functools import lru_cache
from typing import Final

from gamenight.games.nemesis.effects.development import AllRollNoise
from gamenight.games.nemesis.effects.events import BreakRooms, ConsumingFire, DamagingFire
from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.effects.triggers import Sets
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Kind
from gamenight.games.nemesis.packs.base.intruders.larvae import Eclosion
from gamenight.games.nemesis.packs.base.released import RELEASED

Ids = tuple[int, ...]


def _cards(*names: str) -> Ids:
    return tuple(RELEASED.cards.index(name) for name in names)


def _items(*names: str) -> Ids:
    return tuple(RELEASED.items.index(name) for name in names)


def _tile(name: str) -> int:
    return RELEASED.tiles.index(name)


REPAIR_CARDS: Final[Ids] = _cards("basic-repairs", "repairs", "fast-repairs", "ingenuity")
DOOR_CARDS: Final[Ids] = _cards("demolition", "computer-skills", "knowledge-of-the-ship")
COVER_CARDS: Final[Ids] = _cards("suppressive-fire", "covering-fire")
SEARCH_CARDS: Final[Ids] = _cards("search", "scavenging")
COMBAT_CARDS: Final[Ids] = _cards("full-auto", "taking-aim", "adrenaline")
NERVES_OF_STEEL: Final[int] = RELEASED.cards.index("nerves-of-steel")
PYROTECHNICS: Final[int] = RELEASED.cards.index("pyrotechnics")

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
EVACUATION_KEY: Final[int] = RELEASED.items.index("evacuation-key")
SELF_DESTRUCT_KEY: Final[int] = RELEASED.items.index("self-destruct-key")
EXTINGUISHER: Final[int] = RELEASED.items.index("fire-extinguisher")
MEDKIT: Final[int] = RELEASED.items.index("medkit")
ARMOR: Final[int] = RELEASED.items.index("armor")
MOTION_SCANNER: Final[int] = RELEASED.items.index("motion-scanner")
BLUE_CORPSE: Final[int] = RELEASED.items.index("blue-corpse")
ANTIDOTE: Final[int] = RELEASED.items.index("antidote")

ARMORY: Final[int] = _tile("armory")
COMMS_ROOM: Final[int] = _tile("comms-room")
FIRE_CONTROL: Final[int] = _tile("fire-control")
HATCH_CONTROL: Final[int] = _tile("hatch-control")
STORAGE: Final[int] = _tile("storage")

CABINS: Final[int] = _tile("cabins")
COCKPIT: Final[int] = _tile("cockpit")
EMERGENCY_ROOM: Final[int] = _tile("emergency-room")
GENERATOR: Final[int] = _tile("generator")
LABORATORY: Final[int] = _tile("laboratory")
SLIME_ROOM: Final[int] = _tile("slime-room")
SURGERY: Final[int] = _tile("surgery")
ENGINE_ROOMS: Final[Ids] = (_tile("engine-1"), _tile("engine-2"), _tile("engine-3"))

BODY: Final[int] = RELEASED.wounds.index("body")
LEG: Final[int] = RELEASED.wounds.index("leg")
BLEEDING: Final[int] = RELEASED.wounds.index("bleeding")


class Foes:
    """What the species of a game has, by id. NONE is what it lacks."""

    def __init__(self, catalog: Catalog) -> None:
        kinds, events = catalog.kinds, list(enumerate(catalog.events))
        self.larva = _first([at for at, it in enumerate(kinds) if it.attack is not None])
        # The kind whose death objectives ask for, and its miniature.
        self.queen = _first([at for at, it in enumerate(kinds) if _counts_as_the_queen(it)])
        self.queen_miniature = _first(
            [at for at, it in enumerate(catalog.kind_of) if it == self.queen]
        )
        self.noisy = [at for at, it in enumerate(kinds) if isinstance(it.development, AllRollNoise)]
        self.eclosion = _first([at for at, it in events if isinstance(it.effect, Eclosion)])
        self.fires = [
            at for at, it in events if isinstance(it.effect, DamagingFire | ConsumingFire)
        ]
        # The events that break many rooms at once, and those rooms.
        self.breakdowns: dict[int, list[int]] = {}
        for at, event in events:
            effect = event.effect
            if isinstance(effect, BreakRooms):
                self.breakdowns[at] = [
                    tile
                    for tile, it in enumerate(catalog.rooms)
                    if it.colour == effect.colour and (it.computer or not effect.computers_only)
                ]


@lru_cache(32)
def foes_of(catalog: Catalog) -> Foes:
    return Foes(catalog)


def _first(found: list[int]) -> int:
    return found[0] if found else NONE


def _counts_as_the_queen(kind: Kind) -> bool:
    return any(isinstance(it, Sets) and it.variable is QUEEN_KILLED for it in kind.triggers)
