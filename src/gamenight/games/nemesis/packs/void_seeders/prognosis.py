"""What insanity is likely to lead to, for the bots and the warnings."""

from collections import Counter
from functools import cache
from math import comb
from typing import Final

from gamenight.games.nemesis.engine.effect import Affliction, AttackEffect, Effect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import minus
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.packs.base.intruders.larvae import TEST_CARDS
from gamenight.games.nemesis.packs.void_seeders import panic_effects
from gamenight.games.nemesis.packs.void_seeders.attacks import Dismay, Dread
from gamenight.games.nemesis.packs.void_seeders.event_effects import Fear, Monophobia, Neurosis
from gamenight.games.nemesis.packs.void_seeders.insanity import (
    FINAL_CARDS,
    MAD,
    UNHINGED,
    Calm,
    CalmAnd,
    insanity,
    rested,
)
from gamenight.games.nemesis.packs.void_seeders.panic import PANIC_CARDS, PANIC_DECK
from gamenight.games.nemesis.packs.void_seeders.seeders import lair_rooms

# A rough model of one turn aboard: the chance of each thing that may happen in it.
_PANICS: Final = 0.65
_CONTAMINATED: Final = 0.42
_RESTS: Final = 0.35
_SHEDS: Final = 0.15  # a contamination card, if there is one
_SCANNED: Final = 0.07  # that an event scans a given card
_INFECTED: Final = 0.26  # of a card that has not been scanned
_KILLED: Final = {1: 0.0, 2: 0.02, 3: 0.02, 4: 0.05, 5: 0.08}  # by level, by the kind that is met
_DECK: Final = 10
_MOST_DIRTY: Final = 9
# These raise insanity themselves, or else can seldom be resolved.
_RAISING: Final = (
    panic_effects.Defeatism,
    panic_effects.Demotivation,
    panic_effects.InsaneCourage,
    panic_effects.Sabotage,
)


@cache
def _panics(level: int) -> list[tuple[float, int, int]]:
    found: Counter[tuple[int, int]] = Counter()
    for card in PANIC_CARDS:
        if level < card.level or isinstance(card.effect, (*_RAISING, panic_effects.HeartAttack)):
            found[NONE if level == MAD else level + 1, 0] += card.copies
        else:
            found[level, card.effect.wounds] += card.copies
    return [(count / len(PANIC_DECK.cards), it[0], it[1]) for it, count in found.items()]


def _passes(level: int, cards: int, dirty: int, drawn: int) -> float:
    """The final check."""
    drawn = min(drawn, cards + dirty)
    return 1.0 if level + dirty < MAD else comb(cards, drawn) / comb(cards + dirty, drawn)


@cache
def _lasts(level: int, dirty: int, infected: bool, turns: int, drawn: int) -> float:
    if not turns:
        return _passes(level, _DECK, dirty, drawn)

    def later(level: int, dirty: int) -> float:
        """From the start of the next turn, in which it may rest."""
        same = _lasts(level, dirty, infected, turns - 1, drawn)
        shed = _lasts(level, max(int(infected), dirty - 1), infected, turns - 1, drawn)
        calmed = _lasts(rested(level), dirty, infected, turns - 1, drawn)
        return same + _RESTS * (calmed - same) + _SHEDS * (shed - same)

    def dirtied(level: int) -> float:
        worse = later(level, min(dirty + 1, _MOST_DIRTY))
        return _CONTAMINATED * worse + (1 - _CONTAMINATED) * later(level, dirty)

    shaken = sum([chance * dirtied(it) for chance, it, _ in _panics(level) if it != NONE], 0.0)
    usual = _PANICS * shaken + (1 - _PANICS) * dirtied(level)
    terror = _SCANNED * (infected + _INFECTED * (dirty - infected))
    return (1 - _KILLED[level]) * (terror * dirtied(MAD) + (1 - terror) * usual)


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

    def survives(self, s: GameState, stage: int, infected: float, cards: int, dirty: int) -> float:
        return _passes(stage, cards, dirty, adjust(s, FINAL_CARDS, TEST_CARDS))

    def foresee(self, s: GameState, seat: int, room: int, hand: int) -> tuple[float, float]:
        deck = s.event_deck
        coming = [
            s.rules.events[it].effect
            for it in minus(s.rules.event_deck, *deck.discards, *deck.removed) or deck.discards
        ]
        fear = sum(isinstance(it, Fear) for it in coming) * (insanity(s, seat) > hand)
        alone = all(it == seat for it in s.characters_in(room)) and room not in s.lairs
        near = any(it == room or it in s.ship.neighbours[room] for it in lair_rooms(s))
        panics = sum(isinstance(it, Monophobia) for it in coming) * alone
        panics += sum(isinstance(it, Neurosis) for it in coming) * near
        return fear / len(coming), panics / len(coming)

    def lasts(
        self, s: GameState, stage: int, dirty: int, infected: bool, turns: int, now: float
    ) -> float:
        drawn = adjust(s, FINAL_CARDS, TEST_CARDS)
        return _lasts(stage, min(dirty, _MOST_DIRTY), infected, turns, drawn) if turns > 0 else now
