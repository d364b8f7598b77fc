"""The rooms."""

from typing import Final

from gamenight.games.nemesis.effects.ammo import Load
from gamenight.games.nemesis.effects.combining import Either, ThenPass
from gamenight.games.nemesis.effects.contamination import AndMayScanHand, Operate
from gamenight.games.nemesis.effects.doors import ControlDoors, StartAirlock
from gamenight.games.nemesis.effects.gadgets import Douse
from gamenight.games.nemesis.effects.hazards import GetSlimed, Wash
from gamenight.games.nemesis.effects.healing import (
    DressAllWounds,
    HealDressedWound,
    HealLightWounds,
)
from gamenight.games.nemesis.effects.leaving import BoardPod, Hibernate, LockOrUnlockPod
from gamenight.games.nemesis.effects.looks import LookAtCoordinates, LookAtEngines, LookAtTiles
from gamenight.games.nemesis.effects.research import Research
from gamenight.games.nemesis.effects.search import SearchAnyDeck
from gamenight.games.nemesis.effects.systems import (
    SendSignal,
    SetDestination,
    StartOrStopSelfDestruct,
    TakeEgg,
)
from gamenight.games.nemesis.effects.triggers import Restful, When
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.pieces import Room

BASE_ROOMS: Final = (
    Room(
        "armory", "Armory", tile_set=1, colour=ids.RED, effect=Load(2), purpose="load the {item}",
        asks=("a weapon",), text="Add 2 ammo to an energy weapon that you hold.",
    ),
    Room(
        "comms-room", "Comms Room", abbreviation="Comms", tile_set=1, colour=ids.YELLOW,
        computer=True, effect=SendSignal(), purpose="send the Signal",
        text="Transmit the Signal that some objectives ask for.",
    ),
    Room(
        "emergency-room", "Emergency Room", abbreviation="Emerg", tile_set=1, colour=ids.GREEN,
        revives=True,
        effect=Either(
            dress=DressAllWounds(), heal=HealDressedWound(), heal_light=HealLightWounds()
        ),
        asks=("a treatment",),
        text="Pick a treatment: dress every serious wound, cure one that is dressed, or clear"
        " your light wounds.",
    ),
    Room(
        "evacuation-a", "Evacuation Section A", short_title="Evacuation A", abbreviation="EvacA",
        tile_set=1, colour=ids.WHITE, printed={"alternative": 7}, pods=0, effect=BoardPod(),
        purpose="board {pod}", asks=("a pod",), harmful=True,
        text="Roll for noise. Unless that brings an intruder, take a seat in an unlocked pod"
        " here, then launch or wait.",
    ),
    Room(
        "evacuation-b", "Evacuation Section B", short_title="Evacuation B", abbreviation="EvacB",
        tile_set=1, colour=ids.WHITE, printed={"alternative": 9}, pods=1, effect=BoardPod(),
        purpose="board {pod}", asks=("a pod",), harmful=True,
        text="Roll for noise. Unless that brings an intruder, take a seat in an unlocked pod"
        " here, then launch or wait.",
    ),
    Room(
        "fire-control", "Fire Control System", short_title="Fire Control", abbreviation="FireCt",
        tile_set=1, colour=ids.YELLOW, computer=True, effect=Douse(), purpose="douse {room}",
        asks=("a room to douse",), harmful=True,
        text="Douse a room of your choice: the fire there ends, and its intruders retreat.",
    ),
    Room(
        "generator", "Generator", abbreviation="Gener", tile_set=1, colour=ids.YELLOW,
        computer=True, effect=StartOrStopSelfDestruct(),
        purpose="start or stop the self-destruct", harmful=True,
        text="Switch the self-destruct countdown on or off.",
    ),
    Room(
        "laboratory", "Laboratory", abbreviation="Lab", tile_set=1, colour=ids.GREEN, computer=True,
        effect=Research("laboratory"), purpose="study {item}", asks=("an object to study",),
        text="Study a corpse, egg or carcass in this room to turn up its weakness.",
    ),
    Room(
        "nest", "Nest", tile_set=1, bare=True, eggs=True, effect=TakeEgg(), purpose="take an egg",
        text="Steal an egg, and roll for noise. With its last egg gone, the Nest is destroyed.",
    ),
    Room(
        "storage", "Storage", abbreviation="Store", tile_set=1, colour=ids.RED,
        effect=SearchAnyDeck(), purpose="search", asks=("a deck",),
        text="Draw two items of any one colour and keep one. The item counter stays as it is.",
    ),
    Room(
        "surgery", "Surgery", abbreviation="Surg", tile_set=1, colour=ids.GREEN,
        effect=ThenPass(Operate()), purpose="be operated on",
        text="Lose your larva and every infected card that you own, for a light wound. All your"
        " cards form a new deck, and you pass.",
    ),
    Room(
        "airlock-control", "Airlock Control", abbreviation="Airlck", tile_set=2, colour=ids.YELLOW,
        effect=StartAirlock(), purpose="seal {room}", asks=("a room to seal",), harmful=True,
        text="Seal another explored yellow room. If its doors all stay shut until everyone has"
        " passed, all inside die and any fire there ends.",
    ),
    Room(
        "cabins", "Cabins", tile_set=2, colour=ids.WHITE, triggers=(Restful(),),
        text="No action. You draw an extra card if a turn begins with you here, the room working"
        " and no intruder in it.",
    ),
    Room(
        "canteen", "Canteen", abbreviation="Cantn", tile_set=2, colour=ids.GREEN,
        effect=AndMayScanHand(HealLightWounds(most=1)), purpose="heal", asks=("whether to scan",),
        text="Recover from one light wound. Then scan the contamination in your hand, if you wish.",
    ),
    Room(
        "command-center", "Command Center", abbreviation="Commnd", tile_set=2, colour=ids.RED,
        computer=True, effect=ControlDoors(), purpose="open or close the doors of {room}",
        asks=("a room",), harmful=True,
        text="Pick a room anywhere, and set each of its doors open or shut.",
    ),
    Room(
        "engine-control", "Engine Control Room", short_title="Engine Control",
        abbreviation="EngCtl", tile_set=2, colour=ids.YELLOW, computer=True,
        effect=LookAtEngines(1, 2, 3), purpose="look at the engines",
        text="Check in secret which of the three engines work.",
    ),
    Room(
        "hatch-control", "Hatch Control System", short_title="Hatch Control", abbreviation="Hatch",
        tile_set=2, colour=ids.WHITE, effect=LockOrUnlockPod(anywhere=True),
        purpose="lock or unlock {pod}", asks=("a pod to lock or unlock",), harmful=True,
        text="Switch the lock of any one pod.",
    ),
    Room(
        "monitoring-room", "Monitoring Room", abbreviation="Monitr", tile_set=2, colour=ids.RED,
        computer=True, effect=LookAtTiles(with_token=True), purpose="look at {room}",
        asks=("a room to look at",), text="Peek at an unexplored room and its exploration token.",
    ),
    Room(
        "slime-room", "Room Covered with Slime", short_title="Slime Room", abbreviation="Slime",
        tile_set=2, bare=True, triggers=(When(moments.ENTERED, GetSlimed()),),
        text="No action. Whoever walks in is slimed.",
    ),
    Room(
        "shower-room", "Shower Room", abbreviation="Shower", tile_set=2, colour=ids.WHITE,
        effect=AndMayScanHand(Wash()), purpose="wash", asks=("whether to scan",),
        text="Wash off your slime. Then scan the contamination in your hand, if you wish.",
    ),
    Room(
        "cockpit", "Cockpit", tile_set=0, printed={"basic": 1, "alternative": 2},
        effect=Either(look_at_coordinates=LookAtCoordinates(), set_destination=SetDestination()),
        text="Read the coordinates in secret, or set a new destination.",
    ),
    Room(
        "engine-1", "Engine 1", abbreviation="Eng1", tile_set=0,
        printed={"basic": 21, "alternative": 20}, engine=0, effect=LookAtEngines(1),
        purpose="look at the engine", text="Check in secret whether this engine works.",
    ),
    Room(
        "engine-2", "Engine 2", abbreviation="Eng2", tile_set=0,
        printed={"basic": 20, "alternative": 19}, engine=1, effect=LookAtEngines(2),
        purpose="look at the engine", text="Check in secret whether this engine works.",
    ),
    Room(
        "engine-3", "Engine 3", abbreviation="Eng3", tile_set=0,
        printed={"basic": 19, "alternative": 18}, engine=2, effect=LookAtEngines(3),
        purpose="look at the engine", text="Check in secret whether this engine works.",
    ),
    Room(
        "hibernatorium", "Hibernatorium", abbreviation="Hibern", tile_set=0,
        printed={"basic": 11, "alternative": 8}, start=True, objects=("blue-corpse",),
        effect=Hibernate(), purpose="hibernate", harmful=True,
        text="Once the chambers have opened, roll for noise. Unless that brings an intruder, you"
        " sleep until the end.",
    ),
)  # fmt: skip
