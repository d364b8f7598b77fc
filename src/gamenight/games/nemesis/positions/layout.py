"""The state's fields, sorted by who may see them (rule 14).

A view starts from the public lists alone, so a new field stays secret until it is put in one.
"""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import CORRIDORS, ROOMS
from gamenight.games.nemesis.components.words import ACTIONS
from gamenight.games.nemesis.positions.fields import (
    ByteTable,
    Fields,
    Flag,
    Many,
    Mask,
    Name,
    Number,
    Row,
    Seen,
    Table,
)

ROOM_KEYS: Final = ("", *map(str, range(1, ROOMS + 1)))
_COUNT: Final = Number(0, 9999)
_SEAT: Final = Number(0, n.MOST_PLAYERS - 1)
_SEAT_OR_NONE: Final = Number(0, n.MOST_PLAYERS - 1, none=NONE)
_ROOM: Final = Number(1, ROOMS)
_ROOM_OR_NONE: Final = Number(1, ROOMS, none=0)
_POD: Final = Number(1, n.PODS)
_SEEN: Final = Seen(_SEAT)
_ITEM: Final = Name(n.ITEMS)
ITEMS: Final = Many(_ITEM)
CARDS: Final = Many(Name(n.CARDS))
_WOUNDS: Final = Many(Name(n.WOUNDS))
_CORRIDORS: Final = Mask(Name(CORRIDORS))
_OBJECTIVE: Final = Name(n.OBJECTIVES)

PUBLIC: Final[Fields] = {
    "first_player": _SEAT,
    "go": _SEAT_OR_NONE,
    "time": _COUNT,
    "self_destruct": Number(1, 9999, none=0),
    "destination": Name(n.DESTINATIONS),
    "fate": Name(n.FATES, optional=True),
    "explored": Mask(_ROOM),
    "counters": Table(ROOM_KEYS, Number(0, n.MOST_ITEMS), 0),
    "objects": Table(ROOM_KEYS, ITEMS, ()),
    "fire": Mask(_ROOM),
    "malfunctions": Mask(_ROOM),
    "noise": _CORRIDORS,
    "closed": _CORRIDORS,
    "destroyed": _CORRIDORS,
    "airlock": _ROOM_OR_NONE,
    "tiles_seen": Table(ROOM_KEYS, _SEEN, 0),
    "tokens_seen": Table(ROOM_KEYS, _SEEN, 0),
    "coordinates_seen": _SEEN,
    "engines_seen": Row(*[_SEEN] * n.ENGINES, mutable=True),
    "berths": Many(_POD),
    "unlocked": Mask(_POD),
    "launched": Mask(_POD),
    "manoeuvred": Flag(),
    "lairs": ByteTable(n.INTRUDERS, _ROOM, 0),
    "injuries": Table(n.INTRUDERS, _COUNT, 0),
    "bag": Table(n.KINDS, _COUNT, 0),
    "nest_eggs": _COUNT,
    "weaknesses": Table(n.SAMPLES, Name(n.WEAKNESSES), NONE),
    "met": Flag(),
    "queen_killed": Flag(),
    "first_dead": _SEAT_OR_NONE,
    "takeover_offered": Flag(),
    "intruder_player": _SEAT_OR_NONE,
    "workshop": ITEMS,
    "scrapped": ITEMS,
    "ammo": Table(n.ITEMS[: n.EGG], _COUNT, 0),
    "magazine": Name(n.ITEMS, optional=True),
    "autoloader": Flag(),
    "contamination": _COUNT,
    "cleansed": CARDS,
}
SECRET: Final[Fields] = {
    "tiles": Table(ROOM_KEYS, Name(n.TILES), NONE),
    "tokens": Table(ROOM_KEYS, Name(n.EXPLORATIONS), NONE),
    "coordinates": Name(n.COORDINATES, optional=True),
    "engines": Row(*[Name(n.CONDITIONS, optional=True)] * n.ENGINES, mutable=True),
    "intruder_hand": Many(Name(n.INTRUDER_CARDS)),
    "glimpses": Many(Row(_SEAT, _SEAT, _OBJECTIVE, Flag()), ordered=True),
}

# These have a value only in the middle of a round.
PUBLIC_PENDING: Final[Fields] = {
    "actions_taken": _COUNT,
    "tireless": Flag(),
    "unwilling": Mask(_SEAT),
    "declared": Many(Name(tuple(ACTIONS.texts)), ordered=True),
    "traders": Many(_SEAT, ordered=True),
}
SECRET_PENDING: Final[Fields] = {"offers": Row(ITEMS, ITEMS, mutable=True)}

PUBLIC_CHARACTER: Final[Fields] = {
    "role": Name(n.CHARACTERS, optional=True),
    "status": Name(n.STATUSES),
    "room": _ROOM_OR_NONE,
    "pod": Number(1, n.PODS, none=0),
    "passed": Flag(),
    "discards": CARDS,
    "shown": CARDS,
    "light_wounds": Number(0, 2),
    "wounds": _WOUNDS,
    "dressed": _WOUNDS,
    "larva": Flag(),
    "slimed": Flag(),
    "signal": Flag(),
    "held": ITEMS,
    "taped": Many(Row(_ITEM, _ITEM)),
    "quests": ITEMS,
    "death": Name(n.CAUSES, optional=True),
    "death_turn": Number(1, 9999, none=0),
}
SECRET_CHARACTER: Final[Fields] = {
    "hand": CARDS,
    "deck": CARDS,
    "inventory": ITEMS,
    "lost": ITEMS,
    "objectives": Many(_OBJECTIVE),
    "kept": Name(n.OBJECTIVES, optional=True),
}

# Each deck, and the names of its cards.
DECKS: Final[dict[str, tuple[str, ...]]] = {
    "red": n.ITEMS,
    "yellow": n.ITEMS,
    "green": n.ITEMS,
    "events": n.EVENTS,
    "attacks": n.ATTACKS,
    "wounds": n.WOUNDS,
    "intruder": n.INTRUDER_CARDS,
}
PUBLIC_DECK: Final[dict[str, Fields]] = {
    deck: dict.fromkeys(("face_up", "discards", "removed"), Many(Name(cards)))
    for deck, cards in DECKS.items()
}
SECRET_DECK: Final[dict[str, Fields]] = {
    deck: {
        **dict.fromkeys(("bag", "drawn"), Many(Name(cards))),
        **dict.fromkeys(("top", "under"), Many(Row(Name(cards), _SEEN), ordered=True)),
    }
    for deck, cards in DECKS.items()
}
