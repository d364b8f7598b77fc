"""What can lie in a room, and be carried in a hand."""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import Item


def _object(name: str, title: str, sample: str, text: str) -> Item:
    return Item(name, title, heavy=True, sample=sample, text=text)


_STUDIED: Final = "It can be studied for a weakness"

OBJECTS: Final = (
    _object("egg", "Egg", "egg", f"An intruder egg. {_STUDIED}, or destroyed where it lies."),
    _object("carcass", "Carcass", "carcass", f"A dead intruder. {_STUDIED}."),
    _object("blue-corpse", "Blue Corpse", "corpse", f"The body found on waking. {_STUDIED}."),
    *(
        _object(
            f"corpse-{player}", f"Corpse of Player {player}", "corpse",
            f"What is left of a crew member. {_STUDIED}.",
        )
        for player in range(1, ids.MOST_PLAYERS + 1)
    ),
)  # fmt: skip
