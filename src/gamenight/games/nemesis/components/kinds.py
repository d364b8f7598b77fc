"""What a definition of each kind of card and room consists of.

Definitions leave out `cost`, `copies` and `capacity`, which the box fills in from the house rules.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from gamenight.games.nemesis.components.names import NONE

if TYPE_CHECKING:
    from gamenight.games.nemesis.rules.base import Effect, Goal, Happening, Strike

ANY_TIME: Final = 0
IN_COMBAT: Final = 1
OUT_OF_COMBAT: Final = 2

# Crafting icons
ELECTRICAL: Final = 0
CHEMICAL: Final = 1
TOOL: Final = 2
CLOTH: Final = 3
MEDICAL: Final = 4


@dataclass(frozen=True)
class Act:
    """A basic action or a card. With no effect it cannot be declared: it is passive, or reacts."""

    name: str
    when: int = ANY_TIME
    effect: Effect | None = None
    cost: int = 0
    copies: int = 1


@dataclass(frozen=True)
class Weapon:
    capacity: int = 0
    energy: bool = True
    counts_as: dict[int, int] = field(default_factory=dict)  # a rolled face, read as another
    at_least_one: bool = False  # on any face but the blank
    one_more_on: tuple[int, ...] = ()  # faces
    one_more_if_any: bool = False
    rerolls: int = 0
    overcharges: bool = False  # on a double, 1 more ammo may buy 1 more injury
    burns: bool = False  # it harms by fire, and a double sets the room alight


@dataclass(frozen=True)
class Item(Act):
    colour: int = NONE  # NONE for starting weapons, quest items and objects, which all can see
    icon: int = NONE
    heavy: bool = False
    once: bool = True
    weapon: Weapon | None = None
    activation: Effect | None = None  # of a quest item
    recipe: tuple[int, ...] = ()  # of a crafted one


@dataclass(frozen=True)
class Role:
    name: str
    cards: tuple[str, ...]  # besides those in every deck
    weapon: str
    quests: tuple[str, ...]


@dataclass(frozen=True)
class Room:
    name: str
    tile_set: int  # 0 for a special room
    colour: int = NONE
    computer: bool = False
    effect: Effect | None = None


@dataclass(frozen=True)
class EventCard:
    name: str
    moves: tuple[int, ...]  # kinds of intruder
    exit: int
    effect: Happening
    leaves_the_game: bool = False
    returns: bool = False  # shuffled back into the deck
    copies: int = 1


@dataclass(frozen=True)
class AttackCard:
    name: str
    endurance: int  # NONE is the retreat arrow
    hits_for: tuple[int, ...]
    effect: Strike
    copies: int = 1


@dataclass(frozen=True)
class IntruderCard(Act):
    exit: int = NONE  # NONE is any
    attack_cards: int = 1


PERSONAL: Final = 0
CORPORATE: Final = 1
SOLO_AND_COOP: Final = 2


@dataclass(frozen=True)
class Objective:
    name: str
    deck: int
    goal: Goal
    signal: bool = False  # it also needs a Signal
    from_players: int = 1
    names_a_victim: bool = False
