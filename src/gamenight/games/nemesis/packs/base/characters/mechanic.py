"""The Mechanic."""

from typing import Final

from gamenight.games.nemesis.effects.belongings import StartFire
from gamenight.games.nemesis.effects.combining import Either, ThenPass
from gamenight.games.nemesis.effects.crafting import BeingIn, Craft
from gamenight.games.nemesis.effects.doors import OpenOrCloseDoor
from gamenight.games.nemesis.effects.hazards import PutOutFire
from gamenight.games.nemesis.effects.movement import Crawl
from gamenight.games.nemesis.effects.search import Search
from gamenight.games.nemesis.effects.systems import Repair
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Card, Character, Item, Weapon
from gamenight.games.nemesis.packs.base.characters.shared import COMPUTER_SKILLS, FOR_A_CHARGE

MECHANIC: Final = Character(
    "mechanic", "Mechanic",
    text="Repairs for nothing, and takes short cuts through the ducts.",
    weapon=Item(
        "sawed-off-shotgun", "Sawed-off Shotgun", heavy=True,
        weapon=Weapon(2, counts_as={ids.HIT: ids.DOUBLE}), text="A hit is as good as a double.",
    ),
    cards=(
        Card(
            "fast-repairs", "Fast Repairs", when=OUT_OF_COMBAT, effect=Repair(),
            text="Fix the malfunction here, or secretly set this room's engine working or damaged.",
        ),
        COMPUTER_SKILLS,
        Card(
            "ingenuity", "Ingenuity", when=OUT_OF_COMBAT,
            effect=Either(repair=Repair(), craft=Craft(improvised=True)),
            text="Make a repair, or craft for free with any yellow item counting as a Tool.",
        ),
        Card(
            "pyrotechnics", "Pyrotechnics", cost=1, when=OUT_OF_COMBAT,
            effect=Either(ignite=StartFire(), extinguish=PutOutFire()),
            text="Start a fire here by giving up an item, or end the fire here.",
        ),
        Card(
            "technical-corridors", "Technical Corridors", cost=1, when=OUT_OF_COMBAT,
            effect=ThenPass(Crawl()), purpose="crawl to {room}", asks=("where to go",),
            text="Crawl from this technical entrance to another, and pass.",
        ),
    ),
    quests=(
        Item(
            "plasma-torch", "Plasma Torch", cost=1, when=OUT_OF_COMBAT, once=False,
            activation=BeingIn("storage", "Storage"), effect=OpenOrCloseDoor(even_destroyed=True),
            purpose="open or close the door of {corridor}", asks=("a door",), harmful=True,
            text="Work a door of this room. Even a destroyed one can be welded shut.",
        ),
        Item(
            "flashlight", "Flashlight", cost=2, when=OUT_OF_COMBAT, once=False,
            activation=FOR_A_CHARGE, effect=Search(), purpose="search", asks=("a deck",),
            text="Search this room without the card.",
        ),
    ),
)  # fmt: skip
