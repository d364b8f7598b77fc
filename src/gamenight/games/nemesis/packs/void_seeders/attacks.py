"""The attack cards, and the surprise attack, which draws none (V4)."""

from typing import Final

from gamenight.games.nemesis.effects.attacks import Graze, Maul, MaulAll
from gamenight.games.nemesis.engine.effect import AttackEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import AttackCard
from gamenight.games.nemesis.engine.rules.attacks import Attack
from gamenight.games.nemesis.engine.rules.contamination import contaminate
from gamenight.games.nemesis.engine.rules.wounds import MOST_SERIOUS, SeriousWound
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.packs.void_seeders.moving import Newcomer
from gamenight.games.nemesis.packs.void_seeders.panic import Panic
from gamenight.games.nemesis.packs.void_seeders.seeders import SEEDERS, place_one

SURPRISE_CONTAMINATES: Final = "surprise-contaminates"  # a moment: 0 if it does not


class SurpriseAttack(AttackEffect):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        if adjust(s, SURPRISE_CONTAMINATES, 1, report=True):
            contaminate(s, victim)
        s.push(Panic(victim))


class Dismay(Graze):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        s.push(Panic(victim))
        super().strike(s, victim, intruder)


class Dread(Maul):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        s.push(SeriousWound(victim, "attack"), Panic(victim))


class EatBrain(Maul):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        s.push(SeriousWound(victim, "attack"))  # the second, which lapses for the dead
        super().strike(s, victim, intruder)


class Duplicate(AttackEffect):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        twin = place_one(s, s.rules.intruders[intruder].name, s.lairs[intruder])
        attacks = [at for at, it in enumerate(s.stack) if isinstance(it, Attack)]
        if attacks and twin != NONE:
            s.stack.insert(attacks[0], Newcomer(twin))


def _cards(
    title: str, endurances: tuple[int, ...], kinds: tuple[str, ...], effect: AttackEffect, text: str
) -> list[AttackCard]:
    return [
        AttackCard(
            f"{title.lower()}-{'r' if it == NONE else it}", title, text,
            endurance=it, hits_for=kinds, effect=effect, copies=endurances.count(it),
        )
        for it in dict.fromkeys(endurances)
    ]  # fmt: skip


ATTACK_CARDS: Final = (
    *_cards(
        "Scratch", (4, 5, 6, NONE), SEEDERS, Graze(1), "A light wound and a contamination card."
    ),
    *_cards("Dismay", (2, 2, 4, 5), SEEDERS, Dismay(0), "A contamination card, and a panic."),
    *_cards(
        "Duplicate", (3, 3), SEEDERS[:2], Duplicate(),
        "Another of its kind appears beside it, but does not attack yet.",
    ),
    *_cards(
        "Bite", (2, 3, 4, NONE), SEEDERS[1:], Maul(2),
        "A serious wound, or death for a target who has two.",
    ),
    *_cards("Dread", (4, NONE), SEEDERS[2:], Dread(MOST_SERIOUS), "A serious wound, and a panic."),
    *_cards(
        "Frenzy", (2, 6), SEEDERS[2:], MaulAll(2),
        "A serious wound for everyone in the room, or death for any who has two.",
    ),
    *_cards(
        "Braineating", (4, 5), SEEDERS[3:], EatBrain(1),
        "Two serious wounds, or death for a target who has any.",
    ),
)  # fmt: skip
