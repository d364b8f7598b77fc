"""The noise roll (3.4) and Danger (3.5)."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.encounters import Encounter, fill_with_noise
from gamenight.games.nemesis.engine.rules.hazards import is_slimed
from gamenight.games.nemesis.engine.rules.intruders import around, converge
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import CrewChance
from gamenight.games.nemesis.engine.triggers import adjust

NOTHING: Final = 0
MARKER: Final = 1
ENCOUNTER: Final = 2
DANGER: Final = 3


def outcome(s: GameState, room: int, face: int, slimed: bool) -> int:
    """What a face of the noise die brings about."""
    if face == ids.SILENCE:
        return DANGER if slimed else NOTHING
    if face == ids.DANGER:
        return DANGER
    return ENCOUNTER if s.is_noisy(s.ship.exits[room][face]) else MARKER


def make_noise(s: GameState, corridor: int) -> None:
    s.noise |= 1 << corridor
    if s.events is not None:
        s.tell("noise", corridor=CORRIDORS[corridor])


def answering(s: GameState, room: int) -> list[int]:
    """The intruders that Danger would bring."""
    return [intruder for intruder in around(s, room) if not s.is_fighting(intruder)]


def danger(s: GameState, room: int) -> None:
    intruders, quiet = answering(s, room), s.ship.corridor_mask[room] & ~s.noise
    s.tell("danger", room=room, answered=len(intruders), quiet=bool(quiet))
    if intruders:
        converge(s, intruders, room)
    else:
        fill_with_noise(s, room)


def hear(s: GameState, seat: int, face: int) -> None:
    face = adjust(s, moments.NOISE_HEARD, face, seat)
    if face != NONE:
        resolve_noise(s, seat, face)


def resolve_noise(s: GameState, seat: int, face: int) -> None:
    if sound(s, s.crew[seat].room, face, is_slimed(s, seat)) == ENCOUNTER:
        s.push(Encounter(seat, True))


def sound(s: GameState, room: int, face: int, slimed: bool) -> int:
    """Gives the face's outcome, and resolves all of it but an encounter."""
    result = outcome(s, room, face, slimed)
    if result == MARKER:
        make_noise(s, s.ship.exits[room][face])
    elif result == ENCOUNTER:
        s.tell("already-noisy", corridor=CORRIDORS[s.ship.exits[room][face]])
    elif result == DANGER:
        danger(s, room)
    return result


@mypyc_attr(allow_interpreted_subclasses=True)
class RollNoise(CrewChance):
    def outcomes(self, s: GameState) -> list[int]:
        return s.rules.noise_die

    def resolve(self, s: GameState, action: int) -> None:
        seat, face = self.seat, s.operand[action]
        if s.events is not None:
            s.tell("noise-roll", seat=seat, face=ids.NOISE_FACES[face], slimed=is_slimed(s, seat))
        self.rolled(s, seat, face)

    def rolled(self, s: GameState, seat: int, face: int) -> None:
        face = adjust(s, moments.NOISE_FACE, face, seat)
        if face != NONE:
            hear(s, seat, face)
