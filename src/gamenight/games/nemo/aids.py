"""Previews and reasons for the asked player, so that a table needs no rules of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.core.jsontypes import Json
from gamenight.core.narrator import counted
from gamenight.games.nemo import pipes
from gamenight.games.nemo.route import Route
from gamenight.games.nemo.steps import AT, REMOVE, START, SWIM, TILE

if TYPE_CHECKING:
    from gamenight.games.nemo.rules import NemoState


def previews(state: NemoState) -> Json:
    """By step; each table is keyed by space.

    `mends`: the turned tile in hand that suits each space best. `gaps`: where the water runs
    against a wall, nearest first. `water`: what would join the pawn after the choice of that
    space. `paths`: the way there.
    """
    board, step = state.board, state.step
    names = board.grid.names
    if step == SWIM:
        reach = state.reach()
        return {"paths": {names[space]: board.path(reach, space) for space in reach}}
    if step == REMOVE:
        spaces = state.removable()
        return {"water": {names[at]: _water_with(state, at, state.under(at)) for at in spaces}}
    if step not in (TILE, AT):
        return {}
    spaces = state.layable()
    route = Route(board, state.openings, state.pawns, state.swimmer)
    wet = board.flow(state.openings, state.pawns[state.swimmer], board.grid.size)
    shapes = state.shapes_in_hand()
    shown: Json = {
        "mends": {names[at]: pipes.name(_mend(state, route, wet, at, shapes)) for at in spaces},
        "gaps": [names[at] for at in _gaps(state, wet) if at in spaces],
    }
    if step == AT:
        shown["water"] = {names[at]: _water_with(state, at, state.held) for at in spaces}
    return shown


def _water_with(state: NemoState, space: int, shape: int) -> list[str]:
    openings = state.openings.copy()
    openings[space] = shape
    return state.board.water(openings, state.pawns[state.swimmer])


def _gaps(state: NemoState, wet: dict[int, int]) -> list[int]:
    openings, joints = state.openings, state.board.joints
    spills = [to for at in wet for to, out, _ in joints[at] if openings[at] & out and to not in wet]
    return list(dict.fromkeys(spills))


def _mend(
    state: NemoState, route: Route, wet: dict[int, int], space: int, shapes: list[int]
) -> int:
    """Take in the water; then lead home; then join the most pipes, with the fewest loose ends."""
    open_sides = wet_sides = 0
    for to, out, back in state.board.joints[space]:
        if state.openings[to] & back:
            open_sides |= out
            wet_sides |= out * (to in wet)

    def fit(shape: int) -> tuple[int, int, int]:
        return -route.through(space, shape), (shape & open_sides).bit_count(), -shape.bit_count()

    return max([it for it in shapes if it & wet_sides] or shapes, key=fit)


def refusals(state: NemoState) -> dict[int, str]:
    """Reasons for the rest of the present step's actions. The rules alone say which those are."""
    board, step = state.board, state.step
    spaces = range(board.grid.size)
    reasons: dict[int, str] = {}
    if step == START:
        reasons = {board.start_id + n: "That START is taken." for n in range(len(board.starts))}
    elif step == TILE:
        for action, shape in enumerate(pipes.TURNED, board.tile_id):
            reasons[action] = f"You hold no {pipes.TILES[pipes.TILE_OF[shape]]} tile."
    elif step == AT:
        for space in spaces:
            blocked = "A pawn is there." if board.is_sewer[space] else "The ocean takes no tiles."
            reasons[board.at_id + space] = blocked
    elif step == REMOVE:
        reasons = {board.remove_id + space: _why_it_stays(state, space) for space in spaces}
    elif step == SWIM:
        flow = board.flow(state.openings, state.pawns[state.swimmer], board.grid.size)
        reasons = {board.swim_id + space: _why_not_there(state, flow, space) for space in spaces}
    legal = set(state.legal_actions())
    return {action: reason for action, reason in reasons.items() if action not in legal}


def _why_it_stays(state: NemoState, space: int) -> str:
    if state.stacks[space]:
        return "You have just laid that tile." if space == state.laid else "A pawn is on that tile."
    if state.board.is_sewer[space] and state.board.printed[space]:
        return "Printed pipe cannot be removed."
    return "There is no tile there."


def _why_not_there(state: NemoState, flow: dict[int, int], space: int) -> str:
    if space not in flow:
        return "No pipe leads there."
    steps = len(state.board.path(flow, space)) - 1
    if steps == 0:
        return "You are there already."
    return f"That is {counted(steps, 'step')} away; you rolled {state.move_face}."
