"""A state as JSON. The format is in docs/fishy.md; `schema.py` reads it back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.core.jsontypes import Json
from gamenight.games.fishy.components import COLOURS, SIDES
from gamenight.games.fishy.steps import NAMES, PICK, STEAL, STOLEN, TO

if TYPE_CHECKING:
    from gamenight.games.fishy.rules import FishyState


def piles(state: FishyState) -> dict[str, list[str]]:
    names = state.pond.grid.names
    return {names[at]: [COLOURS[c] for c in pile] for at, pile in enumerate(state.piles) if pile}


def pieces(state: FishyState) -> Json:
    owners = range(state.game.players + 1)
    hauls = [dict(zip(COLOURS, state.haul(owner), strict=True)) for owner in owners]
    return {
        "docks": [SIDES[dock] for dock in state.docks],
        "crocodile": state.pond.grid.names[state.crocodile],
        "piles": piles(state),
        "hauls": hauls[:-1],
        "eaten": hauls[-1],
    }


def dump(state: FishyState) -> Json:
    stored = {"turn": state.turn, **pieces(state)}
    if not state.at_rest():
        pending: Json = {"step": NAMES[state.step]}
        if state.step in (PICK, TO, STEAL, STOLEN):
            pending["roll"] = state.roll
        if state.step == TO:
            pending["picked"] = state.pond.grid.names[state.picked]
        if state.step == STOLEN:
            pending["victim"] = state.victim
        stored["pending"] = pending
    return stored
