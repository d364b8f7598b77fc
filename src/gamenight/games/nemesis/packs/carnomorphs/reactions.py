"""Mimicry and Sharpened Senses, the mutations that are used out of turn (C5.8)."""

from typing import ClassVar, Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules import noise
from gamenight.games.nemesis.engine.rules.attacks import Attack
from gamenight.games.nemesis.engine.rules.hazards import is_slimed
from gamenight.games.nemesis.engine.rules.noise import RollNoise, resolve_noise
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.packs.carnomorphs.final_check import marker_risk
from gamenight.games.nemesis.packs.carnomorphs.mutation_action import (
    UseMutation,
    chance_infected,
    turn_face_up,
)
from gamenight.games.nemesis.packs.carnomorphs.mutations import (
    DECK,
    MUTATION,
    has_mutation,
    is_face_up,
)
from gamenight.games.nemesis.packs.carnomorphs.placing import METAGORGER, kind_of

_MIMICRY: Final = DECK.faces.index("mimicry")
_SENSES: Final = DECK.faces.index("sharpened-senses")
# The share of the chance to survive that a bot gives up, in a marker, to be spared each of these.
_AN_ENCOUNTER: Final = 0.06
_AN_ATTACK: Final = 0.1  # and as much again for each serious wound


def _may_have(s: GameState, seat: int, mutation: int) -> bool:
    """12.3: whether, for all that anyone else knows, the character could use it."""
    character = s.crew[seat]
    if not (has_mutation(s, seat) and character.hand and character.is_awake()):
        return False
    dirty = any(it >= ids.CONTAMINATION for it in character.hand + character.deck)
    return dirty and (not is_face_up(s, seat) or MUTATION.get(s, seat) == mutation)


class Reaction(Choice):
    """The seat names the card to scan, or declines."""

    mutation: ClassVar[int]

    def sequel(self) -> UseMutation:
        raise NotImplementedError

    def stake(self, s: GameState, card: int) -> float:
        """The share of the chance to survive that it would save, by scanning that card."""
        raise NotImplementedError

    def suggestion(self, s: GameState) -> tuple[int, str]:
        cards = [s.operand[it] for it in self.offer(s, self.seat)[:-1]]
        card = max(cards, key=lambda it: chance_infected(s, self.seat, it), default=NONE)
        if card != NONE and self.stake(s, card) > marker_risk(s, self.seat):
            return s.notation.card[card], "A marker is the smaller danger."
        return s.notation.decline, "It is not worth a marker." if cards else "You cannot use it."

    def is_due(self, s: GameState) -> bool:
        return _may_have(s, self.seat, self.mutation)

    def is_private(self, s: GameState) -> bool:
        return True

    def offer(self, s: GameState, seat: int) -> list[int]:
        has_it = MUTATION.get(s, seat) == self.mutation
        cards = s.crew[seat].contamination_in_hand() if has_it else ()
        return [*[s.notation.card[it] for it in cards], s.notation.decline]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action == s.notation.decline:
            self.run(s)
        else:
            turn_face_up(s, seat)
            self.sequel().start(s, s.operand[action])


class OfferMimicry(Reaction):
    mutation: ClassVar[int] = _MIMICRY

    def __init__(self, seat: int, intruder: int, room: int) -> None:
        self.seat, self.intruder, self.room = seat, intruder, room

    def sequel(self) -> UseMutation:
        return UseMimicry(self.seat, self.intruder, self.room)

    def stake(self, s: GameState, card: int) -> float:
        """Bots and hints never turn an attack on a crewmate."""
        if s.others_with(self.seat) or kind_of(s, self.intruder) == METAGORGER:
            return 0.0
        wounds = s.crew[self.seat].serious_wounds()
        return _AN_ATTACK * (1 + wounds) * chance_infected(s, self.seat, card)

    def run(self, s: GameState) -> None:
        s.push(Attack(self.intruder, self.room, NONE, False))


class UseMimicry(UseMutation):
    def __init__(self, seat: int, intruder: int, room: int) -> None:
        self.seat, self.intruder, self.room = seat, intruder, room

    def take_effect(self, s: GameState, infected: bool) -> None:
        s.push(Deflect(self.seat, self.intruder, self.room, infected))


class Deflect(Choice):
    """If the marker has killed the mimic, the attack finds its target afresh."""

    def __init__(self, seat: int, intruder: int, room: int, infected: bool) -> None:
        self.seat, self.intruder, self.room, self.infected = seat, intruder, room, infected

    def is_due(self, s: GameState) -> bool:
        return super().is_due(s) and bool(s.others_with(self.seat))

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.player[it] for it in s.others_with(seat)]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        other = min(s.others_with(self.seat), key=lambda it: s.crew[it].serious_wounds())
        return s.notation.player[other], "They can best bear it."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.tell("deflects", seat=seat, other=s.operand[action])
        s.push(Attack(self.intruder, self.room, s.operand[action], False))

    def run(self, s: GameState) -> None:
        if self.infected and s.crew[self.seat].is_awake():
            s.tell("overlooked", seat=self.seat, intruder=s.names.intruders[self.intruder])
        else:
            s.push(Attack(self.intruder, self.room, NONE, False))


class HoldNoiseForSenses(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if value == NONE or not _may_have(s, at.seat, _SENSES):
            return value
        s.push(OfferSenses(at.seat, value))
        return NONE


class OfferSenses(Reaction):
    mutation: ClassVar[int] = _SENSES

    def __init__(self, seat: int, noise: int) -> None:
        self.seat, self.noise = seat, noise

    def sequel(self) -> UseMutation:
        return UseSenses(self.seat, self.noise)

    def stake(self, s: GameState, card: int) -> float:
        character = s.crew[self.seat]
        heard = noise.outcome(s, character.room, self.noise, is_slimed(s, self.seat))
        lures = heard == noise.DANGER and bool(noise.answering(s, character.room))
        return (
            _AN_ENCOUNTER * (1 + character.serious_wounds()) * (heard == noise.ENCOUNTER or lures)
        )

    def run(self, s: GameState) -> None:
        resolve_noise(s, self.seat, self.noise)


class UseSenses(UseMutation):
    def __init__(self, seat: int, face: int) -> None:
        self.seat, self.face = seat, face

    def take_effect(self, s: GameState, infected: bool) -> None:
        s.push(ChangeNoise(self.seat, self.face) if infected else RollNoiseAgain(self.seat))


class RollNoiseAgain(RollNoise):
    def rolled(self, s: GameState, seat: int, face: int) -> None:
        resolve_noise(s, seat, face)


class ChangeNoise(Choice):
    def __init__(self, seat: int, face: int) -> None:
        self.seat, self.face = seat, face

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.exit[face + 1] for face in range(ids.SILENCE) if face != self.face]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        exits = s.ship.exits[s.crew[self.seat].room]
        best = min(self.offer(s, self.seat), key=lambda it: s.is_noisy(exits[s.operand[it] - 1]))
        return best, "Noise in a quiet corridor brings no encounter."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.tell("changes-noise", seat=seat, exit=s.operand[action])
        resolve_noise(s, seat, s.operand[action] - 1)
