"""Hibernating (9.3), and boarding and launching a pod (9.4, 9.5)."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import ALWAYS, Choice, Effect, Plan, Plans
from gamenight.games.nemesis.rules.noise import RollNoise
from gamenight.games.nemesis.rules.passing import Pass
from gamenight.games.nemesis.rules.pods import (
    SEATS,
    Departure,
    aboard,
    docked_by,
    is_unlocked,
    launch,
    leave_play,
)


class Hibernate(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        if s.time > s.box.hibernation:
            return f"The chambers open at time {s.box.hibernation}."
        return ALWAYS

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(RollNoise(seat), FallAsleep(seat))


class FallAsleep(Departure):
    """Seat."""

    def depart(self, s: Pieces) -> None:
        s.tell("hibernates", seat=self.ints[0])
        leave_play(s, self.ints[0], n.HIBERNATING)


class BoardPod(Effect):
    def plans(self, s: Pieces, seat: int) -> Plans:
        pods = [
            it for it in docked_by(s, seat) if is_unlocked(s, it) and len(aboard(s, it)) < SEATS
        ]
        return [(w.POD + pod,) for pod in pods] or "No pod here is unlocked and has a free seat."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        s.push(RollNoise(seat), Board(seat, plan[0] - w.POD))


class Board(Departure):
    """Seat, pod."""

    def depart(self, s: Pieces) -> None:
        seat, pod = self.ints
        s.crew[seat].pod = pod
        s.tell("boards", seat=seat, pod=pod)
        s.push(LaunchOrWait(seat))


class LaunchOrWait(Choice):
    """Seat."""

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.LAUNCH, w.WAIT] if is_unlocked(s, s.crew[seat].pod) else [w.WAIT]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action == w.LAUNCH:
            launch(s, s.crew[seat].pod)
        else:
            s.tell("waits", seat=seat, pod=s.crew[seat].pod)
            s.push(Pass(seat))
