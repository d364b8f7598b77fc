"""The end of the game, and the four checks that follow it (rule 11)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Rule
from gamenight.games.nemesis.rules.cards import TurnUpCard
from gamenight.games.nemesis.rules.contamination import (
    TEST_CARDS,
    Scan,
    show_all_contamination,
    shuffle_hand_in,
)
from gamenight.games.nemesis.rules.face_down import SettleCoordinates, SettleEngine
from gamenight.games.nemesis.rules.goals import (
    ChooseObjectives,
    arrival,
    is_destroyed,
    objectives_met,
    survivors,
    would_wake,
)
from gamenight.games.nemesis.rules.wounds import perish
from gamenight.games.nemesis.zones import EVERYONE, plus

_DAMAGED_TO_FAIL: Final = 2


def _doom(s: Pieces, cause: int, *statuses: int) -> None:
    for seat in s.turn_order():
        if s.crew[seat].status in statuses:
            perish(s, seat, cause)


def _destroy(s: Pieces) -> None:
    s.tell("destroyed", cause=n.FATES[s.fate])
    _doom(s, n.BY_EXPLOSION, n.AWAKE, n.HIBERNATING)
    s.lairs = bytearray(len(s.lairs))
    s.injuries = [0] * len(s.injuries)


class End(Rule):
    """11.1."""

    def do(self, s: Pieces) -> None:
        s.halted = False
        s.push(MeetFate())
        if s.met:  # 5.6: the first intruder may have burst from the last one awake
            s.push(ChooseObjectives())


class MeetFate(Rule):
    def do(self, s: Pieces) -> None:
        s.push(CheckCrew(), RevealObjectives())
        if is_destroyed(s):
            _destroy(s)
        else:
            s.tell("jump")
            _doom(s, n.BY_JUMP, n.AWAKE)
            s.push(*[SettleEngine(engine) for engine in range(n.ENGINES)], CheckEngines())


class CheckEngines(Rule):
    """11.2."""

    def do(self, s: Pieces) -> None:
        s.engines_seen = [EVERYONE] * n.ENGINES
        s.tell("engines", conditions=[n.CONDITIONS[it] for it in s.engines])
        if s.engines.count(n.DAMAGED) >= _DAMAGED_TO_FAIL:
            s.fate = n.ENGINES_FAILED
            _destroy(s)
        else:
            s.push(SettleCoordinates(), CheckCourse())


class CheckCourse(Rule):
    """11.3."""

    def do(self, s: Pieces) -> None:
        s.coordinates_seen = EVERYONE
        s.tell("arrival", destination=n.DESTINATIONS[s.destination], place=arrival(s))
        for seat in s.turn_order():
            if s.crew[seat].status == n.HIBERNATING and not would_wake(s, seat):
                perish(s, seat, n.BY_COURSE)


class CheckCrew(Rule):
    """11.4."""

    def do(self, s: Pieces) -> None:
        s.push(*[CheckContamination(seat) for seat in s.turn_order() if seat in survivors(s)])


class CheckContamination(Rule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        s.tell("final-scan", seat=seat)
        shuffle_hand_in(s, seat)
        show_all_contamination(s, seat)
        s.push(Scan(seat), TestIfInfected(seat))


class TestIfInfected(Rule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        character = s.crew[seat]
        infected = n.INFECTED in character.shown
        character.deck, character.shown = plus(character.deck, *character.shown), ()
        if character.larva or infected or s.box.test_everyone:
            s.tell("final-test", seat=seat, larva=character.larva, infected=infected)
            s.push(*[TurnUpCard(seat)] * TEST_CARDS, EndTest(seat))
        else:
            s.tell("in-the-clear", seat=seat)


class EndTest(Rule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        seat = self.ints[0]
        character = s.crew[seat]
        cards, character.shown = character.shown, ()
        character.discards = plus(character.discards, *cards)
        if any(card >= n.CONTAMINATION for card in cards):
            perish(s, seat, n.BY_INFECTION)
        else:
            s.tell("pulls-through", seat=seat)


class RevealObjectives(Rule):
    """11.5."""

    def do(self, s: Pieces) -> None:
        if s.events is None:
            return
        for seat, character in enumerate(s.crew):
            cards = [n.OBJECTIVES[card] for card in character.live_objectives()]
            # With no survivor, nobody is there to be judged.
            met = [n.OBJECTIVES[it] for it in objectives_met(s, seat)] if survivors(s) else None
            s.tell("debrief", seat=seat, objectives=cards, survived=character.has_left(), met=met)
