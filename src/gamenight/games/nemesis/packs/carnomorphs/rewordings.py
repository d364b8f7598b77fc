"""Base pieces that speak of larvae, weaknesses or the Queen, in this species' words."""

from dataclasses import replace
from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.pieces import Cause
from gamenight.games.nemesis.packs.base.characters.scientist import SCIENTIST
from gamenight.games.nemesis.packs.base.pack import BASE

_STUDIED: Final = "Studying it removes its adaptation, once that is face up"
_BUTCHER_DEAD: Final = "Send the Signal, and see the Butcher dead or the ship destroyed."
_TWO_REMOVED: Final = "Have at least two adaptations removed."

_TEXTS: Final = {
    "rest": "Scan your contamination: clean cards go. Infection gives a mutation, or a marker.",
    "alcohol": "Scan a contamination card that you hold, and be rid of it. An infected one is"
    " replaced by a fresh card, but gives no marker.",
    "antidote": "Lose your mutation card and every infected card that you own, for one fresh"
    " contamination. Your discards rejoin your deck, and you pass.",
    "surgery": "Lose your mutation card and every infected card that you own, for a light wound."
    " All your cards form a new deck, and you pass.",
    "laboratory": "Study a corpse, egg or carcass in this room to remove its face-up adaptation.",
    "laboratory-equipment": "Study a corpse, egg or carcass wherever you are, to remove its"
    " face-up adaptation.",
    "egg": f"A Carnomorph egg, and their food. {_STUDIED}. It can be destroyed where it lies.",
    "carcass": f"A dead Carnomorph, and food for the others. {_STUDIED}.",
    "blue-corpse": f"The body found on waking, and their last choice of food. {_STUDIED}.",
    **{
        f"corpse-{seat + 1}": f"A dead crew member, and their first choice of food. {_STUDIED}."
        for seat in range(ids.MOST_PLAYERS)
    },
    "the-great-hunt": _BUTCHER_DEAD,
    "cutting-off-the-head": _BUTCHER_DEAD,
    "necroscopy": "Send the Signal, and have a carcass studied to remove its adaptation.",
    "ab-ovo": "Have an egg studied to remove its adaptation.",
    "extreme-field-biology": _TWO_REMOVED,
    "first-contact-protocol": _TWO_REMOVED,
}

REWORDED: Final = tuple(
    replace(it, text=_TEXTS[it.name])
    for it in (*BASE.pieces, *SCIENTIST.quests)
    if it.name in _TEXTS and not isinstance(it, Cause)
)
