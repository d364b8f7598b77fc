"""The pieces that a prompt is about, by name, for a table to show beside the question."""

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.names import Names
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.views.view import prompt_fields


def subject(view: Json, names: Names) -> Json:
    step, about = view["step"], prompt_fields(view)
    if step == "defend":
        card = None if about["card"] == NONE else names.attacks[about["card"]]
        return {"intruder": names.intruders[about["intruder"]], "attack": card}
    if step == "choose-attack":
        return {"intruder": names.intruders[about["intruder"]]}
    if step in ("offer-reroll", "offer-overcharge"):
        return {"combat": ids.COMBAT_FACES[about["face"]]}
    if step == "offer-scanner":
        return {"noise": ids.NOISE_FACES[about["face"]]}
    if step == "set-engine":
        return {"engine": about["engine"] + 1}
    if step == "close-door":
        return {"corridor": CORRIDORS[about["door"]]}
    return {}
