"""Cards, items and rooms by what they are good for. Released pieces have one id in all games."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from gamenight.games.nemesis.effects import (
    ammo,
    contamination,
    doors,
    gadgets,
    hazards,
    healing,
    leaving,
    movement,
    search,
    systems,
)
from gamenight.games.nemesis.effects.development import AllRollNoise, GuardOrLayEgg
from gamenight.games.nemesis.effects.events import BreakRooms, ConsumingFire, DamagingFire
from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.effects.triggers import RerollsNoise, Sets
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.effect import Effect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import AN_ACTION, Action, Kind, Usable
from gamenight.games.nemesis.packs.base.intruders.larvae import Eclosion, Hatching
from gamenight.games.nemesis.packs.base.released import RELEASED
from gamenight.games.nemesis.views.uses import does

Ids = tuple[int, ...]


def _tile(name: str) -> int:
    return RELEASED.tiles.index(name)


BLUE_CORPSE: Final[int] = RELEASED.items.index("blue-corpse")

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


class Kit:
    """The cards and items of a game, by what they do."""

    def __init__(self, catalog: Catalog) -> None:
        cards, items = catalog.cards, catalog.items
        self.repair_cards = _doing(cards, systems.Repair)
        self.door_cards = _doing(cards, doors.BreakDoor, doors.OpenOrCloseDoor)
        self.cover_cards = _doing(cards, movement.Cover)
        self.search_cards = _doing(cards, search.Search)
        self.fire_cards = _doing(cards, hazards.PutOutFire)
        self.scan_cards = _doing(cards, contamination.ScanHand)
        self.rest_rooms = _doing(catalog.rooms, contamination.AndMayScanHand)
        self.defence_cards = _defences(cards)
        self.tools = _doing(items, systems.Repair)
        self.charges = _doing(items, ammo.Charge)
        self.door_items = _doing(items, doors.BreakDoor, doors.OpenOrCloseDoor, doors.ControlDoors)
        self.armors = _defences(items)
        self.getaways = self.armors + _doing(
            items, movement.SmokeOut, gadgets.Tase, gadgets.DriveOff
        )
        self.pod_keys = _doing(items, leaving.LockOrUnlockPod)
        self.self_destruct_keys = _doing(items, systems.StartOrStopSelfDestruct)
        self.extinguishers = _doing(items, hazards.PutOutFire)
        self.dressings = _doing(items, healing.DressWound)
        self.medkits = _doing(items, healing.HealDressedWound)
        self.washes = _doing(items, hazards.Wash)
        self.antidotes = _doing(items, contamination.Cure)
        self.cures = self.antidotes + _doing(items, contamination.ScanOneCard)
        self.blasts = _doing(items, gadgets.ThrowGrenade, gadgets.ThrowMolotov)
        self.weapons = tuple([at for at, it in enumerate(items) if it.weapon is not None])
        self.firepower = self.weapons + self.blasts + _doing(items, ammo.Fit)
        self.scanners = tuple(
            [
                at
                for at, item in enumerate(items)
                if any(isinstance(it, RerollsNoise) for it in item.triggers)
            ]
        )


def _doing(pieces: Sequence[Usable], *kinds: type[Effect]) -> Ids:
    return tuple([at for at, it in enumerate(pieces) if does(it.effect, *kinds)])


def _defences(pieces: Sequence[Action]) -> Ids:
    return tuple([at for at, it in enumerate(pieces) if it.cancels > AN_ACTION])


@lru_cache(32)
def kit_of(catalog: Catalog) -> Kit:
    return Kit(catalog)


class Foes:
    """What the species of a game has, by id. NONE is what it lacks."""

    def __init__(self, catalog: Catalog) -> None:
        kinds, events = catalog.kinds, list(enumerate(catalog.events))
        # The kind that attacks once, with no card, and is gone.
        self.larva = _first([at for at, it in enumerate(kinds) if it.attack is not None])
        # The kind whose death objectives ask for, and its miniature.
        self.queen = _first([at for at, it in enumerate(kinds) if _counts_as_the_queen(it)])
        self.queen_miniature = _first(
            [at for at, it in enumerate(catalog.kind_of) if it == self.queen]
        )
        tokens = list(enumerate([*kinds, catalog.species.blank]))
        self.noisy = [at for at, it in tokens if isinstance(it.development, AllRollNoise)]
        self.guards_eggs = any(isinstance(it.development, GuardOrLayEgg) for it in kinds)
        self.hatches = any(isinstance(it.effect, Hatching) for _, it in events)
        self.eclosion = _first([at for at, it in events if isinstance(it.effect, Eclosion)])
        self.noisy_events = [at for at, it in events if isinstance(it.effect, AllRollNoise)]
        # The share of exploration tokens that bring an intruder for good.
        rooted = {it.name for it in kinds if it.rooted}
        planted = [it.name in rooted for it in catalog.explorations for _ in it.items]
        self.overgrown = sum(planted) / len(planted)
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
