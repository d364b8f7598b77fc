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
    Act("move", ANY_TIME, Move()),
    Act("careful-move", OUT_OF_COMBAT, MoveCarefully()),
    Act("shoot", ANY_TIME, Shoot()),
    Act("melee", ANY_TIME, Melee()),
    Act("pick-up", OUT_OF_COMBAT, PickUp()),
    Act("trade", OUT_OF_COMBAT, Trade()),
    Act("craft", OUT_OF_COMBAT, Craft()),
    Act("activate", OUT_OF_COMBAT, Activate()),
    Act("room-action", OUT_OF_COMBAT, RoomAction()),
)
