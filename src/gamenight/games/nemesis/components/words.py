"""The notation. An action's id is its verb's constant plus the id or number of its object."""

from typing import Final

from gamenight.core.engine.actions import Actions
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.ship import CORRIDORS, ROOMS

ACTIONS: Final[Actions] = Actions()


def _numbered(verb: str, last: int) -> int:
    """For objects that count from 1."""
    return ACTIONS.decision(verb, range(1, last + 1)) - 1


# What a round can start with
MOVE: Final = ACTIONS.decision("move")
CAREFUL_MOVE: Final = ACTIONS.decision("careful-move")
SHOOT: Final = ACTIONS.decision("shoot")
MELEE: Final = ACTIONS.decision("melee")
PICK_UP: Final = ACTIONS.decision("pick-up")
TRADE: Final = ACTIONS.decision("trade")
CRAFT: Final = ACTIONS.decision("craft")
ACTIVATE: Final = ACTIONS.decision("activate")
ROOM_ACTION: Final = ACTIONS.decision("room-action")
PLAY: Final = ACTIONS.decision("play", n.CARDS[: n.CONTAMINATION])
USE: Final = ACTIONS.decision("use", n.ITEMS[: n.EGG])
INTRUDE: Final = ACTIONS.decision("intrude", n.INTRUDER_CARDS)
DROP: Final = ACTIONS.decision("drop", n.ITEMS)
LAUNCH: Final = ACTIONS.decision("launch")
WAIT: Final = ACTIONS.decision("wait")
STEP_OUT: Final = ACTIONS.decision("step-out")
PASS: Final = ACTIONS.decision("pass")

# Targets
WAY: Final = ACTIONS.decision("way", n.WAYS)
ROOM: Final = _numbered("room", ROOMS)
THROUGH: Final = ACTIONS.decision("through", CORRIDORS)
CORRIDOR: Final = ACTIONS.decision("corridor", CORRIDORS)
INTRUDER: Final = ACTIONS.decision("intruder", n.INTRUDERS)
EGGS: Final = ACTIONS.decision("eggs")
PLAYER: Final = ACTIONS.decision("player", range(1, n.MOST_PLAYERS + 1))  # plus the seat
TOGETHER: Final = ACTIONS.decision("with-player", range(1, n.MOST_PLAYERS + 1))  # likewise
ITEM: Final = ACTIONS.decision("item", n.ITEMS)
CARD: Final = ACTIONS.decision("card", n.CARDS)
WOUND: Final = ACTIONS.decision("wound", n.WOUNDS)
DECK: Final = ACTIONS.decision("deck", n.COLOURS[: n.WHITE])
POD: Final = _numbered("pod", n.PODS)
DESTINATION: Final = ACTIONS.decision("destination", n.DESTINATIONS)
EXIT: Final = _numbered("exit", 4)
MAKE: Final = ACTIONS.decision("make", n.PRODUCTS)

# Other choices
PAY: Final = ACTIONS.decision("pay", n.CARDS[: n.CONTAMINATION])
DISCARD: Final = ACTIONS.decision("discard", n.CARDS)
DISCARD_INTRUDER_CARD: Final = ACTIONS.decision("discard", n.INTRUDER_CARDS)
KEEP_ITEM: Final = ACTIONS.decision("keep", n.ITEMS[: n.ITEMS.index("antidote")])
KEEP_OBJECTIVE: Final = ACTIONS.decision("keep", n.OBJECTIVES)
CHARACTER: Final = ACTIONS.decision("character", n.CHARACTERS)
GIVE: Final = ACTIONS.decision("give", n.ITEMS)
SET_ENGINE: Final = ACTIONS.decision("set", n.CONDITIONS)
RESOLVE_EVENT: Final = ACTIONS.decision("resolve", n.EVENTS)
RESOLVE_ATTACK: Final = ACTIONS.decision("resolve", n.ATTACKS)
BURY_ATTACK: Final = ACTIONS.decision("put-under", n.ATTACKS)
LEAVE_ON_TOP: Final = ACTIONS.decision("leave-on-top")
PUT_UNDER: Final = ACTIONS.decision("put-under")
REROLL: Final = ACTIONS.decision("reroll")
ACCEPT: Final = ACTIONS.decision("accept")
DONE: Final = ACTIONS.decision("done")
DECLINE: Final = ACTIONS.decision("decline")

# Chance
BERTH: Final = ACTIONS.chance("berth", range(1, n.PODS + 1)) - 1
DEAL: Final = ACTIONS.chance("deal", n.OBJECTIVES)
REVEAL: Final = ACTIONS.chance("reveal", n.CHARACTERS)
DRAW: Final = ACTIONS.chance("draw", n.CARDS)
DRAW_INTRUDER_CARD: Final = ACTIONS.chance("draw", n.INTRUDER_CARDS)
TILE: Final = ACTIONS.chance("tile", n.TILES[: n.COCKPIT])
EXPLORATION: Final = ACTIONS.chance("exploration", n.EXPLORATIONS)
NOISE: Final = ACTIONS.chance("noise", n.NOISE_FACES)
COMBAT: Final = ACTIONS.chance("combat", n.COMBAT_FACES)
TOKEN: Final = ACTIONS.chance("token", n.TOKENS)
BAG: Final = ACTIONS.chance("bag", n.KINDS)
ATTACK: Final = ACTIONS.chance("attack", n.ATTACKS)
EVENT: Final = ACTIONS.chance("event", n.EVENTS)
SERIOUS: Final = ACTIONS.chance("serious", n.WOUNDS)
FIND: Final = ACTIONS.chance("find", n.ITEMS[: n.ITEMS.index("antidote")])
SCAN: Final = ACTIONS.chance("scan", n.CARDS[n.CLEAN :]) - n.CLEAN
WEAKNESS: Final = ACTIONS.chance("weakness", n.WEAKNESSES)
ENGINE: Final = ACTIONS.chance("engine", n.CONDITIONS)
COORDINATES: Final = ACTIONS.chance("coordinates", n.COORDINATES)
SHOWN: Final = ACTIONS.chance("shown", n.OBJECTIVES)


def way(name: str) -> int:
    action = ACTIONS.find(f"way {name.replace('_', '-')}")
    assert action is not None, name
    return action


def is_card_play(action: int) -> bool:
    return PLAY <= action < USE


def is_item_use(action: int) -> bool:
    return USE <= action < INTRUDE


def is_intrusion(action: int) -> bool:
    return INTRUDE <= action < DROP


def is_room(action: int) -> bool:
    return ROOM < action < THROUGH


def is_intruder(action: int) -> bool:
    return INTRUDER <= action < EGGS


def is_item(action: int) -> bool:
    return ITEM <= action < CARD


def is_card(action: int) -> bool:
    return CARD <= action < WOUND
