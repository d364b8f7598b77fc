"""Fire, malfunctions and slime."""

from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ship import across
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust


def ignite(s: GameState, room: int) -> None:
    """4.4: a fire with no marker left destroys the ship."""
    if s.is_burning(room) or s.halted:
        return
    if s.fire.bit_count() == s.rules.fire:
        s.tell("no-marker", room=room, fire=True)
        s.halt(ids.BURNT)
        return
    s.fire |= 1 << room
    s.tell("fire", room=room)


def extinguish(s: GameState, room: int) -> None:
    if s.is_burning(room):
        s.fire &= ~(1 << room)
        s.tell("fire-out", room=room)


def spread_fire(s: GameState, rooms: list[int]) -> None:
    """To their neighbours, but never through a closed door or a technical corridor."""
    ways = [(door, room) for room in rooms for door in s.ship.doors[room]]
    for room in sorted({across(door, room) for door, room in ways if not s.is_closed(door)}):
        ignite(s, room)


def can_break(s: GameState, room: int) -> bool:
    """4.4 and 4.6: whether the room can take a malfunction marker."""
    return s.is_explored(room) and not s.rules.rooms[s.tiles[room]].bare and not s.is_broken(room)


def break_room(s: GameState, room: int) -> None:
    if not can_break(s, room) or s.halted:
        return
    if s.malfunctions.bit_count() == s.rules.malfunction:
        s.tell("no-marker", room=room, fire=False)
        s.halt(ids.BROKEN)
        return
    s.malfunctions |= 1 << room
    s.tell("malfunction", room=room)


def slime(s: GameState, seat: int) -> None:
    """4.7: the character is slimed, unless they are already."""
    if not s.crew[seat].slimed:
        s.crew[seat].slimed = True
        s.tell("slimed", seat=seat)


def is_slimed(s: GameState, seat: int) -> bool:
    """For every rule but those that add or remove slime."""
    return s.crew[seat].slimed and minds_slime(s, seat)


def minds_slime(s: GameState, seat: int) -> bool:
    return adjust(s, moments.SLIMED, 1, seat) == 1


def minds_fire(s: GameState, seat: int) -> bool:
    return adjust(s, moments.BURNS, 1, seat) == 1


def wounding_rooms(s: GameState, seat: int) -> int:
    """A mask, for warnings and bots. It rests only on what the seat knows."""
    return adjust(s, moments.WOUNDING_ROOMS, 0, seat)
