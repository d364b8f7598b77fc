"""The yellow items."""

from typing import Final

from gamenight.games.nemesis.effects.ammo import FULL, Charge, Refuel
from gamenight.games.nemesis.effects.belongings import Tape
from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.doors import OpenOrCloseDoor
from gamenight.games.nemesis.effects.gadgets import DriveOff
from gamenight.games.nemesis.effects.hazards import PutOutFire, Wash
from gamenight.games.nemesis.effects.healing import DressWound
from gamenight.games.nemesis.effects.looks import LookAtTiles
from gamenight.games.nemesis.effects.movement import Crawl, Spacewalk
from gamenight.games.nemesis.effects.systems import Repair
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Item

YELLOW_ITEMS: Final = (
    Item(
        "chemicals", "Chemicals", deck=ids.YELLOW, copies=7, cost=1, when=OUT_OF_COMBAT,
        icon="Chemical", effect=Refuel(FULL), purpose="load the {item}", asks=("a weapon",),
        text="Load a Flamethrower to the full.",
    ),
    Item(
        "tools", "Tools", deck=ids.YELLOW, copies=6, cost=1, when=OUT_OF_COMBAT, icon="Tool",
        effect=Either(repair=Repair(), door=OpenOrCloseDoor()),
        text="Make a repair, or work a door of this room.",
    ),
    Item(
        "duct-tape", "Duct Tape", deck=ids.YELLOW, copies=4, cost=1, when=OUT_OF_COMBAT,
        effect=Either(repair=Repair(), tape=Tape()), former_icon="Tool",
        text="Make a repair, or bind two heavy items so that one hand carries both.",
    ),
    Item(
        "fire-extinguisher", "Fire Extinguisher", deck=ids.YELLOW, copies=4, cost=1, heavy=True,
        effect=Either(extinguish=PutOutFire(), drive_off=DriveOff()),
        text="End the fire here, or make an intruder in this room retreat.",
    ),
    Item(
        "yellow-energy-charge", "Energy Charge", deck=ids.YELLOW, copies=3, cost=1,
        icon="Electrical", effect=Either(load=Charge(FULL), door=OpenOrCloseDoor()),
        text="Load an energy weapon to the full, or work a door of this room.",
    ),
    Item(
        "yellow-clothes", "Clothes", deck=ids.YELLOW, copies=3, cost=1, when=OUT_OF_COMBAT,
        icon="Cloth", effect=Either(wash=Wash(), dress=DressWound()),
        text="Change out of your slime, or dress one of your serious wounds.",
    ),
    Item(
        "technical-corridors-plans", "Technical Corridors Plans", deck=ids.YELLOW, cost=1,
        when=OUT_OF_COMBAT, effect=Crawl(), purpose="crawl to {room}", asks=("where to go",),
        text="Crawl from this technical entrance to another.",
    ),
    Item(
        "space-suit", "Space Suit", deck=ids.YELLOW, cost=1, when=OUT_OF_COMBAT, effect=Spacewalk(),
        purpose="cross the hull to {room}", asks=("where to go",),
        text="Cross the hull from one yellow room to another that is explored. It costs every"
        " Action card that you hold.",
    ),
    Item(
        "nemesis-plans", "Nemesis Plans", deck=ids.YELLOW, cost=1, when=OUT_OF_COMBAT,
        effect=LookAtTiles(rooms=2), asks=("a room to look at", "another room to look at"),
        text="Peek at two unexplored rooms, but not their tokens.",
    ),
)  # fmt: skip
