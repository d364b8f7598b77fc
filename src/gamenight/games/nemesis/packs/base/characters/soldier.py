"""The Soldier."""

from typing import Final

from gamenight.games.nemesis.effects.ammo import CHARGE_COSTS, Fit
from gamenight.games.nemesis.effects.combat import FullAuto, Shoot
from gamenight.games.nemesis.effects.crafting import BeingInThenFit
from gamenight.games.nemesis.effects.movement import Cover
from gamenight.games.nemesis.effects.triggers import Change
from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.pieces import (
    A_SURPRISE_ATTACK,
    AN_ATTACK,
    IN_COMBAT,
    Card,
    Character,
    Fitting,
    Item,
    Weapon,
)
from gamenight.games.nemesis.packs.base.characters.shared import BASIC_REPAIRS, FOR_A_TOOL

SOLDIER: Final = Character(
    "soldier", "Soldier",
    text="The best shot aboard, and hard to surprise.",
    weapon=Item(
        "assault-rifle", "Assault Rifle", heavy=True, weapon=Weapon(5, one_more_if_any=True),
        text="A shot that injures adds one more injury.",
    ),
    cards=(
        BASIC_REPAIRS,
        Card(
            "covering-fire", "Covering Fire", when=IN_COMBAT, effect=Cover(both=True),
            purpose="cover {whose} way to {room} with the {item}",
            asks=("a weapon", "who moves", "the room", "a corridor"),
            text="For 1 ammo, you, a companion who agrees or both can leave without being"
            " attacked.",
        ),
        Card(
            "taking-aim", "Taking Aim", when=IN_COMBAT, effect=Shoot(aimed=True),
            purpose="fire the {item} at {intruder}", asks=("a weapon", "a target"),
            text="Fire an energy weapon, with one optional reroll.",
        ),
        Card(
            "full-auto", "Full Auto", when=IN_COMBAT, effect=FullAuto("assault-rifle"),
            purpose="empty the {item} at {intruder}", asks=("a weapon", "a target"),
            text="Fire all of the Assault Rifle's ammo in one roll. Every 2 ammo add an injury,"
            " whatever the die shows.",
        ),
        Card(
            "nerves-of-steel", "Nerves of Steel", cancels=A_SURPRISE_ATTACK,
            text="Shrug off a surprise attack, after seeing what it would do.",
        ),
    ),
    quests=(
        Item(
            "autoloader", "Autoloader", once=False, activation=BeingInThenFit("armory", "Armory"),
            effect=Fit("autoloader", ammo=1), fitting=Fitting("autoloader", only="assault-rifle"),
            triggers=(Change(moments.CAPACITY, by=1), Change(CHARGE_COSTS, to=0)),
            text="Fitted to the Assault Rifle, it holds 1 more ammo and gains 1, and loading it"
            " with an Energy Charge is free.",
        ),
        Item(
            "armor", "Armor", activation=FOR_A_TOOL, cancels=AN_ATTACK,
            text="Shrug off one intruder attack, after seeing what it would do.",
        ),
    ),
)  # fmt: skip
