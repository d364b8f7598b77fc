"""Previews and refusals for the asked player, so that the browser needs no rules of its own."""

from functools import lru_cache

from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import pipes
from gamenight.games.nemo.components import Board
from gamenight.games.nemo.route import Route
from gamenight.games.nemo.state import SewerState
from gamenight.games.nemo.steps import AT, REMOVE, START, SWIM, TILE


def previews(state: SewerState) -> Json:
    """What the present step's choices would do. Each dict is keyed by space.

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
    pawns, shapes = tuple(state.pawns), tuple(state.shapes_in_hand())
    mends, gaps = _advice(board, tuple(state.openings), pawns, state.player, shapes)
    shown: Json = {
        "mends": {names[at]: mends[at] for at in spaces},
        "gaps": [names[at] for at in gaps if at in spaces],
    }
    if step == AT:
        wet = board.flow(state.openings, pawns[state.player], board.grid.size)
        # Only a tile in the water or at its edge can change it.
        near, now = {*wet, *gaps}, board.water(state.openings, pawns[state.player])
        shown["water"] = {
            names[at]: _water_with(state, at, state.held) if at in near else list(now)
            for at in spaces
        }
    return shown


def _water_with(state: SewerState, space: int, shape: int) -> list[str]:
    openings = state.openings.copy()
    openings[space] = shape
    return state.board.water(openings, state.pawns[state.player])


@lru_cache(512)  # asked twice for each tile: when it is picked, and when it is placed
def _advice(
    board: Board, pipe: tuple[int, ...], pawns: tuple[int, ...], seat: int, shapes: tuple[int, ...]
) -> tuple[list[str], list[int]]:
    """The best tile for each space ("" in the ocean), and the gaps at the edge of the water."""
    openings, joints = list(pipe), board.joints
    route = Route(board, openings, list(pawns), seat)
    wet = board.flow(openings, pawns[seat], board.grid.size)

    def mend(space: int) -> int:
        """Prefers to take in the water, then to lead HOME, then to join the most pipes."""
        open_sides = wet_sides = 0
        for to, out, back in joints[space]:
            if openings[to] & back:
                open_sides |= out
                wet_sides |= out * (to in wet)
        return max(
            [it for it in shapes if it & wet_sides] or shapes,
            key=lambda it: (
                -route.through(space, it),
                (it & open_sides).bit_count(),
                -it.bit_count(),
            ),
        )

    mends = [pipes.name(mend(at)) if is_sewer else "" for at, is_sewer in enumerate(board.is_sewer)]
    spills = [to for at in wet for to, out, _ in joints[at] if openings[at] & out and to not in wet]
    return mends, list(dict.fromkeys(spills))


def refusals(state: SewerState) -> dict[int, str]:
    """Why each illegal action of this step is illegal."""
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
        flow = board.flow(state.openings, state.pawns[state.player], board.grid.size)
        reasons = {board.swim_id + space: _why_not_there(state, flow, space) for space in spaces}
    legal = set(state.legal_actions())
    return {action: reason for action, reason in reasons.items() if action not in legal}


def _why_it_stays(state: SewerState, space: int) -> str:
    if state.stacks[space]:
        return "You have just laid that tile." if space == state.laid else "A pawn is on that tile."
    if state.board.is_sewer[space] and state.board.printed[space]:
        return "Printed pipe cannot be removed."
    return "There is no tile there."


def _why_not_there(state: SewerState, flow: dict[int, int], space: int) -> str:
    if space not in flow:
        return "No pipe leads there."
    steps = len(state.board.path(flow, space)) - 1
    if steps == 0:
        return "You are there already."
    return f"That is {counted(steps, 'step')} away; you rolled {state.move_face}."
