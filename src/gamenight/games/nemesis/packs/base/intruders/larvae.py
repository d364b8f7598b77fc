"""How the intruders infect the crew: larvae (6.8, 7.5), and the test at the end (11.4)."""

from math import comb
from typing import Final

from gamenight.games.nemesis.effects.events import is_among_the_eggs, seats_in_rooms
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Affliction, AttackEffect, EventEffect
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import plus
from gamenight.games.nemesis.engine.rules.cards import TurnUpCard, discard_shown
from gamenight.games.nemesis.engine.rules.contamination import (
    Scan,
    contaminate,
    show_all_contamination,
    shuffle_hand_in,
)
from gamenight.games.nemesis.engine.rules.eggs import lose_own_eggs
from gamenight.games.nemesis.engine.rules.intruders import add_token, free_miniature, place, remove
from gamenight.games.nemesis.engine.rules.wounds import die, perish, together
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import CrewRule, SeatRule
from gamenight.games.nemesis.engine.variables import Variable

LARVA: Final = Variable("larva", per_character=True)
TEST_CARDS: Final = 4


def has_larva(s: GameState, seat: int) -> bool:
    return bool(LARVA.get(s, seat))


def gain_larva(s: GameState, seat: int) -> None:
    if not has_larva(s, seat):
        LARVA.set(s, True, seat)
        s.tell("larva", seat=seat)


def infest(s: GameState, seat: int) -> None:
    """6.8: the character gains a larva and a contamination card."""
    gain_larva(s, seat)
    contaminate(s, seat)


class Larva(Affliction):
    """The stage is 1 with a larva."""

    def stage(self, s: GameState, seat: int) -> int:
        return int(has_larva(s, seat))

    def after_scan(self, stage: int) -> int:
        return NONE if stage else 1

    def after_attack(self, stage: int) -> int:
        return 1

    def after_cure(self, stage: int) -> int:
        return 0

    def survives(self, s: GameState, stage: int, infected: float, cards: int, dirty: int) -> float:
        tested = 1.0 if stage or s.rules.test_everyone else infected
        passes = comb(cards, TEST_CARDS) / max(1, comb(cards + dirty, TEST_CARDS))
        return 1 - tested * (1 - passes)

    def warning(self) -> str:
        return "You carry a larva, so an infected card in your hand will kill you."


class Infest(AttackEffect):
    """The attacker leaves the board, to live in its victim."""

    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        remove(s, intruder)
        s.tell("infests", seat=victim, intruder=s.names.intruders[intruder])
        infest(s, victim)


class LarvaOrDeath(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if has_larva(s, at.seat):
            die(s, at.seat, "larva")
        else:
            gain_larva(s, at.seat)
        return value


class LoseLarva(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if has_larva(s, at.seat):
            LARVA.set(s, False, at.seat)
            s.tell("larva-removed", seat=at.seat)
        return value


class CreeperEmerges(Trigger):
    """From a character whom a larva has killed."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        character = s.crew[at.seat]
        if character.death == "larva":
            if (creeper := free_miniature(s, s.rules.kind_ids["creeper"])) == NONE:
                s.tell("no-miniature", intruder="creeper")
            else:
                place(s, creeper, character.room)
        return value


class Eclosion(EventEffect):
    def happen(self, s: GameState) -> None:
        together(s, [Eclose(seat) for seat in s.turn_order()])


class Eclose(CrewRule):
    """What Eclosion does to one character."""

    def run(self, s: GameState) -> None:
        seat = self.seat
        if has_larva(s, seat):
            die(s, seat, "larva")
        else:
            s.push(*[TurnUpCard(seat)] * TEST_CARDS, Scan(seat), EndEclosion(seat))


class EndEclosion(SeatRule):
    def run(self, s: GameState) -> None:
        if ids.INFECTED in s.crew[self.seat].shown:
            gain_larva(s, self.seat)
        discard_shown(s, self.seat)


class Hatching(EventEffect):
    def happen(self, s: GameState) -> None:
        if s.nest_eggs:
            s.tell("egg-hatches")
            lose_own_eggs(s, 1)
        hosts = [
            it
            for it in seats_in_rooms(s)
            if is_among_the_eggs(s, it) and not s.crew[it].action_cards()
        ]
        for seat in hosts:
            infest(s, seat)
        if not hosts:
            add_token(s, s.rules.kind_ids["larva"])


class CheckContamination(SeatRule):
    """11.4: the final check of a survivor's contamination."""

    def run(self, s: GameState) -> None:
        seat = self.seat
        s.tell("final-scan", seat=seat)
        shuffle_hand_in(s, seat)
        show_all_contamination(s, seat)
        s.push(Scan(seat), TestIfInfected(seat))


class TestIfInfected(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        character = s.crew[seat]
        infected = ids.INFECTED in character.shown
        character.deck, character.shown = plus(character.deck, *character.shown), ()
        if has_larva(s, seat) or infected or s.rules.test_everyone:
            s.tell("final-test", seat=seat, larva=has_larva(s, seat), infected=infected)
            s.push(*[TurnUpCard(seat)] * TEST_CARDS, EndTest(seat))
        else:
            s.tell("in-the-clear", seat=seat)


class EndTest(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        character = s.crew[seat]
        cards, character.shown = character.shown, ()
        character.discards = plus(character.discards, *cards)
        if any(card >= ids.CONTAMINATION for card in cards):
            perish(s, seat, "infection")
        else:
            s.tell("pulls-through", seat=seat)
