"""The noise roll (3.4) and Danger (3.5)."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.ship import CORRIDORS
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Choice, CrewChance
from gamenight.games.nemesis.rules.cards import spend
from gamenight.games.nemesis.rules.encounters import Encounter, fill_with_noise
from gamenight.games.nemesis.rules.intruders import around, converge

NOTHING: Final = 0
MARKER: Final = 1
ENCOUNTER: Final = 2
DANGER: Final = 3


def outcome(s: Pieces, room: int, face: int, slimed: bool) -> int:
    """What a face of the noise die brings about."""
    if face == n.SILENCE:
        return DANGER if slimed else NOTHING
    if face == n.DANGER:
        return DANGER
    return ENCOUNTER if s.is_noisy(s.ship.exits[room][face]) else MARKER


def make_noise(s: Pieces, corridor: int) -> None:
    s.noise |= 1 << corridor
    s.tell("noise", corridor=CORRIDORS[corridor])


def answering(s: Pieces, room: int) -> list[int]:
    """The intruders that Danger would bring."""
    return [intruder for intruder in around(s, room) if not s.is_fighting(intruder)]


def danger(s: Pieces, room: int) -> None:
    intruders, quiet = answering(s, room), s.ship.corridor_mask[room] & ~s.noise
    s.tell("danger", room=room, answered=len(intruders), quiet=bool(quiet))
    if intruders:
        converge(s, intruders, room)
    else:
        fill_with_noise(s, room)


def _hear(s: Pieces, seat: int, face: int) -> None:
    room = s.crew[seat].room
    result = outcome(s, room, face, s.crew[seat].slimed)
    if result == MARKER:
        make_noise(s, s.ship.exits[room][face])
    elif result == ENCOUNTER:
        s.tell("already-noisy", corridor=CORRIDORS[s.ship.exits[room][face]])
        s.push(Encounter(seat, 1))
    elif result == DANGER:
        danger(s, room)


class RollNoise(CrewChance):
    """Seat."""

    def urn(self, s: Pieces) -> list[int]:
        return s.box.noise_die

    def fall(self, s: Pieces, action: int) -> None:
        seat, face = self.ints[0], action - w.NOISE
        s.tell("noise-roll", seat=seat, face=n.NOISE_FACES[face], slimed=s.crew[seat].slimed)
        self.rolled(s, seat, face)

    def rolled(self, s: Pieces, seat: int, face: int) -> None:
        s.push(OfferScanner(seat, face))


class OfferScanner(Choice):
    """Seat, face. The Motion Scanner rerolls, once, for an Action card (12.3)."""

    def due(self, s: Pieces) -> bool:
        seat = self.ints[0]
        character = s.crew[seat]
        return n.MOTION_SCANNER in character.held and bool(character.hand) and not s.in_combat(seat)

    def is_private(self, s: Pieces) -> bool:
        return True

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [*(w.PAY + card for card in s.crew[seat].action_cards()), w.DECLINE]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        if action == w.DECLINE:
            self.run(s)
        else:
            spend(s, seat, action - w.PAY)
            s.tell("scanner", seat=seat, card=n.CARDS[action - w.PAY])
            s.push(RerollNoise(seat))

    def run(self, s: Pieces) -> None:
        _hear(s, self.ints[0], self.ints[1])


class RerollNoise(RollNoise):
    def rolled(self, s: Pieces, seat: int, face: int) -> None:
        _hear(s, seat, face)
