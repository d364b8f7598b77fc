"""Passing (2.4), and what the end of a round brings (2.5)."""

from gamenight.games.nemesis.engine import moments
from gamenight.games.nemesis.engine.ids import AWAKE
from gamenight.games.nemesis.engine.rules.cards import DiscardAny
from gamenight.games.nemesis.engine.rules.hazards import minds_fire
from gamenight.games.nemesis.engine.rules.intruder_player import KeepOneCard
from gamenight.games.nemesis.engine.rules.pods import is_unlocked, launch
from gamenight.games.nemesis.engine.rules.wounds import LightWound
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice, CrewRule, SeatRule
from gamenight.games.nemesis.engine.triggers import happens


class Pass(SeatRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        if not plays_on(s, seat):
            return
        s.crew[seat].passed = True
        if s.events is not None:
            s.tell("passes", seat=seat)
        if seat == s.intruder_player:
            s.push(KeepOneCard(seat))
        else:
            push_round_end(s, seat)
            s.push(DiscardAny(seat, 0), Burn(seat), AfterPass(seat))


class Burn(CrewRule):
    def run(self, s: GameState) -> None:
        seat = self.seat
        if s.crew[seat].is_about() and s.is_burning(s.crew[seat].room) and minds_fire(s, seat):
            s.push(LightWound(seat, "fire"))


class AfterPass(CrewRule):
    def run(self, s: GameState) -> None:
        happens(s, moments.PASSED, self.seat)


class EndRound(CrewRule):
    def run(self, s: GameState) -> None:
        happens(s, moments.ROUND_ENDED, self.seat)


def push_round_end(s: GameState, seat: int) -> None:
    """Pushes a round's last step, which most games are spared."""
    if moments.ROUND_ENDED in s.rules.hooks:
        s.push(EndRound(seat))


def plays_on(s: GameState, seat: int) -> bool:
    character = s.crew[seat]
    return not character.passed and (character.status == AWAKE or seat == s.intruder_player)


class LaunchOrWait(Choice):
    def offer(self, s: GameState, seat: int) -> list[int]:
        if is_unlocked(s, s.crew[seat].pod):
            return [s.notation.launch, s.notation.wait]
        return [s.notation.wait]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.launch:
            launch(s, s.crew[seat].pod)
        else:
            s.tell("waits", seat=seat, pod=s.crew[seat].pod)
            s.push(Pass(seat))
