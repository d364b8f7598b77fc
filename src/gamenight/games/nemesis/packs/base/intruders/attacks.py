"""The attack cards, and the cards of the intruder player."""

from typing import Final

from gamenight.games.nemesis.effects.attacks import Graze, Maul, MaulAll, Spit, Summon, Transform
from gamenight.games.nemesis.effects.intruder_player import (
    AsEvent,
    CoordinateHunt,
    Mend,
    PlanEvent,
    Pursue,
    intrusion,
)
from gamenight.games.nemesis.engine.effect import AttackEffect, Effect
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import AttackCard, IntruderCard
from gamenight.games.nemesis.packs.base.intruders.events import ECLOSION_TEXT, HUNT_TEXT
from gamenight.games.nemesis.packs.base.intruders.larvae import Eclosion

_C, _A, _B, _Q = "creeper", "adult", "breeder", "queen"
_RETREAT = _ANY = NONE


def _attacks(
    title: str, endurances: list[int], hits_for: tuple[str, ...], effect: AttackEffect, text: str
) -> list[AttackCard]:
    """The cards with one title. Each name ends in the endurance, or in r for the retreat arrow."""
    name = title.split()[0].lower()
    return [
        AttackCard(
            f"{name}-{'r' if it == _RETREAT else it}", title, text,
            endurance=it, hits_for=hits_for, effect=effect, copies=endurances.count(it),
        )
        for it in set(endurances)
    ]  # fmt: skip


ATTACK_CARDS: Final = (
    *_attacks(
        "Scratch", [2, 3, 5, 6], (_C, _A, _B, _Q), Graze(1),
        "A light wound and a contamination card.",
    ),
    *_attacks(
        "Claw Attack", [3, 4, 5, _RETREAT], (_A, _B, _Q), Graze(2),
        "Two light wounds and a contamination card.",
    ),
    *_attacks(
        "Bite", [4, 4, 6, _RETREAT], (_A, _B, _Q), Maul(kills_at=2),
        "A serious wound, or death to someone who has two already.",
    ),
    *_attacks(
        "Tail Attack", [2, 5], (_Q,), Maul(kills_at=1),
        "A serious wound, or death to someone who has one already.",
    ),
    *_attacks(
        "Frenzy", [3, 4], (_B, _Q), MaulAll(kills_at=2),
        "Everyone in the room takes a serious wound, or dies if they have two already.",
    ),
    *_attacks(
        "Transformation", [4, 5], (_C,), Transform(_B),
        "The Creeper grows into a fresh Breeder, which attacks at once if its target has no cards.",
    ),
    *_attacks(
        "Slime", [5], (_C, _A, _B, _Q), Spit(),
        "The target is slimed and takes a contamination card.",
    ),
    *_attacks(
        "Summoning", [3], (_C, _Q), Summon(),
        "Another intruder is drawn into the room. It does not attack yet.",
    ),
)  # fmt: skip


def _cards(title: str, draws: dict[int, int], effect: Effect, text: str) -> list[IntruderCard]:
    """`draws` has each card's exit, in which its name ends, and its number of attack cards."""
    name = title.lower().replace(" ", "-")
    return [
        IntruderCard(
            f"{name}-{'any' if way_out == _ANY else way_out}", title, text,
            exit=way_out, attack_cards=cards, effect=intrusion(way_out, cards, effect),
        )
        for way_out, cards in draws.items()
    ]  # fmt: skip


INTRUDER_CARDS: Final = (
    *_cards(
        "Pursuit", {1: 2, 2: 2, 3: 2, _ANY: 3}, Pursue(),
        "Make a character of your choice roll for noise.",
    ),
    *_cards("Coordinated Hunt", {3: 1, 4: 1}, CoordinateHunt(), HUNT_TEXT),
    *_cards(
        "Planning", {4: 1, _ANY: 1}, PlanEvent(),
        "Look at three events, and carry out one of them in full.",
    ),
    *_cards("Metamorphosis", {1: 1}, AsEvent(Eclosion()), ECLOSION_TEXT),
    *_cards("Self-Healing", {2: 1}, Mend(), "An intruder of your choice sheds up to 2 injuries."),
)  # fmt: skip
