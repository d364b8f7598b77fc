"""The Captain."""

from typing import Final

from gamenight.games.nemesis.effects.ammo import Load
from gamenight.games.nemesis.effects.cards import CARRIES, Motivate
from gamenight.games.nemesis.effects.crafting import BeingIn
from gamenight.games.nemesis.effects.looks import LookAtObjective
from gamenight.games.nemesis.effects.movement import Order
from gamenight.games.nemesis.effects.systems import InComputerRoom
from gamenight.games.nemesis.effects.triggers import Change
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Card, Character, Item, Weapon
from gamenight.games.nemesis.packs.base.characters.shared import (
    BASIC_REPAIRS,
    FOR_A_TOOL,
    SUPPRESSIVE_FIRE,
)

CAPTAIN: Final = Character(
    "captain", "Captain",
    text="Sends the others where they are needed, and keeps their hands full.",
    weapon=Item(
        "six-shooter", "Six-Shooter", heavy=True,
        weapon=Weapon(6, energy=False, one_more_on=(ids.DOUBLE,)),
        text="A double adds one more injury. Only the Reload card loads it.",
    ),
    cards=(
        BASIC_REPAIRS,
        SUPPRESSIVE_FIRE,
        Card(
            "reload", "Reload", effect=Load(1, only="six-shooter"), purpose="load the {item}",
            asks=("a weapon",),
            text="Put one bullet in the Six-Shooter. There is no other way to load it.",
        ),
        Card(
            "order", "Order", when=OUT_OF_COMBAT, effect=Order(),
            purpose="send {player} to {room}",
            asks=("who is to move", "where they go", "a corridor"), harmful=True,
            text="Send someone from your room to an adjacent one. They cannot refuse.",
        ),
        Card(
            "motivation", "Motivation", effect=Motivate(),
            text="You and everyone with you draw a card.",
        ),
    ),
    quests=(
        Item(
            "log-key", "Log Key", cost=1, when=OUT_OF_COMBAT,
            activation=BeingIn("comms-room", "Comms Room"),
            effect=InComputerRoom(LookAtObjective()),
            purpose="look at an objective of {player}'s", harmful=True,
            text="From a computer, peek at an objective of anyone you like.",
        ),
        Item(
            "intercom", "Intercom", once=False, activation=FOR_A_TOOL,
            triggers=(Change(CARRIES, to=1),),
            text="Your Order and Motivation cards carry to anyone at a working computer.",
        ),
    ),
)  # fmt: skip
