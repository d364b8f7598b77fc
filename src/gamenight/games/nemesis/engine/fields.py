"""Every field of the state, declared once: its name, its form and who may see it (rule 14).

Positions and views are written from these lists. So is `storage.py`, which holds and copies the
fields: after a change here, run `python -m builder.nemesis_storage`.
"""

from operator import attrgetter
from typing import Any, Final

from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.codecs import (
    Codec,
    Flag,
    Keyed,
    KeyedBytes,
    Many,
    Mask,
    Name,
    Number,
    Place,
    Row,
    Seat,
    Seen,
    Word,
)
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.names import Names
from gamenight.games.nemesis.engine.ship import CORRIDORS, ROOMS

PUBLIC: Final = True  # every view has it as it is
SECRET: Final = False  # a view has only what views/view.py takes from it

ROOM_KEYS: Final[Table] = ("", *map(str, range(1, ROOMS + 1)))

_COUNT: Final = Number(0, 9999)
_SEAT: Final = Seat(0, ids.MOST_PLAYERS - 1)
_SEAT_OR_NONE: Final = Seat(0, ids.MOST_PLAYERS - 1, none=NONE)
_ROOM: Final = Place(1, ROOMS)
_ROOM_OR_NONE: Final = Place(1, ROOMS, none=0)
_POD: Final = Place(1, ids.PODS)
_SEEN: Final = Seen(_SEAT)
_CORRIDORS: Final = Mask(Name(CORRIDORS))


class Field:
    def __init__(self, name: str, codec: Codec, public: bool) -> None:
        self.name, self.codec, self.public = name, codec, public


def ship_fields(names: Names) -> list[Field]:
    """A face-down piece is NONE until somebody first looks, and has a mask of those who have."""
    items, engine = Many(Name(names.items)), Name(ids.CONDITIONS, optional=True)
    glimpse = Row(_SEAT, _SEAT, Name(names.objectives), Flag())
    return [
        Field("first_player", _SEAT, PUBLIC),
        Field("go", _SEAT_OR_NONE, PUBLIC),  # whose round it is
        # The ship
        Field("time", _COUNT, PUBLIC),
        Field("self_destruct", Number(1, 9999, none=0), PUBLIC),  # 0 while it is off
        Field("destination", Name(ids.DESTINATIONS), PUBLIC),
        Field("fate", Name(ids.FATES, optional=True), PUBLIC),
        Field("coordinates", Name(ids.COORDINATES, optional=True), SECRET),
        Field("coordinates_seen", _SEEN, PUBLIC),
        Field("engines", Row(*[engine] * ids.ENGINES, mutable=True), SECRET),
        Field("engines_seen", Row(*[_SEEN] * ids.ENGINES, mutable=True), PUBLIC),
        Field("berths", Many(_POD), PUBLIC),  # the pods, in sections A, B, A and B
        Field("unlocked", Mask(_POD), PUBLIC),
        Field("launched", Mask(_POD), PUBLIC),
        Field("manoeuvred", Flag(), PUBLIC),  # this turn's intruder attacks are skipped
        # Rooms and corridors
        Field("tiles", Keyed(ROOM_KEYS, Name(names.tiles), NONE), SECRET),
        Field("tiles_seen", Keyed(ROOM_KEYS, _SEEN, 0), PUBLIC),
        Field("tokens", Keyed(ROOM_KEYS, Name(names.explorations), NONE), SECRET),
        Field("tokens_seen", Keyed(ROOM_KEYS, _SEEN, 0), PUBLIC),
        Field("explored", Mask(_ROOM), PUBLIC),
        Field("counters", Keyed(ROOM_KEYS, Number(0, ids.MOST_ITEMS), 0), PUBLIC),
        Field("objects", Keyed(ROOM_KEYS, items, ()), PUBLIC),
        Field("fire", Mask(_ROOM), PUBLIC),
        Field("malfunctions", Mask(_ROOM), PUBLIC),
        Field("noise", _CORRIDORS, PUBLIC),
        Field("closed", _CORRIDORS, PUBLIC),
        Field("destroyed", _CORRIDORS, PUBLIC),
        Field("airlock", _ROOM_OR_NONE, PUBLIC),  # the room about to be vented
        # Intruders
        Field("lairs", KeyedBytes(names.intruders, _ROOM), PUBLIC),  # each miniature's room
        Field("injuries", Keyed(names.intruders, _COUNT, 0), PUBLIC),
        Field("bag", Keyed(names.kinds, _COUNT, 0), PUBLIC),
        Field("nest_eggs", _COUNT, PUBLIC),
        Field("weaknesses", Keyed(names.samples, Name(names.weaknesses), NONE), PUBLIC),
        Field("met", Flag(), PUBLIC),  # an intruder has appeared
        Field("first_dead", _SEAT_OR_NONE, PUBLIC),
        Field("takeover_offered", Flag(), PUBLIC),
        Field("intruder_player", _SEAT_OR_NONE, PUBLIC),
        Field("intruder_hand", Many(Name(names.intruder_cards)), SECRET),
        # Cards
        Field("workshop", items, PUBLIC),  # the crafted items yet to be made
        Field("scrapped", items, PUBLIC),  # items that have left the game face up
        Field("ammo", Keyed(names.usable_items, _COUNT, 0), PUBLIC),
        Field("contamination", _COUNT, PUBLIC),  # left in the supply
        Field("cleansed", Many(Name(names.cards)), PUBLIC),  # contamination that has left the game
        # Who looked, at whose objective, which they saw, and whether the owner had only that one.
        Field("glimpses", Many(glimpse, ordered=True), SECRET),
    ]


def round_fields(names: Names, actions: Table) -> list[Field]:
    """These have a value only in the middle of a round."""
    items = Many(Name(names.items))
    return [
        Field("actions_taken", _COUNT, PUBLIC),
        Field("tireless", Flag(), PUBLIC),  # the round has any number of actions
        Field("unwilling", Mask(_SEAT), PUBLIC),  # who has refused to be moved
        Field("declared", Many(Name(actions), ordered=True), PUBLIC),  # an action and its targets
        Field("traders", Many(_SEAT, ordered=True), PUBLIC),  # the offerer and the partner
        Field("offers", Row(items, items, mutable=True), SECRET),  # what each would give
        Field("former_rules", Flag(), SECRET),  # the go is played by rules/former.py
    ]


def crew_fields(names: Names) -> list[Field]:
    """A seat sees the secret fields of its own character."""
    item, cards, wounds = Name(names.items), Many(Name(names.cards)), Many(Name(names.wounds))
    return [
        Field("role", Name(names.characters, optional=True), PUBLIC),  # NONE until the draft
        Field("status", Name(ids.STATUSES), PUBLIC),
        Field("room", _ROOM_OR_NONE, PUBLIC),
        Field("pod", Place(1, ids.PODS, none=0), PUBLIC),  # waiting in it, or escaped in it
        Field("passed", Flag(), PUBLIC),
        Field("hand", cards, SECRET),
        Field("deck", cards, SECRET),
        Field("discards", cards, PUBLIC),
        Field("shown", cards, PUBLIC),  # face up, during a scan or a test
        Field("light_wounds", Number(0, 2), PUBLIC),
        Field("wounds", wounds, PUBLIC),  # serious, and not dressed
        Field("dressed", wounds, PUBLIC),
        Field("slimed", Flag(), PUBLIC),
        Field("signal", Flag(), PUBLIC),
        Field("held", Many(item), PUBLIC),  # heavy items and objects
        Field("taped", Many(Row(item, item)), PUBLIC),
        Field("inventory", Many(item), SECRET),
        Field("lost", Many(item), SECRET),  # the inventory that left the game at death
        Field("quests", Many(item), PUBLIC),  # not yet active
        Field("objectives", Many(Name(names.objectives)), SECRET),  # as dealt
        Field("kept", Name(names.objectives, optional=True), SECRET),
        Field("death", Word(names.causes), PUBLIC),
        Field("death_turn", Number(1, 9999, none=0), PUBLIC),
    ]


def deck_fields(faces: Table) -> list[Field]:
    cards, placed = Many(Name(faces)), Many(Row(Name(faces), _SEEN), ordered=True)
    return [
        Field("top", placed, SECRET),
        Field("bag", cards, SECRET),
        Field("under", placed, SECRET),  # the next to be drawn comes first
        Field("drawn", cards, SECRET),  # in transit, and seen only by the seat whose round it is
        Field("face_up", cards, PUBLIC),  # in transit
        Field("discards", cards, PUBLIC),
        Field("removed", cards, PUBLIC),
    ]


class Layout:
    """The fields of one game, with its names."""

    def __init__(self, names: Names, actions: Table) -> None:
        self.ship = ship_fields(names)
        self.round = round_fields(names, actions)
        self.crew = crew_fields(names)
        self.ship_values = attrgetter(*[it.name for it in self.ship])
        self.crew_values = attrgetter(*[it.name for it in self.crew])
        self.faces = {
            **dict.fromkeys(ids.COLOURS[: ids.WHITE], names.items),
            "events": names.events,
            "attacks": names.attacks,
            "wounds": names.wounds,
            "intruder": names.intruder_cards,
        }
        self.decks = {deck: deck_fields(faces) for deck, faces in self.faces.items()}
        self.public_ship = [it for it in self.ship + self.round if it.public]
        self.public_crew = [it for it in self.crew if it.public]
        self.secret_crew = [it for it in self.crew if not it.public]
        self.public_decks = {
            deck: [it for it in fields if it.public] for deck, fields in self.decks.items()
        }


def clear_fields(holder: object, fields: list[Field]) -> None:
    for it in fields:
        setattr(holder, it.name, it.codec.empty())


def dump_fields(holder: object, fields: list[Field]) -> Json:
    return {it.name: it.codec.dump(getattr(holder, it.name)) for it in fields}


def load_fields(holder: object, fields: list[Field], data: Any, place: str, *others: str) -> None:
    """`others` are the keys that the caller reads itself."""
    if type(data) is not dict:
        raise GamenightError(f"{place or 'A position'} must be an object, not {quote(data)}.")
    keys = [*[it.name for it in fields], *others]
    for key in data:
        if key not in keys:
            raise unknown("key", f"{place}{key}", [place + it for it in keys])
    for key in keys:
        if key not in data:
            raise GamenightError(f"{place}{key} is missing.")
    for it in fields:
        setattr(holder, it.name, it.codec.load(data[it.name], place + it.name))
