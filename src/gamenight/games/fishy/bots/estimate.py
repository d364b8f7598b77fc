"""Estimates who will land each fish, and from that who will win."""

import json
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from math import sqrt
from typing import Final

from gamenight.bots.evaluator import softmax
from gamenight.games.fishy.components import Pond
from gamenight.games.fishy.state import KINDS

_TURNS: Final = 12  # how far ahead the race for a fish is followed
_PICK_CHANCE: Final = 0.3  # the chance that a player who could land a fish picks that one


@dataclass(frozen=True, eq=False)
class Weights:
    """Players take the best fish first, wherever they lie, so a fish near a dock is mostly worth
    the turn that it saves, and little for its colour. fitted.json has the values.
    """

    per_fish: float  # of an average fish's points
    per_point: float
    last_fish: float  # more per point, divided among the fish that are left
    catch: float  # of the points that a player's next roll can expect to land
    thefts: float  # a steal's effect is counted for this many turns to come
    thefts_per_fish: float  # and this many more for each fish left
    variance: float  # the variance that each fish left adds, in average fish squared
    crocodile_share: float  # its share of the points that do not depend on squares


SHIPPED: Final = Weights(
    **json.loads(files("gamenight.games.fishy.bots").joinpath("fitted.json").read_bytes())[
        "weights"
    ]
)


@lru_cache(maxsize=32)
def landing_odds(pond: Pond, dock: int) -> list[float]:
    """[square]: the chance that a roll could land a fish from there."""
    tows = [roll for roll in pond.rolls if roll != pond.steal_on]
    return [
        sum(roll >= pond.steps_to_dock(square, dock) for roll in tows) / len(pond.rolls)
        for square in range(pond.grid.size)
    ]


def crocodile_swims(pond: Pond, crocodile: int, spins: int) -> list[tuple[int, int, int, float]]:
    """Each possible swim in the next spins, as (spins before it, from, to, chance)."""
    swims: list[tuple[int, int, int, float]] = []
    odds = {crocodile: 1.0}
    for earlier in range(spins):
        before, odds = odds, {}
        for square, chance in before.items():
            for spin in pond.spinner:
                to = pond.crocodile_to[spin - pond.spin_id][square]
                odds[to] = odds.get(to, 0.0) + chance / len(pond.spinner)
                swims.append((earlier, square, to, chance / len(pond.spinner)))
    return swims


@lru_cache(maxsize=256)
def crocodile_arrivals(pond: Pond, crocodile: int) -> list[list[float]]:
    """[spins before it][square]: the chance that a spin brings the crocodile onto the square."""
    arrivals = [[0.0] * pond.grid.size for _ in range(_TURNS)]
    for earlier, square, to, chance in crocodile_swims(pond, crocodile, _TURNS):
        if to != square:
            arrivals[earlier][to] += chance
    return arrivals


class WinEstimator:
    """Holds for the start of one player's turn. An owner is a seat or the crocodile."""

    def __init__(
        self, pond: Pond, docks: tuple[int, ...], player: int, crocodile: int, weights: Weights
    ) -> None:
        self._w = weights
        self._points = pond.points
        self._player = player
        self._reach = [landing_odds(pond, dock) for dock in docks]
        total = sum(count * points for count, points in zip(pond.fish, pond.points, strict=True))
        self._average = total / sum(pond.fish) or 1.0  # the points of an average fish
        self._steals = pond.rolls.count(pond.steal_on) / len(pond.rolls)
        races = [self._race(pond, docks, square, crocodile) for square in range(pond.grid.size)]
        # [owner][square]: the chance of getting a fish that is left there.
        self.shares = [[race[owner] for race in races] for owner in range(len(docks) + 1)]
        # [square]: how much likelier the seat that moved last is to get it than a rival is.
        last = (player - 1) % len(docks)
        self.advantage = [it[last] - (1 - it[last] - it[-1]) / (len(docks) - 1) for it in races]

    def _race(self, pond: Pond, docks: tuple[int, ...], square: int, crocodile: int) -> list[float]:
        players = len(self._reach)
        shares, left = [0.0] * (players + 1), 1.0
        for turn, arrivals in enumerate(crocodile_arrivals(pond, crocodile)):
            seat = (self._player + turn) % players
            eaten = left * arrivals[square]
            # The small part gives a direction to fish that no roll reaches yet.
            near = self._reach[seat][square] + 0.02 / pond.steps_to_dock(square, docks[seat])
            landed = (left - eaten) * _PICK_CHANCE * near
            shares[players] += eaten
            shares[seat] += landed
            left -= eaten + landed
        return [share + left / len(shares) for share in shares]

    def worth(self, points: int, fish_left: int) -> float:
        """How many points depend on which square a fish lies on."""
        return self._w.per_fish * self._average + points * (
            self._w.per_point + self._w.last_fish / fish_left
        )

    def odds(self, piles: list[tuple[int, ...]], hauls: list[int], fish_left: int) -> list[float]:
        """Each seat's chance of winning."""
        points, players, average = self._points, len(self._reach), self._average
        totals = [
            float(sum([hauls[owner * KINDS + c] * points[c] for c in range(KINDS)]))
            for owner in range(players + 1)
        ]
        if not fish_left:
            best = max(totals)
            winners = totals[:players].count(best)
            return [1 / winners if total == best else 0.0 for total in totals[:players]]
        gains = self._thefts(totals, hauls, fish_left)
        worths = [self.worth(it, fish_left) for it in points]
        stakes: list[tuple[int, float]] = []
        tops: list[tuple[int, int]] = []
        unallotted = 0.0
        for square, pile in enumerate(piles):
            if pile:
                tops.append((points[pile[-1]], square))
                for colour in pile:
                    stakes.append((square, worths[colour]))
                    unallotted += points[colour] - worths[colour]
        tops.sort(reverse=True)
        for seat in range(players):
            gains[seat] += unallotted * (1 - self._w.crocodile_share) / players + self._catch(
                seat, tops
            )
        gains.append(unallotted * self._w.crocodile_share)
        deviation = average * sqrt(self._w.variance * (fish_left + 1))
        for owner, shares in enumerate(self.shares):
            allotted = sum([shares[square] * worth for square, worth in stakes])
            totals[owner] = (totals[owner] + gains[owner] + allotted) / deviation
        return softmax(totals)[:players]

    def _catch(self, seat: int, tops: list[tuple[int, int]]) -> float:
        """Credit for what the seat's next roll could land. `tops` has the best fish first."""
        near, covered, expected = self._reach[seat], 0.0, 0.0
        for points, square in tops:
            if near[square] > covered:
                expected += points * (near[square] - covered)
                covered = near[square]
        return self._w.catch * expected

    def _thefts(self, scores: list[float], hauls: list[int], fish_left: int) -> list[float]:
        """What each seat can expect from steals. Cheap fish in a haul protect the valuable ones."""
        players, to_come = len(self._reach), fish_left / 4
        loot = [
            (scores[seat] + self._average * to_come)
            / (sum(hauls[seat * KINDS : (seat + 1) * KINDS]) + to_come)
            for seat in range(players)
        ]
        thefts = self._steals * (self._w.thefts + self._w.thefts_per_fish * fish_left) * 2 / players
        theirs = [(sum(loot) - own) / (players - 1) for own in loot]
        gains = [thefts * (theirs[seat] - loot[seat]) for seat in range(players)]
        gains[self._player] += 2 * self._steals * theirs[self._player]
        return gains


@lru_cache(maxsize=1024)
def win_estimator(
    pond: Pond, docks: tuple[int, ...], player: int, crocodile: int, weights: Weights
) -> WinEstimator:
    return WinEstimator(pond, docks, player, crocodile, weights)
