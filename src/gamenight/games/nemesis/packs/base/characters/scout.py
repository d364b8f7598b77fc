"""The Scout."""

from typing import Final

from gamenight.games.nemesis.effects.combat import Shoot
from gamenight.games.nemesis.effects.combining import Either, ThenDraw
from gamenight.games.nemesis.effects.crafting import BeingIn
from gamenight.games.nemesis.effects.doors import ControlDoors
from gamenight.games.nemesis.effects.movement import Move, Sneak
from gamenight.games.nemesis.effects.search import Search
from gamenight.games.nemesis.effects.triggers import RerollsNoise
from gamenight.games.nemesis.engine.pieces import (
    IN_COMBAT,
    OUT_OF_COMBAT,
    Card,
    Character,
    Item,
    Weapon,
)
from gamenight.games.nemesis.packs.base.characters.shared import (
    BASIC_REPAIRS,
    FOR_A_CHARGE,
    SUPPRESSIVE_FIRE,
)

SCOUT: Final = Character(
    "scout", "Scout",
    text="Moves without a sound, and finds what others have missed.",
    weapon=Item("rifle", "Rifle", heavy=True, weapon=Weapon(4), text="The die counts as rolled."),
    cards=(
        BASIC_REPAIRS,
        SUPPRESSIVE_FIRE,
        Card(
            "reconnaissance", "Reconnaissance", cost=1, when=OUT_OF_COMBAT, effect=Sneak(),
            purpose="slip into {room}", asks=("where to go", "a corridor"),
            text="Move without rolling for noise. A Silence or Danger token does nothing.",
        ),
        Card(
            "scavenging", "Scavenging", cost=1, when=OUT_OF_COMBAT,
            effect=Search(even_if_empty=True), asks=("a deck",),
            text="Search this room, even if its item counter has run out.",
        ),
        Card(
            "adrenaline", "Adrenaline", when=IN_COMBAT,
            effect=ThenDraw(Either(shoot=Shoot(), escape=Move())),
            text="Take a shot or make an escape, and draw a card afterwards.",
        ),
    ),
    quests=(
        Item(
            "security-key", "Security Key", cost=1, when=OUT_OF_COMBAT,
            activation=BeingIn("cockpit", "Cockpit"), effect=ControlDoors(),
            purpose="open or close the doors of {room}", asks=("a room",), harmful=True,
            text="Pick a room anywhere, and set each of its doors open or shut.",
        ),
        Item(
            "motion-scanner", "Motion Scanner", heavy=True, once=False, activation=FOR_A_CHARGE,
            triggers=(RerollsNoise(),),
            text="Out of combat, an Action card buys one reroll of your noise die.",
        ),
    ),
)  # fmt: skip
