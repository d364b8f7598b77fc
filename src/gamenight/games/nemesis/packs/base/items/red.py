"""The red items."""

from typing import Final

from gamenight.games.nemesis.effects.ammo import FULL, Charge, Fit
from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.doors import OpenOrCloseDoor
from gamenight.games.nemesis.effects.gadgets import Lure, ThrowGrenade
from gamenight.games.nemesis.effects.leaving import LockOrUnlockPod
from gamenight.games.nemesis.effects.looks import LookAtObjective, LookAtTiles
from gamenight.games.nemesis.effects.movement import SmokeOut
from gamenight.games.nemesis.effects.systems import InComputerRoom, StartOrStopSelfDestruct
from gamenight.games.nemesis.effects.triggers import Change
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.pieces import IN_COMBAT, OUT_OF_COMBAT, Fitting, Item, Weapon

RED_ITEMS: Final = (
    Item(
        "red-energy-charge", "Energy Charge", deck=ids.RED, copies=11, cost=1, icon="Electrical",
        effect=Either(load=Charge(FULL), door=OpenOrCloseDoor()),
        text="Load an energy weapon to the full, or work a door of this room.",
    ),
    Item(
        "grenade", "Grenade", deck=ids.RED, copies=4, cost=1,
        effect=ThrowGrenade(injuries=2, others=1), asks=("a target", "a room"), harmful=True,
        text="Throw it here or through an open way: 2 injuries to the target, 1 to the other"
        " intruders in that room, and a serious wound to the characters in it.",
    ),
    Item(
        "smoke-grenade", "Smoke Grenade", deck=ids.RED, copies=3, cost=1, when=IN_COMBAT,
        effect=SmokeOut(), purpose="get away to {room}", asks=("where to go", "a corridor"),
        harmful=True,
        text="Leave the room without being attacked. Everyone else in it loses an Action card.",
    ),
    Item(
        "recon-drone", "Recon Drone", deck=ids.RED, copies=3, cost=1, when=OUT_OF_COMBAT,
        effect=LookAtTiles(with_token=True), purpose="look at {room}", asks=("a room to look at",),
        text="Peek at an unexplored room and its exploration token.",
    ),
    Item(
        "decoy", "Decoy", deck=ids.RED, copies=2, cost=1, effect=Lure(),
        purpose="lure intruders to {room}", asks=("the room to lure intruders to",), harmful=True,
        text="Draw to an adjacent room all the intruders next to it. Any that is fighting"
        " attacks before it goes.",
    ),
    Item(
        "extended-magazine", "Extended Magazine", deck=ids.RED, when=OUT_OF_COMBAT, once=False,
        effect=Fit("extended-magazine", ammo=2), fitting=Fitting("magazine"),
        triggers=(Change(moments.CAPACITY, by=2),), asks=("a weapon",),
        text="Fit it to an energy weapon, which holds 2 more ammo and gains 2.",
    ),
    Item(
        "prototype-pistol", "Prototype Pistol", deck=ids.RED, heavy=True,
        weapon=Weapon(3, rerolls=1), text="Every shot has one optional reroll.",
    ),
    Item(
        "prototype-rifle", "Prototype Rifle", deck=ids.RED, heavy=True,
        weapon=Weapon(6, overcharges=True),
        text="After a double, a second ammo buys a further injury.",
    ),
    Item(
        "prototype-shotgun", "Prototype Shotgun", deck=ids.RED, heavy=True,
        weapon=Weapon(2, at_least_one=True, one_more_on=(ids.HIT, ids.DOUBLE)),
        text="Only a blank misses. A hit or a double adds one more injury.",
    ),
    Item(
        "comms-key", "Comms Key", deck=ids.RED, cost=1, when=OUT_OF_COMBAT,
        effect=InComputerRoom(LookAtObjective(signallers_only=True)),
        purpose="look at an objective of {player}'s", harmful=True,
        text="From a computer, peek at an objective of someone whose Signal has gone out.",
    ),
    Item(
        "red-evacuation-key", "Evacuation Key", deck=ids.RED, cost=1,
        effect=LockOrUnlockPod(anywhere=False), purpose="lock or unlock {pod}", harmful=True,
        text="Switch the lock of a pod in the Evacuation Section where you stand.",
    ),
    Item(
        "self-destruct-key", "Self-Destruct Key", deck=ids.RED, cost=1, when=OUT_OF_COMBAT,
        effect=InComputerRoom(StartOrStopSelfDestruct()),
        purpose="start or stop the self-destruct", harmful=True,
        text="From a computer, switch the self-destruct countdown on or off.",
    ),
)  # fmt: skip
