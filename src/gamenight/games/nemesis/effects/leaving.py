"""Hibernating (9.3), and boarding and unlocking pods (9.4)."""

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import ALWAYS, Effect, Plan, Plans, one_of
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.rules.passing import LaunchOrWait
from gamenight.games.nemesis.engine.rules.pods import (
    SEATS,
    Departure,
    aboard,
    docked,
    docked_by,
    end_if_nobody_is_awake,
    is_unlocked,
)
from gamenight.games.nemesis.engine.state import GameState


class Hibernate(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        if s.time > s.rules.hibernation:
            return f"The chambers open at time {s.rules.hibernation}."
        return ALWAYS

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(RollNoise(seat), FallAsleep(seat))


class FallAsleep(Departure):
    def depart(self, s: GameState) -> None:
        s.crew[self.seat].status = ids.HIBERNATING
        s.tell("hibernates", seat=self.seat)
        end_if_nobody_is_awake(s)


class BoardPod(Effect):
    def plans(self, s: GameState, seat: int) -> Plans:
        pods = [
            it for it in docked_by(s, seat) if is_unlocked(s, it) and len(aboard(s, it)) < SEATS
        ]
        return one_of(s.notation.pod, pods, "No pod here is unlocked and has a free seat.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(RollNoise(seat), Board(seat, s.operand[plan[0]]))


class Board(Departure):
    def __init__(self, seat: int, pod: int) -> None:
        self.seat, self.pod = seat, pod

    def depart(self, s: GameState) -> None:
        seat = self.seat
        s.crew[seat].pod = self.pod
        s.tell("boards", seat=seat, pod=self.pod)
        s.push(LaunchOrWait(seat))


class LockOrUnlockPod(Effect):
    def __init__(self, anywhere: bool) -> None:
        self.anywhere = anywhere

    def plans(self, s: GameState, seat: int) -> Plans:
        pods = docked(s) if self.anywhere else docked_by(s, seat)
        return one_of(s.notation.pod, pods, "There is no pod within its reach.")

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        pod = s.operand[plan[0]]
        s.unlocked ^= 1 << pod
        s.tell("pod-lock", seat=seat, pod=pod, locked=not is_unlocked(s, pod))
