"""What insanity is likely to lead to, for the bots and the warnings."""

from collections import Counter
from functools import cache
from math import comb
from typing import Final

from gamenight.games.nemesis.engine.effect import Affliction, AttackEffect, Effect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.packs.void_seeders import fits
from gamenight.games.nemesis.packs.void_seeders.attacks import Dismay, Dread
from gamenight.games.nemesis.packs.void_seeders.insanity import (
    FINAL_CARDS,
    MAD,
    TEST_CARDS,
    UNHINGED,
    Calm,
    CalmAnd,
    insanity,
    rested,
)
from gamenight.games.nemesis.packs.void_seeders.panic import PANIC_CARDS, PANIC_DECK

# By level, roughly: the chance that a turn aboard is fatal, by a panic or by what is met.
_PERIL: Final = {1: 0.0, 2: 0.006, 3: 0.016, 4: 0.045, 5: 0.13}
# These raise insanity themselves, or else can seldom be resolved.
_RAISING: Final = (fits.Defeatism, fits.Demotivation, fits.InsaneCourage, fits.Sabotage)


@cache
def _panics(level: int) -> list[tuple[float, int, int]]:
    found: Counter[tuple[int, int]] = Counter()
    for card in PANIC_CARDS:
        if level < card.level or isinstance(card.fit, (*_RAISING, fits.HeartAttack)):
            found[NONE if level == MAD else level + 1, 0] += card.copies
        else:
            found[level, card.fit.wounds] += card.copies
    return [(count / len(PANIC_DECK.cards), it[0], it[1]) for it, count in found.items()]


class Insanity(Affliction):
    """A stage is a level of insanity, and a shock is a panic."""

    def stage(self, s: GameState, seat: int) -> int:
        return insanity(s, seat)

    def after_scan(self, stage: int) -> int:
        return MAD

    def after_cure(self, stage: int) -> int:
        return min(stage, UNHINGED)

    def after_rest(self, stage: int) -> int:
        return rested(stage)

    def is_restful(self, effect: Effect) -> bool:
        return isinstance(effect, Calm | CalmAnd)

    def shocks(self, stage: int) -> list[tuple[float, int, int]]:
        return _panics(stage)

    def is_shocking(self, effect: AttackEffect) -> bool:
        return isinstance(effect, Dismay | Dread)

    def peril(self, stage: int) -> float:
        return _PERIL[stage]

    def survives(self, s: GameState, stage: int, infected: float, cards: int, dirty: int) -> float:
        if stage + dirty < MAD:
            return 1.0
        drawn = min(adjust(s, FINAL_CARDS, TEST_CARDS), cards + dirty)
        return comb(cards, drawn) / comb(cards + dirty, drawn)
