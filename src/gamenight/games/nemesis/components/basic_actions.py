"""The actions that need no card."""

from typing import Final

from gamenight.games.nemesis.components.kinds import ANY_TIME, OUT_OF_COMBAT, Act
from gamenight.games.nemesis.rules.belongings import PickUp
from gamenight.games.nemesis.rules.combat import Melee, Shoot
from gamenight.games.nemesis.rules.crafting import Activate, Craft
from gamenight.games.nemesis.rules.movement import Move, MoveCarefully
from gamenight.games.nemesis.rules.systems import RoomAction
from gamenight.games.nemesis.rules.trade import Trade

BASIC_ACTIONS: Final = (
    Act("move", 1, ANY_TIME, Move()),
    Act("careful-move", 2, OUT_OF_COMBAT, MoveCarefully()),
    Act("shoot", 1, ANY_TIME, Shoot()),
    Act("melee", 1, ANY_TIME, Melee()),
    Act("pick-up", 1, OUT_OF_COMBAT, PickUp()),
    Act("trade", 1, OUT_OF_COMBAT, Trade()),
    Act("craft", 1, OUT_OF_COMBAT, Craft()),
    Act("activate", 1, OUT_OF_COMBAT, Activate()),
    Act("room-action", 2, OUT_OF_COMBAT, RoomAction()),
)
