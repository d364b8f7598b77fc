"""The attack cards, and the intruder player's cards."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.kinds import AttackCard, IntruderCard
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.rules.base import Effect, Strike
from gamenight.games.nemesis.rules.events import Eclosion
from gamenight.games.nemesis.rules.intruder_player import (
    AsEvent,
    CoordinateHunt,
    Mend,
    PlanEvent,
    Pursue,
    intrusion,
)
from gamenight.games.nemesis.rules.strikes import Graze, Maul, MaulAll, Spit, Summon, Transform

_C, _A, _B, _Q = n.CREEPER, n.ADULT, n.BREEDER, n.QUEEN
_RETREAT = _ANY = NONE


def _attack(
    name: str, endurances: list[int], hits_for: tuple[int, ...], effect: Strike
) -> list[AttackCard]:
    return [
        AttackCard(f"{name}-{'r' if it == _RETREAT else it}", it, hits_for, effect)
        for it in endurances
    ]


ATTACK_CARDS: Final = (
    *_attack("scratch", [2, 3, 5, 6], (_C, _A, _B, _Q), Graze(1)),
    *_attack("claw", [3, 4, 5, _RETREAT], (_A, _B, _Q), Graze(2)),
    *_attack("bite", [4, 6, _RETREAT], (_A, _B, _Q), Maul(kills_at=2)),
    *_attack("tail", [2, 5], (_Q,), Maul(kills_at=1)),
    *_attack("frenzy", [3, 4], (_B, _Q), MaulAll(kills_at=2)),
    *_attack("transformation", [4, 5], (_C,), Transform()),
    *_attack("slime", [5], (_C, _A, _B, _Q), Spit()),
    *_attack("summoning", [3], (_C, _Q), Summon()),
)


def _card(name: str, exit_number: int, attack_cards: int, effect: Effect) -> IntruderCard:
    named = f"{name}-{'any' if exit_number == _ANY else exit_number}"
    uses = intrusion(exit_number, attack_cards, effect)
    return IntruderCard(named, effect=uses, exit=exit_number, attack_cards=attack_cards)


INTRUDER_CARDS: Final = (
    _card("pursuit", 1, 2, Pursue()),
    _card("pursuit", 2, 2, Pursue()),
    _card("pursuit", 3, 2, Pursue()),
    _card("pursuit", _ANY, 3, Pursue()),
    _card("coordinated-hunt", 3, 1, CoordinateHunt()),
    _card("coordinated-hunt", 4, 1, CoordinateHunt()),
    _card("planning", 4, 1, PlanEvent()),
    _card("planning", _ANY, 1, PlanEvent()),
    _card("metamorphosis", 1, 1, AsEvent(Eclosion())),
    _card("self-healing", 2, 1, Mend()),
)
