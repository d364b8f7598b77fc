"""The base game, put together."""

from pathlib import Path
from typing import Final

from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.engine.pieces import Pack
from gamenight.games.nemesis.packs.base.basic_actions import BASIC_ACTIONS
from gamenight.games.nemesis.packs.base.boards import SHIPS
from gamenight.games.nemesis.packs.base.characters.captain import CAPTAIN
from gamenight.games.nemesis.packs.base.characters.mechanic import MECHANIC
from gamenight.games.nemesis.packs.base.characters.pilot import PILOT
from gamenight.games.nemesis.packs.base.characters.scientist import SCIENTIST
from gamenight.games.nemesis.packs.base.characters.scout import SCOUT
from gamenight.games.nemesis.packs.base.characters.shared import COMMON_CARDS
from gamenight.games.nemesis.packs.base.characters.soldier import SOLDIER
from gamenight.games.nemesis.packs.base.explorations import EXPLORATIONS
from gamenight.games.nemesis.packs.base.intruders.larvae import LARVA
from gamenight.games.nemesis.packs.base.intruders.species import INTRUDERS
from gamenight.games.nemesis.packs.base.items.crafted import CRAFTED_ITEMS
from gamenight.games.nemesis.packs.base.items.green import GREEN_ITEMS
from gamenight.games.nemesis.packs.base.items.objects import OBJECTS
from gamenight.games.nemesis.packs.base.items.red import RED_ITEMS
from gamenight.games.nemesis.packs.base.items.yellow import YELLOW_ITEMS
from gamenight.games.nemesis.packs.base.objectives import OBJECTIVES
from gamenight.games.nemesis.packs.base.rooms import BASE_ROOMS
from gamenight.games.nemesis.packs.base.wounds import CAUSES, WOUNDS

BASE: Final = Pack(
    "base",
    pieces=(
        *(*BASIC_ACTIONS, *COMMON_CARDS, CAPTAIN, PILOT, SCIENTIST, SCOUT, SOLDIER, MECHANIC),
        *(*RED_ITEMS, *YELLOW_ITEMS, *GREEN_ITEMS, *CRAFTED_ITEMS, *OBJECTS),
        *(*BASE_ROOMS, *EXPLORATIONS, *OBJECTIVES, *WOUNDS, *CAUSES),
    ),
    species=INTRUDERS,
    boards=SHIPS,
    variables=(LARVA, QUEEN_KILLED),
    pictures=Path(__file__).with_name("pictures"),
)
