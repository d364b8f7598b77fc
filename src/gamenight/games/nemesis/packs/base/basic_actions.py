"""The actions that need no card. Here a `purpose` is the log's whole phrase."""

from typing import Final

from gamenight.games.nemesis.effects.belongings import PickUp
from gamenight.games.nemesis.effects.combat import Melee, Shoot
from gamenight.games.nemesis.effects.crafting import Activate, Craft
from gamenight.games.nemesis.effects.movement import Move, MoveCarefully
from gamenight.games.nemesis.effects.systems import RoomAction
from gamenight.games.nemesis.effects.trade import Trade
from gamenight.games.nemesis.engine.pieces import OUT_OF_COMBAT, Action

BASIC_ACTIONS: Final = (
    Action(
        "move", "Move", cost=1, effect=Move(), open_targets=True, purpose="heads for {room}",
        asks=("where to go", "a corridor"), text="Go next door, rolling noise if it is empty.",
    ),
    Action(
        "careful-move", "Careful move", cost=2, when=OUT_OF_COMBAT, effect=MoveCarefully(),
        open_targets=True, purpose="creeps towards {room}",
        asks=("where to go", "the corridor to put noise in"),
        text="Go next door, and then choose where the noise goes.",
    ),
    Action(
        "shoot", "Shoot", cost=1, effect=Shoot(), open_targets=True,
        purpose="aims the {item} at {intruder}", asks=("a weapon", "a target"),
        text="Spend 1 ammo and roll the combat die.",
    ),
    Action(
        "melee", "Melee", cost=1, effect=Melee(), open_targets=True,
        purpose="closes in on {intruder}", asks=("a target",),
        text="Attack by hand. Against an intruder you are contaminated, and a miss wounds you.",
    ),
    Action(
        "pick-up", "Pick up", cost=1, when=OUT_OF_COMBAT, effect=PickUp(), open_targets=True,
        purpose="reaches for {item}", asks=("an object",), text="Take an object that lies here.",
    ),
    Action(
        "trade", "Trade", cost=1, when=OUT_OF_COMBAT, effect=Trade(), open_targets=True,
        purpose="calls for a trade", text="Swap or give items in this room.",
    ),
    Action(
        "craft", "Craft", cost=1, when=OUT_OF_COMBAT, effect=Craft(), concealed=True,
        purpose="sets about making {make} from {items}",
        asks=("what to make", "the first ingredient", "the second ingredient"),
        text="Make a new item from two of yours.",
    ),
    Action(
        "activate", "Activate", cost=1, when=OUT_OF_COMBAT, effect=Activate(),
        purpose="sets about activating the {item}",
        asks=("a quest item", "the item to give up for it"),
        text="Make a quest item ready for use.",
    ),
    Action(
        "room-action", "Room action", cost=2, when=OUT_OF_COMBAT, effect=RoomAction(),
        text="Do what the room that you are in offers.",
    ),
)  # fmt: skip
