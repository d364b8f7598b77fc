"""The found items, the crafted ones, and the objects."""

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
from gamenight.games.nemesis.rules.hazards import PutOutFire, Wash
from gamenight.games.nemesis.rules.healing import (
    DressWound,
    ForPatient,
    HealDressedWound,
    HealLightWounds,
)
from gamenight.games.nemesis.rules.looks import LookAtObjective, LookAtTiles
from gamenight.games.nemesis.rules.movement import Crawl, SmokeOut, Spacewalk
from gamenight.games.nemesis.rules.passing import ThenPass, Tireless
from gamenight.games.nemesis.rules.pods import LockOrUnlockPod
from gamenight.games.nemesis.rules.systems import InComputerRoom, Repair, StartOrStopSelfDestruct

_ANY, _IN, _OUT = ANY_TIME, IN_COMBAT, OUT_OF_COMBAT

_ENERGY_CHARGE: Final = Either(load=Charge(FULL), door=OpenOrCloseDoor())
_CLOTHES: Final = Either(wash=Wash(), dress=DressWound())

FOUND_ITEMS: Final = (
    Item("red-energy-charge", _ANY, _ENERGY_CHARGE, colour=n.RED, icon=ELECTRICAL),
    Item("grenade", _ANY, ThrowGrenade(), colour=n.RED),
    Item("smoke-grenade", _IN, SmokeOut(), colour=n.RED),
    Item("recon-drone", _OUT, LookAtTiles(with_token=True), colour=n.RED),
    Item("decoy", _ANY, Lure(), colour=n.RED),
    Item("extended-magazine", _OUT, FitMagazine(), colour=n.RED, once=False),
    Item("prototype-pistol", colour=n.RED, heavy=True, weapon=Weapon(rerolls=1)),
    Item("prototype-rifle", colour=n.RED, heavy=True, weapon=Weapon(overcharges=True)),
    Item(
        "prototype-shotgun",
        colour=n.RED,
        heavy=True,
        weapon=Weapon(at_least_one=True, one_more_on=(n.HIT, n.DOUBLE)),
    ),
    Item("comms-key", _OUT, InComputerRoom(LookAtObjective(signallers_only=True)), colour=n.RED),
    Item("red-evacuation-key", _ANY, LockOrUnlockPod(anywhere=False), colour=n.RED),
    Item("self-destruct-key", _OUT, InComputerRoom(StartOrStopSelfDestruct()), colour=n.RED),
    Item("chemicals", _OUT, Refuel(FULL), colour=n.YELLOW, icon=CHEMICAL),
    Item(
        "tools", _OUT, Either(repair=Repair(), door=OpenOrCloseDoor()), colour=n.YELLOW, icon=TOOL
    ),
    Item("duct-tape", _OUT, Either(repair=Repair(), tape=Tape()), colour=n.YELLOW),
    Item(
        "fire-extinguisher",
        _ANY,
        Either(extinguish=PutOutFire(), drive_off=DriveOff()),
        colour=n.YELLOW,
        heavy=True,
    ),
    Item("yellow-energy-charge", _ANY, _ENERGY_CHARGE, colour=n.YELLOW, icon=ELECTRICAL),
    Item("yellow-clothes", _OUT, _CLOTHES, colour=n.YELLOW, icon=CLOTH),
    Item("technical-corridors-plans", _OUT, Crawl(), colour=n.YELLOW),
    Item("space-suit", _OUT, Spacewalk(), colour=n.YELLOW),
    Item("nemesis-plans", _OUT, LookAtTiles(rooms=2), colour=n.YELLOW),
    Item(
        "bandages",
        _OUT,
        ForPatient(Either(dress=DressWound(), heal_light=HealLightWounds())),
        colour=n.GREEN,
        icon=CLOTH,
    ),
    Item(
        "medkit",
        _OUT,
        ForPatient(Either(dress=DressWound(), heal=HealDressedWound())),
        colour=n.GREEN,
        icon=MEDICAL,
    ),
    Item("synthetic-food", _OUT, DrawCards(2), colour=n.GREEN),
    Item("adrenaline-injection", _ANY, Tireless(), colour=n.GREEN),
    Item("alcohol", _OUT, ScanOneCard(), colour=n.GREEN, icon=CHEMICAL),
    Item("green-clothes", _OUT, _CLOTHES, colour=n.GREEN, icon=CLOTH),
    Item("military-drugs", _ANY, SwapCards(), colour=n.GREEN),
)

_FLAME: Final = Weapon(energy=False, at_least_one=True, burns=True)

CRAFTED_ITEMS: Final = (
    Item("antidote", _OUT, ThenPass(Cure()), colour=n.CRAFTED, recipe=(CHEMICAL, MEDICAL)),
    Item("taser", _ANY, Tase(), colour=n.CRAFTED, recipe=(ELECTRICAL, TOOL)),
    Item("molotov-cocktail", _ANY, ThrowMolotov(), colour=n.CRAFTED, recipe=(CHEMICAL, CLOTH)),
    *(
        Item(name, colour=n.CRAFTED, heavy=True, weapon=_FLAME, recipe=(CHEMICAL, TOOL))
        for name in n.FLAMETHROWERS
    ),
)

OBJECTS: Final = tuple(Item(name, heavy=True) for name in n.ITEMS[n.EGG :])
