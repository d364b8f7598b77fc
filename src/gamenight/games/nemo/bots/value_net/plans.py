"""The turns that the expert considers in the standard game for two, rated by the network."""

from typing import Final

from gamenight.bots.value_network import ValueNetwork
from gamenight.games.nemo import pipes
from gamenight.games.nemo.bots.heuristic import Change
from gamenight.games.nemo.bots.value_net.features import Encoder
from gamenight.games.nemo.bots.value_net.home_costs import SEWER
from gamenight.games.nemo.components import TILE_FACES
from gamenight.games.nemo.route import Route
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.state import KINDS
from gamenight.games.nemo.steps import AT, SWIM, TILE

_SLACK: Final = 1  # how much more than its own way another may cost, once mended
_NEAREST: Final = 14  # the cost from the rival within which a block is tried
_BEAM: Final = 3  # spaces for a first tile that are tried with a second tile or a removal
_MENDS: Final = 2  # its own nearest gaps, which are also tried as a first tile
_FINALISTS: Final = 8  # ways to move the tiles after which every swim is tried


class Plan:
    """The steps of a turn, the tiles that they leave, where the pawn stops, and its chance then."""

    def __init__(self, steps: list[int], state: NemoState, stop: int, worth: float) -> None:
        self.steps = steps
        self.state = state
        self.stop = stop
        self.worth = worth


def changed(state: NemoState, space: int, shape: int) -> NemoState:
    """A copy in which the player has laid that shape, or with 0, removed a tile."""
    after = state.clone()
    if shape:
        after.hands[state.player * KINDS + pipes.TILE_OF[shape]] -= 1
        after.restack(space, state.stacks[space] + (shape,))
        after.laid = space
    else:
        after.restack(space, state.stacks[space][:-1])
    return after


class Planner:
    """A draft is a plan whose steps lack the swim, judged by the swim that gets nearest to HOME."""

    def __init__(self, network: ValueNetwork) -> None:
        self._network = network

    def plans(self, state: NemoState) -> list[Plan]:
        drafts = [self._draft([], state)]
        if state.step in (TILE, AT):
            for number in range(min(state.to_lay, state.tiles_held(state.player))):
                held = state.held if state.step == AT and not number else 0
                drafts = [it for draft in _beam(state, drafts) for it in self._lays(draft, held)]
        if state.step != SWIM and TILE_FACES[state.tile_face][1]:
            drafts = [it for draft in _beam(state, drafts) for it in self._removals(draft)]
        best: dict[float, Plan] = {}
        for draft in sorted(drafts, key=lambda it: -it.worth):
            best.setdefault(draft.worth, draft)
        return [plan for draft in list(best.values())[:_FINALISTS] for plan in self._swims(draft)]

    def _lays(self, draft: Plan, held: int) -> list[Plan]:
        board, drafts = draft.state.board, []
        shapes = [held] if held else draft.state.shapes_in_hand()
        for space, shape in _proposals(draft.state, shapes):
            steps = [] if held else [board.tile_id + pipes.TURNED.index(shape)]
            after = changed(draft.state, space, shape)
            drafts.append(self._draft([*draft.steps, *steps, board.at_id + space], after))
        return drafts

    def _removals(self, draft: Plan) -> list[Plan]:
        state = draft.state
        return [
            self._draft([*draft.steps, state.board.remove_id + space], changed(state, space, 0))
            for space in state.removable()
        ] or [draft]

    def _draft(self, steps: list[int], state: NemoState) -> Plan:
        reach = list(state.reach())
        encoder = Encoder(state, reach)
        return self._plan(steps, state, encoder, min(reach, key=encoder.costs.cost))

    def _swims(self, draft: Plan) -> list[Plan]:
        state, board, plans = draft.state, draft.state.board, []
        reach = list(state.reach())
        if len(reach) == 1:
            return [draft]
        encoder = Encoder(state, reach)
        for space in reach:
            # Nothing is gained by dawdling in open ocean.
            if space == draft.stop or (space < SEWER and draft.stop != board.home):
                step = board.stay_id if space == reach[0] else board.swim_id + space
                plans.append(self._plan([*draft.steps, step], state, encoder, space))
        return plans

    def _plan(self, steps: list[int], state: NemoState, encoder: Encoder, stop: int) -> Plan:
        if stop == state.board.home:
            return Plan(steps, state, stop, 1.0)
        features = encoder.features(state.player, stop, state.pawns[1 - state.player], True)
        return Plan(steps, state, stop, self._network.chance(features, True))


def _beam(state: NemoState, drafts: list[Plan]) -> list[Plan]:
    """The drafts to extend: the best on each of the best few spaces, and on its own gaps."""
    if len(drafts) == 1:
        return drafts
    wanted = Encoder(state, []).costs.way(state, state.pawns[state.player]).gaps[:_MENDS]
    if TILE_FACES[state.tile_face][1] and len(doomed := state.removable()) == 1:
        wanted += doomed  # a tile that must otherwise be removed is saved by laying another on it
    best: dict[int, Plan] = {}
    for draft in sorted(drafts, key=lambda it: -it.worth):
        if len(best) < _BEAM or draft.state.laid in wanted:
            best.setdefault(draft.state.laid, draft)
    return list(best.values())


def _proposals(state: NemoState, shapes: list[int]) -> list[Change]:
    """Tiles that mend a way nearly as cheap as its own, double a patch, or break the rival's."""
    mine = Route(state.board, state.openings, state.pawns, state.player)
    theirs = Route(state.board, state.openings, state.pawns, 1 - state.player)
    changes, idle = [], []
    for space in state.layable():
        now = mine.through(space, state.openings[space])
        is_theirs = theirs.through(space, state.openings[space]) <= theirs.cost
        idle.append((not is_theirs, now, -space))
        is_near = is_theirs and theirs.cost_to(space) <= _NEAREST
        # Standing on the rival's way can pay, even on a tile that mends nothing.
        can_stand_on = is_theirs and mine.cost_to(space) <= state.move_face
        if not (is_near or can_stand_on) and mine.through(space, pipes.ALL) > mine.cost + _SLACK:
            continue
        for shape in shapes:
            cost = mine.through(space, shape)
            if (
                (cost < now and cost <= mine.cost + _SLACK)
                or (state.stacks[space] and cost <= mine.cost)
                or can_stand_on
                or (is_near and theirs.through(space, shape) > theirs.cost)
            ):
                changes.append((space, shape))
    # A tile must be laid, even when every good place for it would help the rival more.
    dumps = {pipes.TILE_OF[shape]: (-max(idle)[2], shape) for shape in reversed(shapes)}
    return changes + list(dumps.values())
