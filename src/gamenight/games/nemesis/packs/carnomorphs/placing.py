"""The names of the four kinds, and putting one on the board with no encounter."""

from typing import Final

from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.eggs import eggs_in
from gamenight.games.nemesis.engine.rules.intruders import free_miniature, place
from gamenight.games.nemesis.engine.state import GameState

METAGORGER: Final = "metagorger"
SHAMBLER: Final = "shambler"
FLESHBEAST: Final = "fleshbeast"
BUTCHER: Final = "butcher"
BLUE: Final = "blue-metagorger"  # only a token, which brings a Metagorger

GROWN: Final = (SHAMBLER, FLESHBEAST, BUTCHER)
SMALLEST_FIRST: Final = (METAGORGER, *GROWN)


def kind_of(s: GameState, intruder: int) -> str:
    return s.rules.intruders[intruder].name


def of_kind(s: GameState, intruders: list[int], *kinds: str) -> list[int]:
    return [it for it in intruders if kind_of(s, it) in kinds]


def put(s: GameState, kind: str, room: int, enters: bool = True) -> None:
    """C2.3: with no miniature free, nothing is placed."""
    intruder = free_miniature(s, s.rules.kind_ids[kind])
    if intruder == NONE:
        s.tell("no-miniature", intruder=kind)
    else:
        place(s, intruder, room, enters)


def rooms_with_objects(s: GameState) -> list[int]:
    """Lying or held. The Nest's own eggs count once it is explored."""
    return [
        room
        for room in s.ship.rooms
        if s.objects[room]
        or eggs_in(s, room)
        or any(s.rules.is_object[it] for seat in s.characters_in(room) for it in s.crew[seat].held)
    ]
