"""The 25 rooms."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.kinds import Room
from gamenight.games.nemesis.rules.ammo import Load
from gamenight.games.nemesis.rules.base import Either
from gamenight.games.nemesis.rules.contamination import AndMayScanHand, Operate
from gamenight.games.nemesis.rules.doors import ControlDoors, StartAirlock
from gamenight.games.nemesis.rules.gadgets import Douse
from gamenight.games.nemesis.rules.hazards import Wash
from gamenight.games.nemesis.rules.healing import (
    DressAllWounds,
    HealDressedWound,
    HealLightWounds,
    HealOneLightWound,
)
from gamenight.games.nemesis.rules.leaving import BoardPod, Hibernate
from gamenight.games.nemesis.rules.looks import LookAtCoordinates, LookAtEngines, LookAtTiles
from gamenight.games.nemesis.rules.passing import ThenPass
from gamenight.games.nemesis.rules.pods import LockOrUnlockPod
from gamenight.games.nemesis.rules.search import SearchAnyDeck
from gamenight.games.nemesis.rules.systems import (
    SendSignal,
    SetDestination,
    StartOrStopSelfDestruct,
    TakeEgg,
)
from gamenight.games.nemesis.rules.weaknesses import Research

ROOMS: Final = (
    Room("armory", 1, n.RED, effect=Load(2)),
    Room("comms-room", 1, n.YELLOW, computer=True, effect=SendSignal()),
    Room(
        "emergency-room",
        1,
        n.GREEN,
        effect=Either(
            dress=DressAllWounds(), heal=HealDressedWound(), heal_light=HealLightWounds()
        ),
    ),
    Room("evacuation-a", 1, n.WHITE, effect=BoardPod()),
    Room("evacuation-b", 1, n.WHITE, effect=BoardPod()),
    Room("fire-control", 1, n.YELLOW, computer=True, effect=Douse()),
    Room("generator", 1, n.YELLOW, computer=True, effect=StartOrStopSelfDestruct()),
    Room("laboratory", 1, n.GREEN, computer=True, effect=Research()),
    Room("nest", 1, effect=TakeEgg()),
    Room("storage", 1, n.RED, effect=SearchAnyDeck()),
    Room("surgery", 1, n.GREEN, effect=ThenPass(Operate())),
    Room("airlock-control", 2, n.YELLOW, effect=StartAirlock()),
    Room("cabins", 2, n.WHITE),
    Room("canteen", 2, n.GREEN, effect=AndMayScanHand(HealOneLightWound())),
    Room("command-center", 2, n.RED, computer=True, effect=ControlDoors()),
    Room("engine-control", 2, n.YELLOW, computer=True, effect=LookAtEngines(1, 2, 3)),
    Room("hatch-control", 2, n.WHITE, effect=LockOrUnlockPod(anywhere=True)),
    Room("monitoring-room", 2, n.RED, computer=True, effect=LookAtTiles(with_token=True)),
    Room("slime-room", 2),
    Room("shower-room", 2, n.WHITE, effect=AndMayScanHand(Wash())),
    Room(
        "cockpit",
        0,
        effect=Either(look_at_coordinates=LookAtCoordinates(), set_destination=SetDestination()),
    ),
    Room("engine-1", 0, effect=LookAtEngines(1)),
    Room("engine-2", 0, effect=LookAtEngines(2)),
    Room("engine-3", 0, effect=LookAtEngines(3)),
    Room("hibernatorium", 0, effect=Hibernate()),
)
