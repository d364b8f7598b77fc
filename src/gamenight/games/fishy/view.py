"""What the players see. Nothing is secret, so every seat sees the same table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.games.fishy import position
from gamenight.games.fishy.components import COLOURS, SIDES
from gamenight.games.fishy.steps import DOCK, NAMES, PICK, STEAL, STOLEN, TO

if TYPE_CHECKING:
    from gamenight.games.fishy.rules import FishyState


def table(state: FishyState) -> Json:
    pond, players = state.pond, state.game.players
    names = pond.grid.names
    return {
        "pond": {
            "width": pond.grid.width,
            "height": pond.grid.height,
            "docks": {side: names[pond.dock_squares[dock]] for dock, side in enumerate(SIDES)},
            "points": dict(zip(COLOURS, pond.points, strict=True)),
            "spinner": list(state.game.rules["spinner"]),
            "die": list(state.game.rules["die"]),
            "steal_on": pond.steal_on,
        },
        "step": NAMES[state.step],
        "player": state.fisher,
        **position.pieces(state),
        "scores": [state.score(seat) for seat in range(players)],
        "crocodile_score": state.score(players),
        "roll": state.roll if state.step in (PICK, TO, STEAL, STOLEN) else None,
        "picked": names[state.picked] if state.step == TO else None,
    }


def aids(state: FishyState) -> Json:
    """`landable`: the squares whose top fish can reach the fisher's dock with this roll."""
    if state.step not in (PICK, TO):
        return {}
    named = enumerate(state.pond.grid.names)
    return {"landable": [name for at, name in named if state.piles[at] and state.can_land(at)]}


def refusals(state: FishyState) -> dict[int, str]:
    """Reasons for the rest of the present step's actions. The rules alone say which those are."""
    pond, step = state.pond, state.step
    reasons: dict[int, str] = {}
    if step == DOCK:
        reasons = {pond.dock_id + dock: "That dock is taken." for dock in range(len(SIDES))}
    elif step == PICK:
        for square, name in enumerate(pond.grid.names):
            reasons[pond.pick_id + square] = f"There is no fish on {name}."
    elif step == TO:
        for square, name in enumerate(pond.grid.names):
            steps = pond.grid.distance(state.picked, square)
            reasons[pond.to_id + square] = _too_far(name, steps, state.roll)
        reasons[pond.to_id + state.picked] = "The fish is there already."
        steps = pond.steps_to_dock(state.picked, state.docks[state.fisher])
        reasons[pond.land_id] = _too_far("Your dock", steps, state.roll)
    elif step == STEAL:
        for seat in range(state.game.players):
            reasons[pond.steal_id + seat] = "That net is empty."
        reasons[pond.steal_id + state.fisher] = "You cannot steal from yourself."
    legal = state.legal_actions()
    return {action: reason for action, reason in reasons.items() if action not in legal}


def _too_far(place: str, steps: int, roll: int) -> str:
    return f"{place} is {counted(steps, 'step')} away; you rolled {roll}."
