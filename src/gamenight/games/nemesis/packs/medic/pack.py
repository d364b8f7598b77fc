"""The Medic, with her cards, weapon and quest items."""

from pathlib import Path
from typing import Final

from gamenight.games.nemesis.effects.ammo import ForAmmo
from gamenight.games.nemesis.effects.cards import DrawCards, DrawUpTo
from gamenight.games.nemesis.effects.combining import Either
from gamenight.games.nemesis.effects.contamination import Operate
from gamenight.games.nemesis.effects.crafting import BeingIn, Discarding
from gamenight.games.nemesis.effects.healing import (
    DressWound,
    ForPatient,
    ForTwoPatients,
    HealDressedWound,
)
from gamenight.games.nemesis.engine.display import Display
from gamenight.games.nemesis.engine.pieces import (
    OUT_OF_COMBAT,
    Card,
    Character,
    Item,
    Pack,
    Ruling,
    Weapon,
)
from gamenight.games.nemesis.packs.base.characters.shared import COMPUTER_SKILLS, REPAIRS
from gamenight.games.nemesis.packs.medic.effects import (
    HitsUnless,
    Sicken,
    ThenDrawIfGreen,
)

_MUST_HIT: Final = Ruling(
    "needle_gun_must_hit", (True, False), "The Needle Gun drives off only on a roll that injures."
)

_MEDIC: Final = Character(
    "medic", "Medic",
    text="Patches up the crew, and drives intruders off instead of hurting them.",
    weapon=Item(
        "needle-gun", "Needle Gun", heavy=True,
        weapon=Weapon(2, energy=False, drives_off=True, refuels=True),
        triggers=(HitsUnless(_MUST_HIT),),
        text="A roll that would injure makes the target retreat unhurt. Only Chemicals load it.",
    ),
    cards=(
        REPAIRS,
        COMPUTER_SKILLS,
        Card(
            "er", "ER", cost=1, when=OUT_OF_COMBAT,
            effect=ForAmmo(
                "needle-gun", ForPatient(Either(draw_three=DrawCards(3), contaminate=Sicken()))
            ),
            purpose="inject {player}", asks=("a patient", "an injection"), harmful=True,
            text="For 1 needle, anyone here draws 3 cards, or is contaminated and loses a card.",
        ),
        Card(
            "pharmacist", "Pharmacist", when=OUT_OF_COMBAT,
            effect=ThenDrawIfGreen(ForPatient(Either(dress=DressWound(), heal=HealDressedWound()))),
            asks=("a patient", "a treatment"),
            text="Dress or cure a serious wound of anyone here. In a green room, draw a card.",
        ),
        Card(
            "field-dressing", "Field Dressing", cost=2, when=OUT_OF_COMBAT,
            effect=ThenDrawIfGreen(ForTwoPatients()), purpose="treat {players}",
            asks=("a patient", "what to treat", "a second patient", "what to treat"),
            text="For up to two here, dress a wound or clear light ones. In a green room, draw.",
        ),
    ),
    quests=(
        Item(
            "surgery-kit", "Surgery Kit", cost=1, when=OUT_OF_COMBAT,
            activation=Discarding("a Medkit", "medkit"), effect=ForPatient(Operate()),
            purpose="operate on {player}", asks=("a patient",), harmful=True,
            text="Anyone in this room is cured as in the Surgery, and takes its light wound. All"
            " their cards form a new deck, but they do not pass.",
        ),
        Item(
            "combat-drugs", "Combat Drugs", activation=BeingIn("emergency-room", "Emergency Room"),
            effect=DrawUpTo(5, "combat-drugs"), text="Fill your hand to five cards.",
        ),
    ),
)  # fmt: skip

MEDIC: Final = Pack(
    "medic",
    pieces=(_MEDIC,),
    rulings=(_MUST_HIT,),
    labels={
        "way draw-three": "Draw three cards",
        "way contaminate": "Take a contamination card, and lose an Action card",
    },
    display=Display(
        "The Medic",
        differences=(
            "The Medic joins the draft. Her cards treat anyone in her room.",
            "Her Needle Gun hurts nothing: a hit makes the intruder retreat.",
        ),
    ),
    pictures=Path(__file__).with_name("pictures"),
)
