"""The base game's pieces that work or read otherwise against the Void Seeders."""

from dataclasses import replace
from typing import Final, TypeVar

from gamenight.games.nemesis.effects.healing import HealLightWounds
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import Card, Item, Objective, Piece, Room
from gamenight.games.nemesis.packs.base.characters.scientist import SCIENTIST
from gamenight.games.nemesis.packs.base.pack import BASE
from gamenight.games.nemesis.packs.void_seeders.insanity import resting

P = TypeVar("P", bound=Piece)


def _base(sort: type[P], name: str) -> P:
    return next(it for it in BASE.pieces if isinstance(it, sort) and it.name == name)


_RESTING: Final = "your insanity by one, unless it is 3, or scan your hand, or both."
_ASKS: Final = ("whether to lower your insanity", "whether to scan")
_HUNT: Final = "Send the Signal, and see all three Lairs or the ship destroyed."

REPLACEMENTS: Final = (
    replace(
        _base(Card, "rest"), effect=resting(), purpose="", asks=_ASKS,
        text="Lower insanity (not from 3), scan your hand, or both. Infection sets it to 5.",
    ),
    replace(
        _base(Card, "interruption"),
        text="Cancel an action or a panic card of someone else in your room.",
    ),
    replace(
        _base(Room, "canteen"), effect=resting(HealLightWounds(most=1)), purpose="rest", asks=_ASKS,
        text=f"Recover from one light wound. You may also lower {_RESTING}",
    ),
    replace(
        _base(Room, "shower-room"), effect=resting(), purpose="rest", asks=_ASKS,
        text=f"Lower {_RESTING}",
    ),
    replace(
        _base(Room, "surgery"),
        text="Lose every infected card that you own, and any insanity above 3, for a light wound."
        " All your cards form a new deck, and you pass.",
    ),
    replace(
        _base(Room, "laboratory"), purpose="", asks=("what to study",),
        text="Turn up a weakness by studying an egg or a carcass in this room, or anyone here whose"
        " insanity is 3 or more.",
    ),
    *[replace(it, token=True) for it in BASE.pieces if isinstance(it, Room) and it.engine != NONE],
    replace(
        next(it for it in SCIENTIST.quests if it.name == "laboratory-equipment"), purpose="",
        text="Study an egg, a carcass or anyone at insanity 3 or more, wherever you are.",
    ),
    replace(
        _base(Item, "antidote"),
        text="Lose every infected card that you own and any insanity above 3, for one fresh"
        " contamination. Your discards are shuffled into your deck, and you pass.",
    ),
    replace(
        _base(Item, "alcohol"),
        text="Scan one contamination card in your hand, and be rid of it. An infected one is"
        " replaced by a fresh card, but does not touch your insanity.",
    ),
    *[
        replace(it, text="Dress one of your serious wounds.")
        for it in BASE.pieces if isinstance(it, Item) and it.title == "Clothes"
    ],
    replace(_base(Objective, "the-great-hunt"), text=_HUNT),
    replace(_base(Objective, "cutting-off-the-head"), text=_HUNT),
)  # fmt: skip
