"""The module crafting: three more crafted items, and the room that makes them."""

from dataclasses import replace
from pathlib import Path
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.ammo import Fit
from gamenight.games.nemesis.effects.crafting import CRAFTED
from gamenight.games.nemesis.effects.triggers import Change
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.display import Display
from gamenight.games.nemesis.engine.hooks import Situation, Trigger
from gamenight.games.nemesis.engine.pieces import (
    OUT_OF_COMBAT,
    Fitting,
    Item,
    Pack,
    Piece,
    Room,
    Ruling,
    Weapon,
)
from gamenight.games.nemesis.engine.rules.actions import effect_of
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice

_BANDAGES: Final = Ruling(
    "enviro_suit_from_bandages", (False, True), "Bandages make an Enviro-Suit, as Clothes do."
)


class OffersToFit(Trigger):
    def __init__(self) -> None:
        self.moment = CRAFTED

    def apply(self, s: GameState, value: int, at: Situation) -> int:
        if s.rules.items[at.item].fitting is not None:
            s.push(FitAtOnce(at.seat, at.item))
        return value


class FitAtOnce(Choice):
    """An item that has just been made may join a weapon, with no further action."""

    def __init__(self, seat: int, item: int) -> None:
        self.seat, self.item = seat, item

    def _weapons(self, s: GameState) -> list[int]:
        plans = effect_of(s, s.notation.use[self.item]).plans(s, self.seat)
        return [] if isinstance(plans, str) else [it[0] for it in plans]

    def is_due(self, s: GameState) -> bool:
        return bool(self._weapons(s))

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [*self._weapons(s), s.notation.decline]

    def suggestion(self, s: GameState) -> tuple[int, str]:
        fullest = max(self._weapons(s), key=lambda it: s.ammo[s.operand[it]])
        return fullest, "Fitting it now takes no further action."

    def choose(self, s: GameState, seat: int, action: int) -> None:
        if action != s.notation.decline:
            effect_of(s, s.notation.use[self.item]).resolve(s, seat, (action,))


CRAFTING_ROOM: Final = Room(
    "crafting-room", "Crafting Room", abbreviation="Craft", colour=ids.WHITE,
    triggers=(OffersToFit(),),
    text="No action. With the crafting module, Craft here also makes a Combat Drone from Tools,"
    " an Enviro-Suit from Clothes, or a Laser Pointer from an Energy Charge.",
)  # fmt: skip

_DRONE: Final = Item(
    "combat-drone", "Combat Drone", deck=ids.CRAFTED, copies=2, public=True, recipe=("Tool",),
    made_in=CRAFTING_ROOM.name, weapon=Weapon(3), text="A weapon that needs no hand.",
)  # fmt: skip
_SUIT: Final = Item(
    "enviro-suit", "Enviro-Suit", deck=ids.CRAFTED, copies=2, public=True, once=False,
    recipe=("Clothes",), made_in=CRAFTING_ROOM.name,
    triggers=(Change(moments.BURNS, to=0), Change(moments.SLIMED, to=0)),
    text="While you own it, a burning room does not wound you, and slime has no effect on you.",
)  # fmt: skip
_POINTER: Final = Item(
    "laser-pointer", "Laser Pointer", deck=ids.CRAFTED, copies=2, public=True, once=False,
    recipe=("Electrical",), made_in=CRAFTING_ROOM.name, when=OUT_OF_COMBAT,
    effect=Fit("laser-pointer", ammo=0), fitting=Fitting("laser_pointer", classic=True),
    triggers=(Change(moments.REROLLS, by=1),), asks=("a weapon",),
    text="Fit it to any weapon that has none. Each of that weapon's shots has an optional reroll.",
)  # fmt: skip
# Each copy keeps its own weapon.
_SECOND_POINTER: Final = replace(
    _POINTER, name="laser-pointer-2", copy_of=_POINTER.name, effect=Fit("laser-pointer-2", ammo=0),
    fitting=Fitting("laser_pointer_2", classic=True),
)  # fmt: skip


def _amend(piece: Piece, rulings: Json) -> Piece:
    if piece is _SUIT and rulings[_BANDAGES.name]:
        return replace(_SUIT, recipe=("Cloth",))
    return piece


CRAFTING: Final = Pack(
    "crafting",
    pieces=(CRAFTING_ROOM, _DRONE, _SUIT, _POINTER, _SECOND_POINTER),
    rulings=(_BANDAGES,),
    amend=_amend,
    prompts={"fit-at-once": "may fit the Laser Pointer to a weapon now"},
    labels={"fit-at-once: decline": "Keep it loose: Fitting it later takes an action."},
    display=Display(
        "Crafting",
        differences=(
            "The Crafting Room may be aboard. There, one item is enough to craft a Combat Drone,"
            " an Enviro-Suit or a Laser Pointer.",
        ),
    ),
    pictures=Path(__file__).with_name("pictures"),
)
