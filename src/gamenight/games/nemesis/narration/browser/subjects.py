"""The pieces that a prompt is about, by name, for a table to show beside the question."""

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.ship import CORRIDORS


def subject(view: Json) -> Json:
    step, about = view["step"], view["about"]
    if step == "defend":
        card = None if about[2] == n.NONE else n.ATTACKS[about[2]]
        return {"intruder": n.INTRUDERS[about[1]], "attack": card}
    if step == "choose-attack":
        return {"intruder": n.INTRUDERS[about[1]]}
    if step in ("offer-reroll", "offer-overcharge"):
        return {"combat": n.COMBAT_FACES[about[4]]}
    if step == "offer-scanner":
        return {"noise": n.NOISE_FACES[about[1]]}
    if step == "set-engine":
        return {"engine": about[1] + 1}
    if step == "close-door":
        return {"corridor": CORRIDORS[about[1]]}
    return {}
