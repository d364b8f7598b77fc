"""The order in which to visit rooms, on an empty ship with its doors open."""

from functools import cache, lru_cache
from math import comb
from typing import Final

from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.ship import ROOMS, Ship

_TO_ANYWHERE: Final = 2  # moves between a room and one that is not found yet
_EXPLORING: Final = 0.5  # what a new room costs besides, in moves


@cache
def hops(ship: Ship) -> list[list[int]]:
    """The moves between any two rooms. Room 0 stands for one that is not found yet."""
    table = [[_TO_ANYWHERE] * (ROOMS + 1) for _ in range(ROOMS + 1)]
    for start in ship.rooms:
        reached = [start]
        table[start][start] = 0
        for room in reached:
            for beyond in ship.neighbours[room]:
                if beyond not in reached:
                    table[start][beyond] = table[start][room] + 1
                    reached.append(beyond)
    return table


@cache
def _near(ship: Ship) -> list[int]:
    """By room, a mask of those within two moves."""
    return [sum(1 << it for it in ship.rooms if row[it] <= 2) for row in hops(ship)]


@lru_cache(32768)
def _order(ship: Ship, first: int, rooms: int) -> tuple[int, ...]:
    """Always the nearest next, and of those the loneliest, so that none is left stranded."""
    rest = rooms & ~(1 << first)
    if not rest:
        return (first,)
    row, near = hops(ship)[first], _near(ship)
    ranks = [(row[it], (near[it] & rest).bit_count(), it) for it in ship.rooms if rest >> it & 1]
    return (first, *_order(ship, min(ranks)[2], rest))


@cache
def _all_found(rooms: int, wanted: int, either: bool) -> list[float]:
    """By the rooms opened so far, the chance of having each wanted tile, and one of a pair."""
    wanted = min(wanted, rooms)
    return [
        comb(opened, wanted)
        / comb(rooms, wanted)
        * (1 - comb(rooms - opened, 2) / comb(rooms, 2) if either and rooms > 1 else 1)
        for opened in range(rooms + 1)
    ]


@lru_cache(4096)
def tours(
    ship: Ship, stops: int, unseen: int, wanted: int, either: bool, finale: tuple[int, ...]
) -> list[tuple[int, float]]:
    """Each room that could come first, with the moves expected after it.

    A tour takes in all `stops`, and `unseen` rooms until the wanted tiles are found, in any order.
    Then comes the `finale`, in the order given.
    """
    table = hops(ship)
    ending = sum(table[finale[at]][finale[at + 1]] for at in range(len(finale) - 1))
    if not stops | unseen:
        return [(finale[0], ending)]
    found = _all_found(unseen.bit_count(), wanted, either)
    result = []
    for first in bits(stops | unseen):
        order = _order(ship, first, stops | unseen)
        # From each place in the order, the moves that are left if the search ends there.
        left = [0.0] * len(order)
        following, after = finale[0], 0.0
        for at in range(len(order) - 1, -1, -1):
            room = order[at]
            left[at] = table[room][following] + after
            if stops >> room & 1:
                following, after = room, left[at]
        expected, walked, opened, previous = 0.0, 0.0, 0, first
        for at, room in enumerate(order):
            walked += table[previous][room]
            previous = room
            if unseen >> room & 1:
                opened += 1
                walked += _EXPLORING
                ends_here = found[opened] - (found[opened - 1] if opened > 1 else 0)
                expected += ends_here * (walked + left[at])
        result.append((first, ending + (expected if unseen else left[0])))
    return result


def share_out(
    ship: Ship, crew: list[tuple[int, int]], rooms: int, load: float
) -> tuple[list[int], int]:
    """For characters given as (room, handicap in moves): a mask of rooms for each, and roughly the
    moves until the last has finished. Each room goes to the nearest, so walking on keeps it.
    """
    table = hops(ship)
    shares, longest = [0] * len(crew), 0
    nearest = [(min([table[at][room] + late for at, late in crew]), room) for room in bits(rooms)]
    for _, room in sorted(nearest):
        _, who = min(
            [
                (table[at][room] + late + load * shares[who].bit_count(), who)
                for who, (at, late) in enumerate(crew)
            ]
        )
        shares[who] |= 1 << room
        longest = max(longest, table[crew[who][0]][room] + shares[who].bit_count())
    return shares, longest
