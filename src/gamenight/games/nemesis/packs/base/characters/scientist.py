"""The Scientist."""

from typing import Final

from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.crafting import BeingIn, Discarding
from gamenight.games.nemesis.effects.hazards import BreakComputerRoom
from gamenight.games.nemesis.effects.looks import LookAtNextEvent
from gamenight.games.nemesis.effects.research import Research
from gamenight.games.nemesis.effects.systems import (
    AT_A_COMPUTER,
    AtAnyComputer,
    InComputerRoom,
    RemoteRoomAction,
    RoomAction,
)
from gamenight.games.nemesis.effects.triggers import Change
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Card, Character, Item, Weapon
from gamenight.games.nemesis.packs.base.characters.shared import COMPUTER_SKILLS, REPAIRS

SCIENTIST: Final = Character(
    "scientist", "Scientist",
    text="Runs the ship's computers from afar, and can read what is coming.",
    weapon=Item(
        "pistol", "Pistol", heavy=True, weapon=Weapon(3, counts_as={ids.DOUBLE: ids.HIT}),
        text="A double is only a hit.",
    ),
    cards=(
        REPAIRS,
        COMPUTER_SKILLS,
        Card(
            "intranet", "Intranet", cost=1, when=OUT_OF_COMBAT,
            effect=AtAnyComputer(RemoteRoomAction()), asks=("a computer room",),
            text="From a computer, use any explored computer room for free, whoever is in it.",
        ),
        Card(
            "blocking-access", "Blocking Access", when=OUT_OF_COMBAT,
            effect=InComputerRoom(
                Either(room_action=RoomAction(), malfunction=BreakComputerRoom())
            ),
            text="From a computer, use this room for free, or make any explored computer room"
            " malfunction.",
        ),
        Card(
            "risk-assessment", "Risk Assessment", when=OUT_OF_COMBAT,
            effect=AtAnyComputer(LookAtNextEvent()), purpose="look at the next event",
            text="From a computer, peek at the top event. You may send it to the bottom.",
        ),
    ),
    quests=(
        Item(
            "laboratory-equipment", "Laboratory Equipment", cost=1, when=OUT_OF_COMBAT,
            activation=Discarding("Chemicals", "chemicals"), effect=Research(),
            purpose="study {item}",
            text="Study a corpse, egg or carcass wherever you are, for its weakness.",
        ),
        Item(
            "holo-computer", "Holo Computer", heavy=True, once=False,
            activation=BeingIn("generator", "Generator"), triggers=(Change(AT_A_COMPUTER, to=1),),
            text="You need no computer room to play Intranet or Risk Assessment.",
        ),
    ),
)  # fmt: skip
