"""The crafted items."""

from typing import Final

from gamenight.games.nemesis.effects.combining import ThenPass
from gamenight.games.nemesis.effects.contamination import Cure
from gamenight.games.nemesis.effects.gadgets import Tase, ThrowMolotov
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Item, Weapon

CRAFTED_ITEMS: Final = (
    Item(
        "antidote", "Antidote", deck=ids.CRAFTED, copies=3, cost=1, when=OUT_OF_COMBAT,
        recipe=("Chemical", "Medical"), effect=ThenPass(Cure()),
        text="Lose your larva and every infected card that you own, for one fresh contamination."
        " Your discards rejoin your deck, and you pass.",
    ),
    Item(
        "taser", "Taser", deck=ids.CRAFTED, copies=3, cost=1, recipe=("Electrical", "Tool"),
        effect=Tase("taser"), asks=("a target",),
        text="Shock an intruder in this room for 1 injury and a retreat, or a character for"
        " their whole hand.",
    ),
    Item(
        "flamethrower", "Flamethrower", deck=ids.CRAFTED, copies=3, heavy=True,
        recipe=("Chemical", "Tool"),
        weapon=Weapon(4, energy=False, at_least_one=True, burns=True, refuels=True),
        text="Only a blank misses. A double also starts a fire in your room.",
    ),
    Item(
        "molotov-cocktail", "Molotov Cocktail", deck=ids.CRAFTED, copies=3, cost=1,
        recipe=("Chemical", "Cloth"), effect=ThrowMolotov(), asks=("a room",), harmful=True,
        text="Throw it at intruders here or through an open way. That room burns, its intruders"
        " take 1 injury, and its characters a serious wound.",
    ),
)  # fmt: skip
