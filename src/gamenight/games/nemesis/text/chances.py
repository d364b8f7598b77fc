"""The odds that a state's aids give for a move or an attack, in words."""

from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.text.naming import Naming

_OF_ATTACKING: Final = {
    "injures": "to injure",
    "kills": "to kill",
    "retreats": "to drive it off",
    "backfires": "to be wounded",
    "fatal": "to die",
}


def advice(action: str, aids: Json, view: Json, naming: Naming) -> str:
    """Empty unless the odds are the same however the action is completed from here."""
    steps = [*view["declared"], action]
    found = {
        _worded(it, naming) for it in aids.get("odds", ()) if it["steps"][: len(steps)] == steps
    }
    return found.pop() if len(found) == 1 else ""


def _worded(odds: Json, naming: Naming) -> str:
    if "encounter" not in odds:
        parts = [f"{odds[key]:.0%} {what}" for key, what in _OF_ATTACKING.items() if key in odds]
        return ", ".join(parts)
    parts = [f"{it:.0%} that {naming.intruder(who)} hits" for who, it in odds["hit_by"].items()]
    surprise = f" (then {odds['surprise']:.0%} surprise)" if odds["encounter"] else ""
    parts += [f"{odds['encounter']:.0%} encounter{surprise}", f"{odds['danger']:.0%} Danger"]
    parts += ["a sure light wound"] * ("wounds" in odds)
    return ", ".join(parts)
