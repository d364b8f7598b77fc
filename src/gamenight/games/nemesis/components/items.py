"""The 90 found items, the 12 crafted ones, and the objects."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.kinds import (
    ANY_TIME,
    CHEMICAL,
    CLOTH,
    ELECTRICAL,
    IN_COMBAT,
    MEDICAL,
    OUT_OF_COMBAT,
    TOOL,
    Item,
    Weapon,
)
from gamenight.games.nemesis.rules.ammo import FULL, Charge, FitMagazine, Refuel
from gamenight.games.nemesis.rules.base import Either
from gamenight.games.nemesis.rules.belongings import Tape
from gamenight.games.nemesis.rules.cards import DrawCards, SwapCards
from gamenight.games.nemesis.rules.contamination import Cure, ScanOneCard
from gamenight.games.nemesis.rules.doors import OpenOrCloseDoor
from gamenight.games.nemesis.rules.gadgets import DriveOff, Lure, Tase, ThrowGrenade, ThrowMolotov
from gamenight.games.nemesis.rules.hazards import InComputerRoom, PutOutFire, Wash
from gamenight.games.nemesis.rules.looks import LookAtObjective, LookAtTiles
from gamenight.games.nemesis.rules.movement import Crawl, SmokeOut, Spacewalk
from gamenight.games.nemesis.rules.passing import ThenPass, Tireless
from gamenight.games.nemesis.rules.pods import LockOrUnlockPod
from gamenight.games.nemesis.rules.systems import Repair, StartOrStopSelfDestruct
from gamenight.games.nemesis.rules.wounds import (
    DressWound,
    ForPatient,
    HealDressedWound,
    HealLightWounds,
)

_ANY, _IN, _OUT = ANY_TIME, IN_COMBAT, OUT_OF_COMBAT

_ENERGY_CHARGE: Final = Either(load=Charge(FULL), door=OpenOrCloseDoor())
_CLOTHES: Final = Either(wash=Wash(), dress=DressWound())

FOUND_ITEMS: Final = (
    Item("red-energy-charge", 1, _ANY, _ENERGY_CHARGE, n.RED, 11, ELECTRICAL),
    Item("grenade", 1, _ANY, ThrowGrenade(), n.RED, 4),
    Item("smoke-grenade", 1, _IN, SmokeOut(), n.RED, 3),
    Item("recon-drone", 1, _OUT, LookAtTiles(with_token=True), n.RED, 3),
    Item("decoy", 1, _ANY, Lure(), n.RED, 2),
    Item("extended-magazine", 0, _OUT, FitMagazine(), n.RED, once=False),
    Item("prototype-pistol", colour=n.RED, heavy=True, weapon=Weapon(3, rerolls=1)),
    Item("prototype-rifle", colour=n.RED, heavy=True, weapon=Weapon(6, overcharges=True)),
    Item(
        "prototype-shotgun",
        colour=n.RED,
        heavy=True,
        weapon=Weapon(2, at_least_one=True, one_more_on=(n.HIT, n.DOUBLE)),
    ),
    Item("comms-key", 1, _OUT, InComputerRoom(LookAtObjective(signallers_only=True)), n.RED),
    Item("red-evacuation-key", 1, _ANY, LockOrUnlockPod(anywhere=False), n.RED),
    Item("self-destruct-key", 1, _OUT, InComputerRoom(StartOrStopSelfDestruct()), n.RED),
    Item("chemicals", 1, _OUT, Refuel(FULL), n.YELLOW, 7, CHEMICAL),
    Item("tools", 1, _OUT, Either(repair=Repair(), door=OpenOrCloseDoor()), n.YELLOW, 6, TOOL),
    Item("duct-tape", 1, _OUT, Either(repair=Repair(), tape=Tape()), n.YELLOW, 4, TOOL),
    Item(
        "fire-extinguisher",
        1,
        _ANY,
        Either(extinguish=PutOutFire(), drive_off=DriveOff()),
        n.YELLOW,
        4,
        heavy=True,
    ),
    Item("yellow-energy-charge", 1, _ANY, _ENERGY_CHARGE, n.YELLOW, 3, ELECTRICAL),
    Item("yellow-clothes", 1, _OUT, _CLOTHES, n.YELLOW, 3, CLOTH),
    Item("technical-corridors-plans", 1, _OUT, Crawl(), n.YELLOW),
    Item("space-suit", 1, _OUT, Spacewalk(), n.YELLOW),
    Item("nemesis-plans", 1, _OUT, LookAtTiles(rooms=2), n.YELLOW),
    Item(
        "bandages",
        1,
        _OUT,
        ForPatient(Either(dress=DressWound(), heal_light=HealLightWounds())),
        n.GREEN,
        7,
        CLOTH,
    ),
    Item(
        "medkit",
        1,
        _OUT,
        ForPatient(Either(dress=DressWound(), heal=HealDressedWound())),
        n.GREEN,
        7,
        MEDICAL,
    ),
    Item("synthetic-food", 1, _OUT, DrawCards(2), n.GREEN, 5),
    Item("adrenaline-injection", 1, _ANY, Tireless(), n.GREEN, 3),
    Item("alcohol", 1, _OUT, ScanOneCard(), n.GREEN, 3, CHEMICAL),
    Item("green-clothes", 1, _OUT, _CLOTHES, n.GREEN, 3, CLOTH),
    Item("military-drugs", 1, _ANY, SwapCards(), n.GREEN, 2),
)

_FLAME: Final = Weapon(4, energy=False, at_least_one=True, burns=True)

CRAFTED_ITEMS: Final = (
    Item("antidote", 1, _OUT, ThenPass(Cure()), n.CRAFTED, 3, recipe=(CHEMICAL, MEDICAL)),
    Item("taser", 1, _ANY, Tase(), n.CRAFTED, 3, recipe=(ELECTRICAL, TOOL)),
    Item("molotov-cocktail", 1, _ANY, ThrowMolotov(), n.CRAFTED, 3, recipe=(CHEMICAL, CLOTH)),
    *(
        Item(name, colour=n.CRAFTED, heavy=True, weapon=_FLAME, recipe=(CHEMICAL, TOOL))
        for name in ("flamethrower", "flamethrower-2", "flamethrower-3")
    ),
)

OBJECTS: Final = tuple(Item(name, heavy=True) for name in n.ITEMS[n.EGG :])
