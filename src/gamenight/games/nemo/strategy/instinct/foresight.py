"""The expert's turn in the standard game for two: by instinct, then through the rival's reply."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import Final

from gamenight.core.definition.budget import Budget
from gamenight.core.engine.grid import OFF
from gamenight.games.nemo import pipes
from gamenight.games.nemo.route import Route
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.strategy.instinct.cues import Scene
from gamenight.games.nemo.strategy.instinct.network import Instinct
from gamenight.games.nemo.strategy.instinct.plans import Plan, Planner, changed
from gamenight.games.nemo.strategy.instinct.tides import steps_home
from gamenight.games.nemo.strategy.swimmers import Casual

_MOST: Final = 5  # plans compared
_CLOSE: Final = 0.08  # how far a plan may trail the best, in standard deviations of the result
_GLANCE: Final = 0.25  # the share of a plan's worth that stays as it was at first sight


class _Rival(Casual):
    """Moves a whole turn's tiles as `casual` would, on copies of the state, and draws none."""

    def tiles(self, state: NemoState) -> dict[str, NemoState]:
        """What each face of the Tile die leaves."""
        laid, removed = self._lay_or_remove(state)
        twice, both = self._lay_or_remove(laid)
        return {"0": state, "1": laid, "2": twice, "X": removed, "1/X": both}

    def _lay_or_remove(self, state: NemoState) -> tuple[NemoState, NemoState]:
        board, laid, removed = state.board, state, state
        mine = Route(board, state.openings, state.pawns, state.swimmer)
        theirs = Route(board, state.openings, state.pawns, 1 - state.swimmer)
        spaces = state.layable()
        # A tile anywhere else does it no good, so one such space stands for all.
        useful = [
            space
            for space in spaces
            if space in theirs.spaces or mine.through(space, pipes.ALL) <= mine.cost
        ]
        useful += [space for space in spaces if space not in useful][:1]
        if lays := [(space, shape) for shape in state.shapes_in_hand() for space in useful]:
            space, shape = self._weigh(state, mine, theirs, lays)
            laid = changed(state, space, shape)
        if removals := [(space, state.under(space)) for space in state.removable()]:
            removed = changed(state, self._weigh(state, mine, theirs, removals)[0], 0)
        return laid, removed


def best_plan(state: NemoState, instinct: Instinct, budget: Budget) -> Plan:
    playouts = budget.spend()
    next(playouts)
    plans = _contenders(Planner(instinct).plans(state))
    best, top = plans[0], 0.0
    # The favourite goes first, so the best of those that the budget allows is no worse.
    for plan in plans if len(plans) > 1 else []:
        later = _after_reply(plan, instinct, playouts)
        if later is None:
            break
        if (worth := _GLANCE * plan.worth + (1 - _GLANCE) * later) > top:
            best, top = plan, worth
    return best


def _contenders(plans: list[Plan]) -> list[Plan]:
    """The best first. Of plans that are judged exactly alike, one stands for all."""
    ranked = sorted(plans, key=lambda plan: -plan.worth)
    top, kept = ranked[0].worth, ranked[:1]
    least = top - _CLOSE * sqrt(top * (1 - top))
    for plan in ranked:
        if least <= plan.worth < kept[-1].worth:
            kept.append(plan)
    return kept[:_MOST]


def _after_reply(plan: Plan, instinct: Instinct, playouts: Iterator[int]) -> float | None:
    """The mean over every roll of the rival's dice, unless the budget runs out."""
    state = plan.state.clone()
    board, seat, here = state.board, state.swimmer, plan.stop
    state.pawns[seat], state.swimmer, state.laid = here, 1 - seat, OFF
    start = state.pawns[1 - seat]
    faces = [board.tile_faces[action - board.tile_die_id] for action in board.tile_die]
    rolls = [board.move_faces[action - board.move_die_id] for action in board.move_die]
    # Its tiles are the same for all the rolls that are too short to win.
    short = [roll for roll in board.move_faces if roll < steps_home(start)]
    rival, total = _Rival(Random(0)), 0.0  # the same lots after every plan, so luck favours none
    for alike in [short] + [[roll] for roll in board.move_faces[len(short) :]]:
        state.move_face = alike[0]
        for face, after in rival.tiles(state).items():
            flows = [list(board.flow(after.openings, start, roll)) for roll in alike]
            scene, worths = Scene(after, flows[-1]), {board.home: 0.0}
            tide = scene.tide_round(here)
            for roll, flow in zip(alike, flows, strict=True):
                there = min(flow, key=tide.depth)
                if there not in worths:
                    if next(playouts, None) is None:
                        return None
                    worths[there] = instinct.chance(scene.cues(seat, here, there, False), False)
                total += worths[there] * faces.count(face) * rolls.count(roll)
    return total / len(faces) / len(rolls)
