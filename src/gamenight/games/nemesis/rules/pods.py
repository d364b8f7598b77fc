"""The escape pods, and leaving play."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules import former
from gamenight.games.nemesis.rules.base import CrewRule, Effect, Plan, Plans

SEATS: Final = 2


def section(s: Pieces, pod: int) -> int:
    """1.3: the tile of its Evacuation Section."""
    return n.EVACUATION_A + s.berths.index(pod) % 2


def docked(s: Pieces) -> list[int]:
    return [pod for pod in s.berths if not s.launched >> pod & 1]


def docked_by(s: Pieces, seat: int) -> list[int]:
    return [pod for pod in docked(s) if section(s, pod) == s.tile(s.crew[seat].room)]


def is_unlocked(s: Pieces, pod: int) -> bool:
    return bool(s.unlocked >> pod & 1)


def aboard(s: Pieces, pod: int) -> list[int]:
    return [seat for seat, it in enumerate(s.crew) if it.pod == pod and it.is_awake()]


def unlock_all(s: Pieces, cause: str) -> None:
    locked = [pod for pod in docked(s) if not is_unlocked(s, pod)]
    if locked:
        s.unlocked |= sum(1 << pod for pod in locked)
        s.tell("pods-unlock", cause=cause)


def launch(s: Pieces, pod: int) -> None:
    s.launched |= 1 << pod
    escapers = aboard(s, pod)
    s.tell("pod-launches", pod=pod, seats=escapers)
    for seat in escapers:
        leave_play(s, seat, n.ESCAPED)


def leave_play(s: Pieces, seat: int, status: int) -> None:
    """11.1: once nobody is awake, the self-destruct runs out or the ship jumps."""
    s.crew[seat].status = status
    if not any(character.is_awake() for character in s.crew):
        s.tell("nobody-awake")
        s.halt(n.SELF_DESTRUCTED if s.self_destruct else n.JUMPED)


def pull_out(s: Pieces, room: int) -> None:
    """9.6: an intruder that arrives in a section pulls all who wait there back into it."""
    for seat, character in enumerate(s.crew):
        if character.pod and character.room == room and character.is_awake():
            character.pod = 0
            s.tell("pulled-out", seat=seat)


class Departure(CrewRule):
    """Seat first. It waits for the noise roll of an attempt to hibernate or board."""

    def do(self, s: Pieces) -> None:
        if s.in_combat(self.ints[0]):
            s.push(Thwarted(self.ints[0]))
        else:
            self.depart(s)

    def depart(self, s: Pieces) -> None:
        raise NotImplementedError


class Thwarted(CrewRule):
    """Seat."""

    def do(self, s: Pieces) -> None:
        if s.in_combat(self.ints[0]):
            s.tell("thwarted", seat=self.ints[0])
        else:
            s.tell("waylaid", seat=self.ints[0])


def spoil_departure(s: Pieces, room: int) -> None:
    """9.3: an intruder that appears spoils the attempt, even if it is gone again at once."""
    if former.leaves_despite_a_larva(s):
        return
    for at, step in enumerate(s.stack):
        if isinstance(step, Departure) and s.crew[step.ints[0]].room == room:
            s.stack[at] = Thwarted(step.ints[0])


class LockOrUnlockPod(Effect):
    def __init__(self, anywhere: bool) -> None:
        self.anywhere = anywhere

    def plans(self, s: Pieces, seat: int) -> Plans:
        pods = docked(s) if self.anywhere else docked_by(s, seat)
        return [(w.POD + pod,) for pod in pods] or "There is no pod within its reach."

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        pod = plan[0] - w.POD
        s.unlocked ^= 1 << pod
        s.tell("pod-lock", seat=seat, pod=pod, locked=not is_unlocked(s, pod))
