"""The end of the game, and the four checks that follow it (rule 11)."""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.rules.face_down import SettleCoordinates, SettleEngine
from gamenight.games.nemesis.engine.rules.objectives import (
    ChooseObjectives,
    arrival,
    is_destroyed,
    objectives_met,
    survivors,
    would_wake,
)
from gamenight.games.nemesis.engine.rules.wounds import perish
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule

_DAMAGED_TO_FAIL: Final = 2


def _doom(s: GameState, cause: str, *statuses: int) -> None:
    for seat in s.turn_order():
        if s.crew[seat].status in statuses:
            perish(s, seat, cause)


def _destroy(s: GameState) -> None:
    s.tell("destroyed", cause=ids.FATES[s.fate])
    _doom(s, "explosion", ids.AWAKE, ids.HIBERNATING)
    s.lairs = bytearray(len(s.lairs))
    s.injuries = [0] * len(s.injuries)


class End(Rule):
    """11.1: play stops, and the final checks begin."""

    def run(self, s: GameState) -> None:
        s.halted = False
        s.push(MeetFate())
        if s.met:  # 5.6: the first intruder may have burst from the last one awake
            s.push(ChooseObjectives())


class MeetFate(Rule):
    def run(self, s: GameState) -> None:
        s.push(CheckCrew(), RevealObjectives())
        if is_destroyed(s):
            _destroy(s)
        else:
            s.tell("jump")
            _doom(s, "jump", ids.AWAKE)
            s.push(*[SettleEngine(engine) for engine in range(ids.ENGINES)], CheckEngines())


class CheckEngines(Rule):
    """11.2: too many damaged engines destroy the ship."""

    def run(self, s: GameState) -> None:
        s.engines_seen = [EVERYONE] * ids.ENGINES
        s.tell("engines", conditions=[ids.CONDITIONS[it] for it in s.engines])
        if s.engines.count(ids.DAMAGED) >= _DAMAGED_TO_FAIL:
            s.fate = ids.ENGINES_FAILED
            _destroy(s)
        else:
            s.push(SettleCoordinates(), CheckCourse())


class CheckCourse(Rule):
    """11.3: sleepers die if the ship comes out at the wrong place."""

    def run(self, s: GameState) -> None:
        s.coordinates_seen = EVERYONE
        s.tell("arrival", destination=ids.DESTINATIONS[s.destination], place=arrival(s))
        for seat in s.turn_order():
            if s.crew[seat].status == ids.HIBERNATING and not would_wake(s, seat):
                perish(s, seat, "course")


class CheckCrew(Rule):
    """11.4: survivors go through the species' final check."""

    def run(self, s: GameState) -> None:
        if check := s.rules.species.final_check:
            s.push_all([check(seat) for seat in s.turn_order() if seat in survivors(s)])


class RevealObjectives(Rule):
    """11.5: the objectives are shown."""

    def run(self, s: GameState) -> None:
        if s.events is None:
            return
        for seat, character in enumerate(s.crew):
            cards = [s.names.objectives[card] for card in character.live_objectives()]
            # With no survivor, nobody is there to be judged.
            met = (
                [s.names.objectives[it] for it in objectives_met(s, seat)] if survivors(s) else None
            )
            s.tell("debrief", seat=seat, objectives=cards, survived=character.has_left(), met=met)
