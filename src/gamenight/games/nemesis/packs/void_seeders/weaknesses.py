"""The Seeders' weaknesses (V8)."""

from typing import Final

from gamenight.games.nemesis.effects.triggers import Change
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Weakness
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.packs.void_seeders.attacks import SURPRISE_CONTAMINATES
from gamenight.games.nemesis.packs.void_seeders.insanity import (
    FINAL_CARDS,
    SANE,
    UNHINGED,
    insanity,
    set_insanity,
)
from gamenight.games.nemesis.packs.void_seeders.seeders import LAIR, LURKER, SEEDERS

SAMPLES: Final = ("insanity", "egg", "carcass")


class StudyInsanity(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        return SAMPLES.index("insanity") if insanity(s, at.seat) >= UNHINGED else value


class BlurVisions(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        return s.rules.kind_ids[LURKER] if insanity(s, at.seat) == 2 else value


class RerollAtLairs(Trigger):
    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if at.intruder != NONE:
            return value + (s.rules.intruders[at.intruder].name == LAIR)
        return value + (s.tile(s.crew[at.seat].room) == s.rules.egg_tile and s.nest_eggs > 0)


class CalmEveryone(EventEffect):
    def happen(self, s: GameState) -> None:
        for seat in s.turn_order():
            if s.crew[seat].is_awake():
                set_insanity(s, seat, max(SANE, insanity(s, seat) - 1))


WEAKNESSES: Final = (
    Weakness(
        "blurred-visions", "Blurred Visions", "At insanity 2, you meet only a Lurker.",
        triggers=(BlurVisions(moments.KIND_MET),),
    ),
    Weakness(
        "determination", "Determination",
        "Against a Lair or the Nest's eggs, you may roll the combat die again.",
        triggers=(RerollAtLairs(moments.REROLLS),),
    ),
    Weakness(
        "mental-resilience", "Mental Resilience", "The final check turns up three cards, not four.",
        triggers=(Change(FINAL_CARDS, by=-1),),
    ),
    Weakness(
        "rational-thinking", "Rational Thinking",
        "A surprise attack still brings a panic, but no contamination.",
        triggers=(Change(SURPRISE_CONTAMINATES, to=0),),
    ),
    Weakness(
        "reaction-to-danger", "Reaction to Danger",
        "It takes one card fewer to avoid a surprise attack, but never none.",
        triggers=(Change(moments.SURPRISE_NUMBER, by=-1, least=1),),
    ),
    Weakness(
        "solid-bulkheads", "Solid Bulkheads",
        "A shut door now stops a Seeder, which destroys it and stays where it is.",
        triggers=(Change(moments.PASSES_DOOR, to=0),),
    ),
    Weakness(
        "strong-convictions", "Strong Convictions", "A blank rolled against a Seeder is a hit.",
        triggers=(Change(moments.COMBAT_FACE, was=ids.MISS, to=ids.HIT, kinds=SEEDERS),),
    ),
    Weakness(
        "wave-of-calm", "Wave of Calm", "Everyone's insanity falls by one, just once, even from 3.",
        effect=CalmEveryone(),
    ),
)  # fmt: skip
