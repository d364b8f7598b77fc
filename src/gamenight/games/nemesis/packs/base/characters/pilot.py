"""The Pilot."""

from typing import Final

from gamenight.games.nemesis.effects.cards import Manoeuvre
from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.crafting import BeingIn
from gamenight.games.nemesis.effects.doors import OpenOrCloseDoor
from gamenight.games.nemesis.effects.leaving import LockOrUnlockPod
from gamenight.games.nemesis.effects.looks import LookAtCoordinates, LookAtTiles
from gamenight.games.nemesis.effects.systems import (
    InComputerRoom,
    ManualRoomAction,
    PilotsRoomAction,
)
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Card, Character, Item, Weapon
from gamenight.games.nemesis.packs.base.characters.shared import (
    COMPUTER_SKILLS,
    FOR_A_CHARGE,
    REPAIRS,
)

PILOT: Final = Character(
    "pilot", "Pilot",
    text="Knows the ship, and works most of its rooms for free.",
    weapon=Item(
        "shotgun", "Shotgun", heavy=True, weapon=Weapon(2, one_more_if_any=True),
        text="A shot that injures adds one more injury.",
    ),
    cards=(
        REPAIRS,
        COMPUTER_SKILLS,
        Card(
            "piloting", "Piloting", when=OUT_OF_COMBAT,
            effect=Either(
                room_action=PilotsRoomAction("cockpit"),
                look_at_coordinates=InComputerRoom(LookAtCoordinates())
            ),
            text="Use the Cockpit or a computer room for free, or read the coordinates from a"
            " computer.",
        ),
        Card(
            "knowledge-of-the-ship", "Knowledge of the Ship", when=OUT_OF_COMBAT,
            effect=Either(door=OpenOrCloseDoor(), look_at_tile=LookAtTiles()),
            text="Work a door of this room, or peek at an unexplored room but not its token.",
        ),
        Card(
            "old-friend", "Old Friend", when=OUT_OF_COMBAT, effect=ManualRoomAction(),
            text="Use this room for free, if it works and has no computer.",
        ),
    ),
    quests=(
        Item(
            "evacuation-key", "Evacuation Key", cost=1, when=OUT_OF_COMBAT,
            activation=BeingIn("fire-control", "Fire Control System"),
            effect=LockOrUnlockPod(anywhere=False), purpose="lock or unlock {pod}", harmful=True,
            text="Switch the lock of a pod in the Evacuation Section where you stand.",
        ),
        Item(
            "orbital-maneuvering-system", "Orbital Maneuvering System", cost=1,
            activation=FOR_A_CHARGE, effect=Manoeuvre(), purpose="make everyone pass", harmful=True,
            text="Every player passes at once, and the intruders lose this Event Phase's attacks.",
        ),
    ),
)  # fmt: skip
