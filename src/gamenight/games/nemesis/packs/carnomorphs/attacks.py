"""A Metagorger's attack (C3.1), and the attack cards (C9)."""

from typing import Final

from gamenight.games.nemesis.effects.attacks import Graze, Maul, Spit
from gamenight.games.nemesis.engine.effect import AttackEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import AttackCard
from gamenight.games.nemesis.engine.rules.belongings import leave
from gamenight.games.nemesis.engine.rules.contamination import Contaminate
from gamenight.games.nemesis.engine.rules.hazards import slime
from gamenight.games.nemesis.engine.rules.intruders import add_token, heal, remove
from gamenight.games.nemesis.engine.rules.wounds import MOST_SERIOUS, LightWound, SeriousWound
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Rule
from gamenight.games.nemesis.packs.carnomorphs.mutations import GainMutation
from gamenight.games.nemesis.packs.carnomorphs.placing import (
    BUTCHER,
    FLESHBEAST,
    METAGORGER,
    SHAMBLER,
    put,
)

_S, _F, _B = SHAMBLER, FLESHBEAST, BUTCHER
_R = NONE  # the retreat arrow


class Infect(Graze):
    def __init__(self) -> None:
        super().__init__(1)

    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        s.push(
            GainMutation(victim),
            Contaminate(victim),
            LightWound(victim, "attack"),
            Depart(intruder),
        )


class Depart(Rule):
    def __init__(self, intruder: int) -> None:
        self.intruder = intruder

    def run(self, s: GameState) -> None:
        remove(s, self.intruder)
        s.tell("crawls-off", intruder=s.names.intruders[self.intruder])
        add_token(s, s.rules.kind_ids[SHAMBLER])


class Regurgitate(Spit):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        super().strike(s, victim, intruder)
        if s.count_objects(s.rules.carcass) < s.rules.carcasses:
            leave(s, s.lairs[intruder], s.rules.carcass)
            s.tell("regurgitates", intruder=s.names.intruders[intruder], room=s.lairs[intruder])


class Spawn(AttackEffect):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        slime(s, victim)
        put(s, METAGORGER, s.lairs[intruder])


class Bash(Maul):
    def __init__(self) -> None:
        super().__init__(kills_at=MOST_SERIOUS)

    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        s.push(SeriousWound(victim, "attack"), Contaminate(victim))


class Devour(Maul):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        heal(s, intruder, s.injuries[intruder])
        super().strike(s, victim, intruder)


def _cards(
    title: str,
    endurances: list[tuple[int, int]],
    hits_for: tuple[str, ...],
    effect: AttackEffect,
    text: str,
) -> list[AttackCard]:
    """Each pair is a Metagorger's endurance, and then the others'. The name ends in both."""
    return [
        AttackCard(
            "-".join([title.lower(), *["r" if it == _R else str(it) for it in (small, big)]]),
            title, text, endurance=big, endurance_for={METAGORGER: small}, hits_for=hits_for,
            effect=effect,
        )
        for small, big in endurances
    ]  # fmt: skip


ATTACK_CARDS: Final = (
    *_cards(
        "Slash", [(1, 3), (1, 6), (2, _R)], (_S, _F, _B), Graze(1),
        "A light wound and a contamination card.",
    ),
    *_cards(
        "Whiplash", [(1, 4), (1, 8), (1, _R), (3, 7), (_R, _R)], (_S, _F, _B), Graze(2),
        "Two light wounds and a contamination card.",
    ),
    *_cards(
        "Bite", [(1, 5), (1, 8), (2, 4), (3, 6)], (_S, _F, _B), Maul(kills_at=2),
        "A serious wound, or death to someone who has two already.",
    ),
    *_cards(
        "Regurgitate", [(2, 5), (3, 4)], (_S, _F, _B), Regurgitate(),
        "The target is slimed and takes a contamination card. A carcass lands in the room.",
    ),
    *_cards(
        "Spawn", [(1, 4), (_R, 7)], (_S, _F), Spawn(),
        "The target is slimed, and a Metagorger drops into the room. It does not attack yet.",
    ),
    *_cards(
        "Bash", [(2, _R), (_R, 5)], (_F, _B), Bash(), "A serious wound and a contamination card.",
    ),
    *_cards(
        "Devour", [(1, 5), (_R, 3)], (_B,), Devour(kills_at=1),
        "A serious wound, or death to someone who has one already. The Butcher heals fully.",
    ),
)  # fmt: skip
