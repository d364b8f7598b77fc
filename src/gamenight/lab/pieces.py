"""What became of each card and room, and what drawing it did to the chance of winning.

Games that meet a card differ from the rest in many ways: they last longer, for one. But which card
a draw turns up is random, so wins are set against each card's `luck` in the draws alone.
"""

from dataclasses import dataclass
from math import sqrt
from typing import Final

from gamenight.core.definition.analyst import Usage

_UNIT: Final = 1_000_000  # totals are whole numbers, so that the order of adding changes nothing
_FEWEST_DRAWS: Final = 10


@dataclass(slots=True)
class PieceTotals:
    met: int = 0  # games
    used: int = 0
    spread: int = 0
    luck: int = 0
    luck_won: int = 0  # each game's luck times its winners, and so on
    luck_luck: int = 0
    luck_luck_won: int = 0
    luck_luck_won_won: int = 0

    def add(self, usage: Usage, winners: int) -> None:
        luck = round(usage.luck * _UNIT)
        self.met += usage.met
        self.used += usage.used
        self.spread += round(usage.spread * _UNIT)
        self.luck += luck
        self.luck_won += luck * winners
        self.luck_luck += luck**2
        self.luck_luck_won += luck**2 * winners
        self.luck_luck_won_won += (luck * winners) ** 2

    def merge(self, other: "PieceTotals") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def effect(self, winners: float, players: int) -> tuple[float, float] | None:
        """What one draw of it, in place of another card, adds to a player's chance of winning; and
        the standard error. `winners` is their mean number. None if it was seldom left to chance.
        """
        if self.spread < _FEWEST_DRAWS * _UNIT:
            return None
        squares = self.luck_luck_won_won - 2 * winners * self.luck_luck_won
        squares += winners**2 * self.luck_luck
        if squares <= 0:  # every game had the same result
            return None
        scale = self.spread * players
        return (self.luck_won - winners * self.luck) / scale, sqrt(squares) / scale
