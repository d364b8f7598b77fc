"""The cards that several characters have, and what activates several quest items."""

from typing import Final

from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.contamination import ScanHand
from gamenight.games.nemesis.effects.crafting import Discarding
from gamenight.games.nemesis.effects.doors import BreakDoor, OpenOrCloseDoor
from gamenight.games.nemesis.effects.hazards import BreakRoom
from gamenight.games.nemesis.effects.movement import Cover
from gamenight.games.nemesis.effects.search import Search
from gamenight.games.nemesis.effects.systems import InComputerRoom, Repair, RoomAction
from gamenight.games.nemesis.engine.pieces import AN_ACTION, IN_COMBAT, OUT_OF_COMBAT, Card

COMMON_CARDS: Final = (
    Card(
        "search", "Search", common=True, copies=2, when=OUT_OF_COMBAT, effect=Search(),
        asks=("a deck",),
        text="Draw two items of this room's colour and keep one. The item counter drops by 1.",
    ),
    Card(
        "rest", "Rest", common=True, when=OUT_OF_COMBAT, effect=ScanHand(),
        purpose="scan their hand",
        text="Scan your contamination: clean cards go. Infection gives a larva, or kills if you"
        " have one.",
    ),
    Card(
        "demolition", "Demolition", common=True,
        effect=Either(break_door=BreakDoor(), malfunction=BreakRoom()), harmful=True,
        text="Smash a shut door of this room, or make the room malfunction.",
    ),
    Card(
        "interruption", "Interruption", common=True, cancels=AN_ACTION,
        text="Cancel an action that someone else in your room has just declared.",
    ),
)  # fmt: skip

BASIC_REPAIRS: Final = Card(
    "basic-repairs", "Basic Repairs", cost=2, when=OUT_OF_COMBAT, effect=Repair(),
    text="Fix the malfunction here, or secretly set this room's engine working or damaged.",
)  # fmt: skip
REPAIRS: Final = Card(
    "repairs", "Repairs", cost=1, when=OUT_OF_COMBAT, effect=Repair(),
    text="Fix the malfunction here, or secretly set this room's engine working or damaged.",
)  # fmt: skip
COMPUTER_SKILLS: Final = Card(
    "computer-skills", "Computer Skills", when=OUT_OF_COMBAT,
    effect=Either(door=OpenOrCloseDoor(), room_action=InComputerRoom(RoomAction())),
    text="Work a door of this room, or use this room for free if its computer works.",
)  # fmt: skip
SUPPRESSIVE_FIRE: Final = Card(
    "suppressive-fire", "Suppressive Fire", when=IN_COMBAT, effect=Cover(both=False),
    purpose="cover {whose} way to {room} with the {item}",
    asks=("a weapon", "who moves", "the room", "a corridor"),
    text="For 1 ammo, you or a companion who agrees can leave the room without being attacked.",
)  # fmt: skip

FOR_A_TOOL: Final = Discarding("Tools or Duct Tape", "tools", "duct-tape")
FOR_A_CHARGE: Final = Discarding("an Energy Charge", "red-energy-charge", "yellow-energy-charge")
