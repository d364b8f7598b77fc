"""The insanity track (V2), and the check at the end (V9)."""

from typing import Final

from gamenight.games.nemesis.effects.combining import Either, Modified, behind
from gamenight.games.nemesis.effects.contamination import AndMayScanHand, ScanHand
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.codecs import Number
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.rules.cards import TurnUpCard, discard_shown
from gamenight.games.nemesis.engine.rules.wounds import die, perish
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import CrewRule, SeatRule
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.engine.variables import Variable
from gamenight.games.nemesis.packs.base.intruders.larvae import TEST_CARDS

SANE: Final = 1
UNHINGED: Final = 3  # no rest brings a character back from here
MAD: Final = 5

INSANITY: Final = Variable("insanity", Number(SANE, MAD), per_character=True)
FINAL_CARDS: Final = "final-cards"  # a moment: the cards that a survivor at 5 draws


def insanity(s: GameState, seat: int) -> int:
    level: int = INSANITY.get(s, seat)
    return level


def set_insanity(s: GameState, seat: int, level: int) -> None:
    before = insanity(s, seat)
    INSANITY.set(s, level, seat)
    if level > before:
        s.tell("insanity-rises", seat=seat, level=level)
    elif level < before:
        s.tell("insanity-falls", seat=seat, level=level)


class RaiseInsanity(CrewRule):
    """V2: past the end of the track, the character dies."""

    def run(self, s: GameState) -> None:
        level = insanity(s, self.seat)
        if level == MAD:
            die(s, self.seat, "insanity")
        else:
            set_insanity(s, self.seat, level + 1)


def rested(level: int) -> int:
    """The level after one step down, which 1 and 3 do not allow."""
    return level if level in (SANE, UNHINGED) else level - 1


class GoMad(Trigger):
    """V2: what an infected card leads to."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        set_insanity(s, at.seat, MAD)
        return value


class Recover(Trigger):
    """After a cure, or a revival."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        set_insanity(s, at.seat, min(UNHINGED, insanity(s, at.seat)))
        return value


class Calm(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        level = insanity(s, seat)
        return ALWAYS if rested(level) < level else f"Insanity cannot be lowered from {level}."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        set_insanity(s, seat, rested(insanity(s, seat)))


class CalmAnd(Modified):
    """With whatever else the room does, if that is possible."""

    def plans(self, s: GameState, seat: int) -> Plans:
        return Calm().plans(s, seat)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        if not isinstance(self.effect.plans(s, seat), str):
            self.effect.resolve(s, seat, ())
        Calm().resolve(s, seat, ())


class CalmAndMayScan(AndMayScanHand):
    """Unlike its parent, it needs the first half."""

    def plans(self, s: GameState, seat: int) -> Plans:
        calming = self.effect.plans(s, seat)
        return calming if isinstance(calming, str) else super().plans(s, seat)


class OnlyScan(Modified):
    """It is declared with `accept`, as every scan of the hand is that could be left out."""

    def plans(self, s: GameState, seat: int) -> Plans:
        plans = self.effect.plans(s, seat)
        return behind(s.notation.accept, plans) or plans


def resting(also: Effect | None = None) -> Effect:
    """V2: lower insanity, scan the hand, or do both."""
    without = OnlyScan(ScanHand()) if also is None else AndMayScanHand(also)
    calming = Calm() if also is None else CalmAnd(also)
    return Either(lower_insanity=CalmAndMayScan(calming), keep_insanity=without)


class CheckSanity(SeatRule):
    """V9: the final check of a survivor."""

    def run(self, s: GameState) -> None:
        seat = self.seat
        character = s.crew[seat]
        cards = character.all_cards()
        dirty = len([card for card in cards if card >= ids.CONTAMINATION])
        s.tell("final-scan", seat=seat)
        set_insanity(s, seat, min(MAD, insanity(s, seat) + dirty))
        if insanity(s, seat) < MAD:
            s.tell("stays-sane", seat=seat)
            return
        character.deck, character.hand, character.discards = cards, (), ()
        count = adjust(s, FINAL_CARDS, TEST_CARDS, report=True)
        s.tell("sanity-test", seat=seat, count=count)
        s.push(*[TurnUpCard(seat)] * count, EndSanityTest(seat))


class EndSanityTest(SeatRule):
    def run(self, s: GameState) -> None:
        if any(card >= ids.CONTAMINATION for card in discard_shown(s, self.seat)):
            perish(s, self.seat, "insanity")
        else:
            s.tell("pulls-through", seat=self.seat)
