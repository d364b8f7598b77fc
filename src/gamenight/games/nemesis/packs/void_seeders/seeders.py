"""Seeders and Lairs on the board: who appears (V4), the Lairs (V6), and lurking (V7)."""

from typing import Final

from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.engine.codecs import Number
from gamenight.games.nemesis.engine.effect import TokenEffect
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.encounters import fill_with_noise
from gamenight.games.nemesis.engine.rules.intruders import (
    add_token,
    find_miniature,
    movable,
    place,
    remove,
    vanish,
)
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule
from gamenight.games.nemesis.engine.variables import Variable
from gamenight.games.nemesis.packs.void_seeders.insanity import insanity

LURKER: Final = "lurker"
WHISPERER: Final = "whisperer"
STALKER: Final = "stalker"
DESPOILER: Final = "despoiler"
LAIR: Final = "lair"
SEEDERS: Final = (LURKER, WHISPERER, STALKER, DESPOILER)

LAIRS: Final = 3
LAIRS_DESTROYED: Final = Variable("lairs_destroyed", Number(0, LAIRS))

_MET_AT: Final = {1: LURKER, 2: WHISPERER, 3: WHISPERER, 4: STALKER, 5: DESPOILER}


def of_kind(s: GameState, kind: str) -> list[int]:
    """Those on the board."""
    return [it for it in s.intruders() if s.rules.intruders[it].name == kind]


def lair_rooms(s: GameState) -> list[int]:
    return [s.lairs[it] for it in of_kind(s, LAIR)]


def seeder_rooms(s: GameState) -> list[int]:
    return sorted({s.lairs[it] for it in movable(s, s.intruders())})


def _living(s: GameState, kind: str) -> int:
    """V4: a killed Despoiler never comes back."""
    return s.rules.kind_ids[STALKER if kind == DESPOILER and QUEEN_KILLED.get(s) else kind]


def place_one(s: GameState, kind: str, room: int) -> int:
    """With no encounter and no change to the bag. Gives the miniature, or NONE."""
    intruder = find_miniature(s, _living(s, kind))
    if intruder == NONE:
        s.tell("no-miniature", intruder=kind)
    else:
        place(s, intruder, room)
    return intruder


class MetByInsanity(Trigger):
    """V4: the token says only that a Seeder comes."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        return _living(s, _MET_AT[insanity(s, at.seat)])


class BackToTheBag(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        add_token(s, s.rules.common_kind)
        return value


class RevealLair(TokenEffect):
    """V6. There are three Lairs, however many tokens house rules give them."""

    def resolve(self, s: GameState, seat: int, door: int, quietly: bool) -> None:
        if len(lair_rooms(s)) + LAIRS_DESTROYED.get(s) < LAIRS:
            place_one(s, LAIR, s.crew[seat].room)
        else:
            s.tell("token-lapses", token=LAIR)


class LairStirs(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        character = s.crew[at.seat]
        if character.is_about() and character.room in lair_rooms(s):
            s.tell("lair-stirs", room=character.room)
            s.push(RollNoise(at.seat))
        return value


class LairDestroyed(Trigger):
    """The third takes the Despoiler with it."""

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        destroyed = LAIRS_DESTROYED.get(s) + 1
        LAIRS_DESTROYED.set(s, destroyed)
        if destroyed == LAIRS:
            QUEEN_KILLED.set(s, True)
            for despoiler in of_kind(s, DESPOILER):
                remove(s, despoiler)
            s.tell("last-lair")
        return value


class Lurk(Rule):
    """V7: Seeders with nobody near them leave the board, and noise behind."""

    def run(self, s: GameState) -> None:
        crew = {it.room for it in s.crew if it.is_about()}
        rooms = [it for it in seeder_rooms(s) if crew.isdisjoint([it, *s.ship.neighbours[it]])]
        if rooms:
            s.tell("lurking")
        for room in rooms:
            for seeder in movable(s, s.intruders_in(room)):
                vanish(s, seeder)
            fill_with_noise(s, room)
