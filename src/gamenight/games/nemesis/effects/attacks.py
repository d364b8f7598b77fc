"""What the attack cards do to a victim."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.effect import AttackEffect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.attacks import Attack
from gamenight.games.nemesis.engine.rules.contamination import Contaminate, contaminate
from gamenight.games.nemesis.engine.rules.encounters import Encounter
from gamenight.games.nemesis.engine.rules.hazards import slime
from gamenight.games.nemesis.engine.rules.intruders import free_miniature, place, remove
from gamenight.games.nemesis.engine.rules.wounds import LightWound, SeriousWound, die
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust

MAULS: Final = "mauls"  # a moment: 0 if a `Maul` gives only a light wound (intruder)


@mypyc_attr(allow_interpreted_subclasses=True)
class Graze(AttackEffect):
    """Light wounds, and contamination."""

    def __init__(self, wounds: int) -> None:
        self.wounds = wounds

    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        s.push_all([*[LightWound(victim, "attack")] * self.wounds, Contaminate(victim)])


@mypyc_attr(allow_interpreted_subclasses=True)
class Maul(AttackEffect):
    """Kills a victim with that many serious wounds, dressed or not, and else gives one."""

    def __init__(self, kills_at: int) -> None:
        self.kills_at = kills_at

    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        if s.crew[victim].serious_wounds() >= self.kills_at:
            die(s, victim, "attack")
        elif not adjust(s, MAULS, 1, intruder=intruder, report=True):
            s.push(LightWound(victim, "attack"))
        else:
            s.push(SeriousWound(victim, "attack"))


class MaulAll(Maul):
    def victims(self, s: GameState, target: int) -> list[int]:
        return s.characters_in(s.crew[target].room)


class Transform(AttackEffect):
    """The attacker becomes one of the named kind, which surprises a victim who has no cards."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        grown, room = free_miniature(s, s.rules.kind_ids[self.kind]), s.lairs[intruder]
        if grown == NONE:
            s.tell("no-miniature", intruder=self.kind)
            return
        remove(s, intruder)
        into = {} if self.kind == "breeder" else {"into": self.kind}  # as released records have it
        s.tell("transforms", intruder=s.names.intruders[intruder], **into)
        if not s.crew[victim].hand:
            s.push(Attack(grown, room, victim, True))
        place(s, grown, room, enters=False)


@mypyc_attr(allow_interpreted_subclasses=True)
class Spit(AttackEffect):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        slime(s, victim)
        contaminate(s, victim)


class Summon(AttackEffect):
    def strike(self, s: GameState, victim: int, intruder: int) -> None:
        s.push(Encounter(victim, False))
