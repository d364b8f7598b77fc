"""A board: its corridors, and which set of tiles each room is dealt from."""

from typing import Final

from gamenight.games.nemesis.engine.ids import Table, table

ROOMS: Final = 21  # numbered from 1; 0 is nowhere

# Every corridor that the notation has, so that an action's id is the same on any board.
CORRIDORS: Final[Table] = table("""
    technical technical-blue technical-red 1-2 1-3 1-4 2-3 2-6 3-6 3-7 4-5 4-7 4-8 4-10 5-6 5-8a
    5-8b 5-10 6-7 6-9 6-11 6-12 7-8 8-9 8-10 8-11 8-12 9-12 10-13 10-14 11-13a 11-13b 11-14 11-15
    12-16 13-14 13-16 13-19 14-15 14-17 15-16 15-18 15-19 16-21 17-18a 17-18b 17-19 17-20 18-20
    18-21 20-21a 20-21b
""")
_NETWORKS: Final = {"T": "technical", "R": "technical-red", "B": "technical-blue"}


def _ends(corridor: str) -> tuple[int, int]:
    """Its rooms, lower first. A network has none."""
    low, _, high = corridor.rstrip("ab").partition("-")
    return (int(low), int(high)) if low.isdigit() else (0, 0)


ENDS: Final = tuple([_ends(it) for it in CORRIDORS])


def _corridor(room: int, leads_to: str) -> int:
    if leads_to in _NETWORKS:
        return CORRIDORS.index(_NETWORKS[leads_to])
    number = leads_to.rstrip("ab")
    low, high = sorted((room, int(number)))
    return CORRIDORS.index(f"{low}-{high}{leads_to[len(number) :]}")


def is_technical(corridor: int) -> bool:
    return ENDS[corridor][0] == 0


def across(corridor: int, room: int) -> int:
    """The room at the other end of an ordinary corridor."""
    low, high = ENDS[corridor]
    return low + high - room


class Ship:
    """Each table is indexed by room. Sets of corridors are bit masks where the state keeps them."""

    def __init__(self, drawing: str) -> None:
        self.rooms = list(range(1, ROOMS + 1))
        self.slot = [0]  # 1 or 2 for a face-down tile of that set, else 0
        self.place = [(0, 0)]
        self.exits: list[list[int]] = [[]]  # the corridor at each exit number, less 1
        for number, slot, *leads_to, x, y in [it.split() for it in drawing.strip().splitlines()]:
            self.slot.append(int(slot) if slot.isdigit() else 0)
            self.place.append((int(x), int(y)))
            self.exits.append([_corridor(int(number), to) for to in leads_to])
        self.corridors = [sorted(set(exits)) for exits in self.exits]  # technical too
        self.corridor_mask = [sum(1 << it for it in around) for around in self.corridors]
        self.doors = [[it for it in around if not is_technical(it)] for around in self.corridors]
        self.networks = [[it for it in around if is_technical(it)] for around in self.corridors]
        self.neighbours = [
            sorted({across(door, room) for door in doors}) for room, doors in enumerate(self.doors)
        ]
        self._between = [
            [[door for door in doors if across(door, room) == other] for other in range(ROOMS + 1)]
            for room, doors in enumerate(self.doors)
        ]
        # The other rooms with an entrance to one of its networks.
        self.crawls = [
            [it for it in self.rooms if it != room and {*self.networks[it]} & {*networks}]
            for room, networks in enumerate(self.networks)
        ]
        self.all_doors = sorted({door for doors in self.doors for door in doors})
        self.all_networks = sorted({it for networks in self.networks for it in networks})

    def between(self, room: int, other: int) -> list[int]:
        return self._between[room][other]
