"""The escape pods, and leaving play."""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.rules import former
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import CrewRule

SEATS: Final = 2


def section(s: GameState, pod: int) -> int:
    """1.3: the tile of the room where it docks."""
    return s.rules.pod_tiles[s.berths.index(pod) % 2]


def docked(s: GameState) -> list[int]:
    return [pod for pod in s.berths if not s.launched >> pod & 1]


def docked_by(s: GameState, seat: int) -> list[int]:
    return [pod for pod in docked(s) if section(s, pod) == s.tile(s.crew[seat].room)]


def is_unlocked(s: GameState, pod: int) -> bool:
    return bool(s.unlocked >> pod & 1)


def aboard(s: GameState, pod: int) -> list[int]:
    return [seat for seat, it in enumerate(s.crew) if it.pod == pod and it.is_awake()]


def unlock_all(s: GameState, cause: str) -> None:
    locked = [pod for pod in docked(s) if not is_unlocked(s, pod)]
    if locked:
        s.unlocked |= sum(1 << pod for pod in locked)
        s.tell("pods-unlock", cause=cause)


def launch(s: GameState, pod: int) -> None:
    s.launched |= 1 << pod
    escapers = aboard(s, pod)
    for seat in escapers:
        s.crew[seat].status = ids.ESCAPED
    s.tell("pod-launches", pod=pod, seats=escapers)
    if escapers:
        end_if_nobody_is_awake(s)


def end_if_nobody_is_awake(s: GameState) -> None:
    """11.1: the self-destruct runs out, or else the ship jumps."""
    if not any(character.is_awake() for character in s.crew):
        s.tell("nobody-awake")
        s.halt(ids.SELF_DESTRUCTED if s.self_destruct else ids.JUMPED)


def pull_out(s: GameState, room: int) -> None:
    """9.6: an intruder that arrives in a section pulls all who wait there back into it."""
    for seat, character in enumerate(s.crew):
        if character.pod and character.room == room and character.is_awake():
            character.pod = 0
            s.tell("pulled-out", seat=seat)


class Departure(CrewRule):
    """It waits for the noise roll of an attempt to hibernate or board."""

    def run(self, s: GameState) -> None:
        if s.in_combat(self.seat):
            s.push(Thwarted(self.seat))
        else:
            self.depart(s)

    def depart(self, s: GameState) -> None:
        raise NotImplementedError


class Thwarted(CrewRule):
    def run(self, s: GameState) -> None:
        if s.in_combat(self.seat):
            s.tell("thwarted", seat=self.seat)
        else:
            s.tell("waylaid", seat=self.seat)


def spoil_departure(s: GameState, room: int) -> None:
    """9.3: an intruder that appears spoils the attempt, even if it is gone again at once."""
    if former.spoiled_only_if_present(s):
        return
    for at, step in enumerate(s.stack):
        if isinstance(step, Departure) and s.crew[step.seat].room == room:
            s.stack[at] = Thwarted(step.seat)
