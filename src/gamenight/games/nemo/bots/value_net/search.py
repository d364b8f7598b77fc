"""Picks a turn: the network rates every plan, and the best again after the rival's reply."""

from collections.abc import Iterator
from random import Random
from typing import Final

from gamenight.bots.evaluator import contenders
from gamenight.bots.value_network import ValueNetwork
from gamenight.core.definition.budget import Budget
from gamenight.core.engine.grid import OFF
from gamenight.games.nemo import pipes
from gamenight.games.nemo.bots.heuristic import Casual
from gamenight.games.nemo.bots.value_net.features import Encoder
from gamenight.games.nemo.bots.value_net.home_costs import steps_home
from gamenight.games.nemo.bots.value_net.plans import Plan, Planner, changed
from gamenight.games.nemo.route import Route
from gamenight.games.nemo.rules import NemoState

_PLANS: Final = 5  # plans compared
_MARGIN: Final = 0.08  # how far a plan may trail the best, in standard deviations of the result
_FIRST_WEIGHT: Final = 0.25  # the weight of a plan's first rating, beside the one after the reply


class _Rival(Casual):
    """Moves a whole turn's tiles as `casual` would, on copies of the state, and draws none."""

    def tiles(self, state: NemoState) -> dict[str, NemoState]:
        """The state after each face of the Tile die."""
        laid, removed = self._lay_or_remove(state)
        twice, both = self._lay_or_remove(laid)
        return {"0": state, "1": laid, "2": twice, "X": removed, "1/X": both}

    def _lay_or_remove(self, state: NemoState) -> tuple[NemoState, NemoState]:
        board, laid, removed = state.board, state, state
        mine = Route(board, state.openings, state.pawns, state.player)
        theirs = Route(board, state.openings, state.pawns, 1 - state.player)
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


def best_plan(state: NemoState, network: ValueNetwork, budget: Budget) -> Plan:
    playouts = budget.spend()
    next(playouts)
    ranked = sorted(Planner(network).plans(state), key=lambda plan: -plan.worth)
    plans = contenders(ranked, lambda plan: plan.worth, _MARGIN)[:_PLANS]
    best, top = plans[0], 0.0
    # The favourite goes first, so the best of those that the budget allows is no worse.
    for plan in plans if len(plans) > 1 else []:
        later = _after_reply(plan, network, playouts)
        if later is None:
            break
        if (worth := _FIRST_WEIGHT * plan.worth + (1 - _FIRST_WEIGHT) * later) > top:
            best, top = plan, worth
    return best


def _after_reply(plan: Plan, network: ValueNetwork, playouts: Iterator[int]) -> float | None:
    """The plan's mean worth over every roll of the rival's, or None if the budget runs out."""
    state = plan.state.clone()
    board, seat, here = state.board, state.player, plan.stop
    state.pawns[seat], state.player, state.laid = here, 1 - seat, OFF
    start = state.pawns[1 - seat]
    faces, rolls = board.tile_rolls, board.move_rolls
    # The rival moves the same tiles on every roll that is too short to win.
    short = [roll for roll in board.move_faces if roll < steps_home(start)]
    rival, total = _Rival(Random(0)), 0.0  # the same tie-breaks after each plan, to be fair to all
    for alike in [short] + [[roll] for roll in board.move_faces[len(short) :]]:
        state.move_face = alike[0]
        for face, after in rival.tiles(state).items():
            flows = [list(board.flow(after.openings, start, roll)) for roll in alike]
            encoder, worths = Encoder(after, flows[-1]), {board.home: 0.0}
            costs = encoder.costs_around(here)
            for roll, flow in zip(alike, flows, strict=True):
                there = min(flow, key=costs.cost)
                if there not in worths:
                    if next(playouts, None) is None:
                        return None
                    worths[there] = network.chance(
                        encoder.features(seat, here, there, False), False
                    )
                total += worths[there] * faces.count(face) * rolls.count(roll)
    return total / len(faces) / len(rolls)
