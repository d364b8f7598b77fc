"""The serious wounds, and what can wound or kill a character."""

from typing import Final

from gamenight.games.nemesis.effects.healing import TakeLightWound
from gamenight.games.nemesis.effects.triggers import Change, ExtraCost, When
from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.pieces import Cause, Wound
from gamenight.games.nemesis.packs.base.intruders.larvae import Larva

WOUNDS: Final = (
    Wound(
        "body", "Body", copies=4, triggers=(Change(moments.HAND_SIZE, by=-1),),
        text="Each turn starts with one card fewer.",
    ),
    Wound(
        "leg", "Leg", copies=3, triggers=(ExtraCost("move", in_combat=True),),
        text="Escaping by the basic move takes an extra card.",
    ),
    Wound(
        "hand", "Hand", copies=3, triggers=(ExtraCost(),),
        text="Items take an extra card to use. Shots and reactions do not.",
    ),
    Wound(
        "arm", "Arm", copies=3, triggers=(Change(moments.HANDS, by=-1),),
        text="Only one heavy thing can be carried.",
    ),
    Wound(
        "bleeding", "Bleeding", copies=3,
        triggers=(When(moments.PASSED, TakeLightWound("bleeding")),),
        text="Each pass brings a light wound.",
    ),
)  # fmt: skip

CAUSES: Final = (
    Cause("attack", "intruder attack", "from an intruder's attack"),
    Cause("fire", "fire", "from the fire"),
    Cause("bleeding", "bleeding", "from bleeding"),
    Cause("melee", "failed melee attack", "from a failed melee attack"),
    Cause("blast", "blast", "from the blast"),
    Cause("surgery", "surgery", "from the surgery"),
    Cause("larva", "larva bursting out", "as the larva bursts out", warning=Larva().warning()),
    Cause("airlock", "vented room", "in the vented room"),
    Cause("jump", "awake for the jump", "from being awake for the jump"),
    Cause("explosion", "lost with the ship", "with the ship"),
    Cause("course", "asleep, far from Earth", "in hibernation, far from Earth"),
    Cause("infection", "infection", "of the infection"),
)
