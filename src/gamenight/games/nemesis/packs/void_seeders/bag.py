"""The tokens in the bag that bring no Seeder (V4, V7)."""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.notation import Verb
from gamenight.games.nemesis.engine.rules.encounters import fill_with_noise
from gamenight.games.nemesis.engine.rules.event_phase import DevelopBag
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Chance, Rule
from gamenight.games.nemesis.engine.variables import Variable
from gamenight.games.nemesis.packs.void_seeders.panic import Panic

INSANITY_TOKEN: Final = "insanity"
# The bag counts all insanity tokens as one kind. These say whose they are.
TOKEN_REMOVED: Final = Variable("token_removed", per_character=True)
WHOSE: Final = Verb("whose", tuple([str(it + 1) for it in range(ids.MOST_PLAYERS)]), chance=True)


def owners(s: GameState) -> list[int]:
    """Of the insanity tokens in the bag."""
    return [seat for seat in range(s.rules.players) if not TOKEN_REMOVED.get(s, seat)]


class MeetBlank(Rule):
    def __init__(self, seat: int, room: int) -> None:
        self.seat, self.room = seat, room

    def run(self, s: GameState) -> None:
        s.tell("blank")
        fill_with_noise(s, self.room)


class MeetInsanity(MeetBlank):
    def run(self, s: GameState) -> None:
        s.tell("insanity-token", drawn=INSANITY_TOKEN)
        fill_with_noise(s, self.room)
        s.push(Panic(self.seat))


class OwnerPanics(EventEffect):
    def happen(self, s: GameState) -> None:
        s.push(WhoseToken())


class WhoseToken(Chance):
    def outcomes(self, s: GameState) -> list[int]:
        return [s.notation.own[WHOSE.name][seat] for seat in owners(s)]

    def resolve(self, s: GameState, action: int) -> None:
        seat = s.operand[action]
        if s.crew[seat].is_about():
            s.push(Panic(seat))
            return
        TOKEN_REMOVED.set(s, True, seat)
        s.bag[s.rules.kind_ids[INSANITY_TOKEN]] -= 1
        s.tell("token-removed", seat=seat)
        s.push(DevelopBag())


class ReturnToken(Trigger):
    """Of one who is revived."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if TOKEN_REMOVED.get(s, at.seat):
            TOKEN_REMOVED.set(s, False, at.seat)
            s.bag[s.rules.kind_ids[INSANITY_TOKEN]] += 1
        return value
