"""What a survivor goes through at the end (C7.1), and how bots and warnings foresee it."""

from math import comb
from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Affliction
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import plus
from gamenight.games.nemesis.engine.rules.cards import TurnUpCard, discard_shown
from gamenight.games.nemesis.engine.rules.contamination import (
    Scan,
    show_all_contamination,
    shuffle_hand_in,
)
from gamenight.games.nemesis.engine.rules.wounds import perish
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import SeatRule
from gamenight.games.nemesis.packs.base.intruders.larvae import TEST_CARDS
from gamenight.games.nemesis.packs.carnomorphs.mutations import (
    FATAL_MARKERS,
    MARKERS,
    draw_mutations,
    has_mutation,
)

FATAL_MARKER: Final = "You have three mutation markers, and this brings the fourth, which kills."


class CheckMutation(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        s.tell("final-scan", seat=seat)
        shuffle_hand_in(s, seat)
        if not has_mutation(s, seat):
            show_all_contamination(s, seat)
        s.push(Scan(seat), EndFinalScan(seat), TestIfMutated(seat))


class EndFinalScan(SeatRule):
    """No mutation can be used any more, so the survivor is spared the choice of two."""

    def run(self, s: GameState) -> None:
        character = s.crew[self.seat]
        if ids.INFECTED in character.shown:
            draw_mutations(s, self.seat, 1)
        character.deck = plus(character.deck, *character.shown, *character.discards)
        character.shown = character.discards = ()


class TestIfMutated(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        if has_mutation(s, seat):
            s.tell("mutation-test", seat=seat, count=TEST_CARDS)
            s.push(*[TurnUpCard(seat)] * TEST_CARDS, CountMarkers(seat))
        else:
            s.tell("in-the-clear", seat=seat)


class CountMarkers(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        gained = sum(it >= ids.CONTAMINATION for it in discard_shown(s, seat))
        MARKERS.set(s, markers := min(FATAL_MARKERS, MARKERS.get(s, seat) + gained), seat)
        if gained:
            s.tell("marked", seat=seat, count=markers, fatal=FATAL_MARKERS)
        if markers == FATAL_MARKERS:
            perish(s, seat, "mutation")
        else:
            s.tell("pulls-through", seat=seat)


class Mutated(Affliction):
    """The stage is 2 for each marker, and 1 for a mutation card."""

    def stage(self, s: GameState, seat: int) -> int:
        return int(2 * MARKERS.get(s, seat) + has_mutation(s, seat))

    def after_scan(self, stage: int) -> int:
        if stage % 2 == 0:
            return stage + 1
        return NONE if stage // 2 + 1 >= FATAL_MARKERS else stage + 2

    def after_attack(self, stage: int) -> int:
        return stage | 1

    def after_cure(self, stage: int) -> int:
        return stage & ~1

    def survives(self, s: GameState, stage: int, infected: float, cards: int, dirty: int) -> float:
        fatal = range(max(0, FATAL_MARKERS - stage // 2), TEST_CARDS + 1)
        ways = sum(comb(dirty, it) * comb(cards, TEST_CARDS - it) for it in fatal)
        return 1 - (1.0 if stage % 2 else infected) * ways / max(1, comb(cards + dirty, TEST_CARDS))

    def warning(self) -> str:
        return "You have three mutation markers, so an infected card in your hand will kill you."


def marker_risk(s: GameState, seat: int) -> float:
    """The chance of surviving that one more marker would cost, with one more bad card to come."""
    affliction, cards = Mutated(), s.crew[seat].all_cards()
    dirty, stage = sum(it >= ids.CONTAMINATION for it in cards), affliction.stage(s, seat)
    if (worse := affliction.after_scan(stage)) == NONE:
        return 1.0
    now, then = (
        affliction.survives(s, it, 1, len(cards) - dirty, dirty + 1) for it in (stage, worse)
    )
    return now - then
