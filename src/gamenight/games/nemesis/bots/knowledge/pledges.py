"""Which promises still stand, which were kept, and which were broken."""

from typing import Final

from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import BROKEN, KEPT, LAPSED, OPEN, Pledge
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE

# The turns that each may take, after the one in which it is promised.
_TERMS: Final = {"fight": 1, "give": 2, "hold": 2, "come": 3, "check": 3, "repair": 4, "course": 4}
_LONG_TERM: Final = 99  # for the rest, which nobody can be held to


def has_term(pledge: Pledge) -> bool:
    return pledge.deed in _TERMS


def turns_left(o: Outlook, pledge: Pledge) -> int:
    """After this one."""
    return pledge.turn + _TERMS.get(pledge.deed, _LONG_TERM) - o.s.turn


def standing(o: Outlook) -> list[Pledge]:
    """Everybody's."""
    if o.standing is None:
        o.standing = [it for it in o.memory.pledges if it.fate == OPEN and fate(o, it) == OPEN]
    return o.standing


def own(o: Outlook) -> list[Pledge]:
    return [it for it in standing(o) if it.seat == o.seat]


def fate(o: Outlook, pledge: Pledge) -> int:
    """As far as the seat can tell."""
    if pledge.fate != OPEN:
        return pledge.fate
    maker = o.s.crew[pledge.seat]
    if pledge.deed == "come" and room_of(o, pledge) and pledge.visited >> room_of(o, pledge) & 1:
        return KEPT
    if maker.status == ids.DEAD or is_needless(o, pledge):
        return LAPSED
    if maker.is_awake() and turns_left(o, pledge) >= 0:
        return OPEN
    binding = has_term(pledge) and pledge.deed != "hold" and pledge.line != NONE
    return BROKEN if binding else LAPSED


def is_needless(o: Outlook, pledge: Pledge) -> bool:
    """Whether it is done already, or could help nobody now."""
    s, deed, seat = o.s, pledge.deed, pledge.seat
    if deed in ("fight", "give", "hold"):
        return not s.crew[pledge.to].is_awake() or (deed == "fight" and not s.in_combat(pledge.to))
    if deed == "check":
        seen = s.coordinates_seen if pledge.engine == NONE else s.engines_seen[pledge.engine]
        return bool(seen >> seat & 1)
    if deed == "repair":
        return o.engine(pledge.engine) == ids.WORKING
    if deed == "course":
        places = o.places()
        return o.anyone(ids.HIBERNATING) or (bool(places) and places[s.destination] == pledge.thing)
    if deed == "revive":
        return s.crew[pledge.to].status != ids.DEAD
    if deed == "signal":
        return s.crew[seat].signal
    if deed == "egg":
        return s.rules.egg in s.crew[seat].held or not s.nest_eggs
    return not s.nest_eggs if deed == "nest" else deed == "self-destruct" and not s.self_destruct


def tile_of(o: Outlook, pledge: Pledge) -> int:
    """Where it is to be done. NONE if that is wherever the other is, or no one place."""
    s, deed = o.s, pledge.deed
    if pledge.engine != NONE:
        return kit.ENGINE_ROOMS[pledge.engine]
    if deed in ("check", "course"):
        return kit.COCKPIT
    if deed == "come":
        return s.names.tiles.index(pledge.thing)
    if deed in ("nest", "egg"):
        return s.rules.egg_tile
    return (
        kit.COMMS_ROOM if deed == "signal" else kit.GENERATOR if deed == "self-destruct" else NONE
    )


def room_of(o: Outlook, pledge: Pledge) -> int:
    """0 if it knows of none."""
    if pledge.deed in ("fight", "give"):
        return o.s.crew[pledge.to].room
    return o.find(tile_of(o, pledge))
