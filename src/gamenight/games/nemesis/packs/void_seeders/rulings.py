"""What the sources leave in doubt. Each is a house rule."""

from typing import Final

from gamenight.games.nemesis.engine.pieces import Ruling

LAIR_HURT_BY: Final = Ruling(
    "lair_hurt_by", ("hit", "adult"), "The lowest face of the combat die that injures a Lair."
)
COURAGE_SEEKS_LAIRS: Final = Ruling(
    "courage_seeks_lairs", (False, True), "Whether Insane Courage also leads to a Lair."
)
FUEL_EXPLOSION_EXIT: Final = Ruling(
    "fuel_explosion_exit", (1, 4), "Fuel Explosion's exit. Generator Overheat has the other."
)
SECOND_HUNT: Final = Ruling(
    "second_hunt",
    ("hunt", "ducts"),
    'What the event hunt-1b does. "ducts" raises the insanity of all at a technical entrance.',
)
THIRD_HUNT: Final = Ruling("third_hunt", ("hunt", "agoraphobia"), "What the event hunt-3 does.")
TERROR: Final = Ruling(
    "terror",
    ("deck", "hand"),
    "What Terror scans: five cards from the deck, or the hand, filled to five and then discarded.",
)
AGORAPHOBIA_LEAVES: Final = Ruling(
    "agoraphobia_leaves", (True, False), "Whether Agoraphobia leaves the game."
)
FIRE_WAVE_MOVES: Final = Ruling(
    "fire_wave_moves", ("stalker", "whisperer"), "What Fire Wave moves, besides Lurkers."
)
OVERHEAT_LEAVES: Final = Ruling(
    "overheat_leaves", (False, True), "Whether Generator Overheat leaves the game."
)
OVERHEAT_SPREADS: Final = Ruling(
    "overheat_spreads",
    ("generator", "everywhere"),
    "Where fire spreads from, if Generator Overheat finds the Generator burning.",
)

RULINGS: Final = (
    *(LAIR_HURT_BY, COURAGE_SEEKS_LAIRS, FUEL_EXPLOSION_EXIT, SECOND_HUNT, THIRD_HUNT, TERROR),
    *(AGORAPHOBIA_LEAVES, FIRE_WAVE_MOVES, OVERHEAT_LEAVES, OVERHEAT_SPREADS),
)
