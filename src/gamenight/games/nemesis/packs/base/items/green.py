"""The green items."""

from typing import Final

from gamenight.games.nemesis.effects.cards import DrawCards, SwapCards, Tireless
from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.contamination import ScanOneCard
from gamenight.games.nemesis.effects.hazards import Wash
from gamenight.games.nemesis.effects.healing import (
    DressWound,
    ForPatient,
    HealDressedWound,
    HealLightWounds,
)
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Item

GREEN_ITEMS: Final = (
    Item(
        "bandages", "Bandages", deck=ids.GREEN, copies=7, cost=1, when=OUT_OF_COMBAT, icon="Cloth",
        effect=ForPatient(Either(dress=DressWound(), heal_light=HealLightWounds())),
        asks=("a patient",),
        text="Treat anyone in this room: dress a serious wound, or clear their light wounds.",
    ),
    Item(
        "medkit", "Medkit", deck=ids.GREEN, copies=7, cost=1, when=OUT_OF_COMBAT, icon="Medical",
        effect=ForPatient(Either(dress=DressWound(), heal=HealDressedWound())), asks=("a patient",),
        text="Treat anyone in this room: dress a serious wound, or cure one that is dressed.",
    ),
    Item(
        "synthetic-food", "Synthetic Food", deck=ids.GREEN, copies=5, cost=1, when=OUT_OF_COMBAT,
        effect=DrawCards(2), text="Take two more cards into your hand.",
    ),
    Item(
        "adrenaline-injection", "Adrenaline Injection", deck=ids.GREEN, copies=3, cost=1,
        effect=Tireless(), purpose="take any number of actions this round",
        text="Draw a card, then act as often as you like until you pass.",
    ),
    Item(
        "alcohol", "Alcohol", deck=ids.GREEN, copies=3, cost=1, when=OUT_OF_COMBAT, icon="Chemical",
        effect=ScanOneCard(), purpose="be rid of a contamination card", asks=("a card to scan",),
        text="Scan a contamination card that you hold, and be rid of it. An infected one is"
        " replaced by a fresh card, but gives no larva.",
    ),
    Item(
        "green-clothes", "Clothes", deck=ids.GREEN, copies=3, cost=1, when=OUT_OF_COMBAT,
        icon="Cloth", effect=Either(wash=Wash(), dress=DressWound()),
        text="Change out of your slime, or dress one of your serious wounds.",
    ),
    Item(
        "military-drugs", "Military Drugs", deck=ids.GREEN, copies=2, cost=1, effect=SwapCards(),
        purpose="swap cards",
        text="Swap any part of your hand for new cards, and draw one extra.",
    ),
)  # fmt: skip
