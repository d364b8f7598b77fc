"""The exploration tokens."""

from typing import Final

from gamenight.games.nemesis.effects.exploration import (
    Danger,
    DoorCloses,
    Fire,
    Malfunction,
    Silence,
    Slime,
)
from gamenight.games.nemesis.engine.pieces import Exploration

EXPLORATIONS: Final = (
    Exploration(
        "silence", "Silence", effect=Silence(), rolls=False, items=(1, 1), summary_items=(1,)
    ),
    Exploration("danger", "Danger", effect=Danger(), rolls=False, items=(2, 3), summary_items=(3,)),
    Exploration("slime", "Slime", effect=Slime(), items=(3, 4), summary_items=(4,)),
    Exploration("fire", "Fire", effect=Fire(), items=(1, 2), summary_items=(2,)),
    Exploration(
        "malfunction", "Malfunction", effect=Malfunction(),
        items=(1, 1, 2, 2, 2, 2, 3, 4), summary_items=(1, 2, 2, 3),
    ),
    Exploration("door", "Door", effect=DoorCloses(), items=(1, 2, 3, 4), summary_items=(2, 3)),
)  # fmt: skip
