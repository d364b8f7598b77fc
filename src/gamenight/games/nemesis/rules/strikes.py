"""What the attack cards do to a victim."""

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.attacks import SURPRISE, Attack
from gamenight.games.nemesis.rules.base import Strike
from gamenight.games.nemesis.rules.contamination import Contaminate, contaminate
from gamenight.games.nemesis.rules.encounters import Encounter
from gamenight.games.nemesis.rules.hazards import slime
from gamenight.games.nemesis.rules.intruders import free_miniature, place, remove
from gamenight.games.nemesis.rules.weaknesses import exploits
from gamenight.games.nemesis.rules.wounds import LightWound, SeriousWound, die


class Graze(Strike):
    """Light wounds, and contamination."""

    def __init__(self, wounds: int) -> None:
        self.wounds = wounds

    def strike(self, s: Pieces, victim: int, intruder: int) -> None:
        s.push(*[LightWound(victim, n.BY_ATTACK)] * self.wounds, Contaminate(victim))


class Maul(Strike):
    """Kills a victim with that many serious wounds, dressed or not, and else gives one."""

    def __init__(self, kills_at: int) -> None:
        self.kills_at = kills_at

    def strike(self, s: Pieces, victim: int, intruder: int) -> None:
        if s.crew[victim].serious_wounds() >= self.kills_at:
            die(s, victim, n.BY_ATTACK)
        elif n.KIND_OF[intruder] == n.ADULT and exploits(s, n.THE_WAY_OF_FIGHTING):
            s.push(LightWound(victim, n.BY_ATTACK))  # Bite is an Adult's only such card
        else:
            s.push(SeriousWound(victim, n.BY_ATTACK))


class MaulAll(Maul):
    def victims(self, s: Pieces, target: int) -> list[int]:
        return s.characters_in(s.crew[target].room)


class Transform(Strike):
    def strike(self, s: Pieces, victim: int, intruder: int) -> None:
        breeder, room = free_miniature(s, n.BREEDER), s.lairs[intruder]
        if breeder == NONE:
            s.tell("no-miniature", intruder=n.KINDS[n.BREEDER])
            return
        s.tell("transforms", intruder=n.INTRUDERS[intruder])
        remove(s, intruder)
        if not s.crew[victim].hand:
            s.push(Attack(breeder, room, victim, SURPRISE))
        place(s, breeder, room)


class Spit(Strike):
    def strike(self, s: Pieces, victim: int, intruder: int) -> None:
        slime(s, victim)
        contaminate(s, victim)


class Summon(Strike):
    def strike(self, s: Pieces, victim: int, intruder: int) -> None:
        s.push(Encounter(victim, 0))
