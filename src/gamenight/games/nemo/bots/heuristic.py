"""The bots that follow rules of thumb: `gentle` and `casual`."""

from math import log
from typing import ClassVar

from gamenight.core.definition.bot import Bot
from gamenight.core.engine.state import Perspective
from gamenight.games.nemo import pipes
from gamenight.games.nemo.route import Route
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.steps import AT, REMOVE, SWIM, TILE

# A space, and the shape that would count there after laying or removing a tile.
Change = tuple[int, int]


class _Swimmer(Bot):
    """Swims as near to HOME as it can. Subclasses decide what to lay and remove."""

    def choose(self, perspective: Perspective) -> int:
        state = perspective.resample(self.rng)
        assert isinstance(state, NemoState)
        board, step = state.board, state.step
        if step == SWIM:
            here, route = state.pawns[state.player], _route(state, state.player)
            to = self._best(state.reach(), lambda space: -route.cost_from(space))
            return board.stay_id if to == here else board.swim_id + to
        if step == TILE:
            changes = [(at, shape) for shape in state.shapes_in_hand() for at in state.layable()]
            return board.tile_id + pipes.TURNED.index(self._decide(state, changes)[1])
        if step == AT:
            changes = [(at, state.held) for at in state.layable()]
            return board.at_id + self._decide(state, changes)[0]
        if step == REMOVE:
            changes = [(at, state.under(at)) for at in state.removable()]
            return board.remove_id + self._decide(state, changes)[0]
        return self._any(state.legal_actions())

    def _decide(self, state: NemoState, changes: list[Change]) -> Change:
        raise NotImplementedError


def _route(state: NemoState, seat: int) -> Route:
    return Route(state.board, state.openings, state.pawns, seat)


def _rival_routes(state: NemoState) -> list[Route]:
    return [_route(state, seat) for seat in range(state.game.players) if seat != state.player]


def _progress(route: Route, change: Change) -> float:
    """What a change saves. It is a ratio, since a step matters more near HOME."""
    space, shape = change
    cost = route.cost_with(space, shape)
    if cost == route.cost:
        return 0.0
    # Of equal gains, the nearest can be swum through soonest.
    return log((route.cost + 3) / (cost + 3)) * (1 - route.cost_to(space) / 1000)


def _flow_after(state: NemoState, change: Change, seat: int, steps: int) -> dict[int, int]:
    openings = state.openings.copy()
    openings[change[0]] = change[1]
    return state.board.flow(openings, state.pawns[seat], steps)


def _winning(state: NemoState, mine: Route, changes: list[Change]) -> list[Change]:
    """The changes after which this turn's swim reaches HOME."""
    home, steps = state.board.home, state.move_face
    near = [(at, shape) for at, shape in changes if mine.cost_with(at, shape) <= steps]
    return [it for it in near if home in _flow_after(state, it, state.player, steps)]


class Casual(_Swimmer):
    blurb: ClassVar[str] = "Mends its own pipe, and breaks the leader's."

    def _decide(self, state: NemoState, changes: list[Change]) -> Change:
        mine = _route(state, state.player)
        leader = self._best(_rival_routes(state), lambda route: -route.cost)
        return self._weigh(state, mine, leader, changes)

    def _weigh(self, state: NemoState, mine: Route, leader: Route, changes: list[Change]) -> Change:
        return self._best(
            _winning(state, mine, changes) or changes,
            lambda change: _progress(mine, change) - _progress(leader, change) / 2,
        )


class Gentle(_Swimmer):
    blurb: ClassVar[str] = "Mends its own pipe and blocks nobody. Good for small children."

    def _decide(self, state: NemoState, changes: list[Change]) -> Change:
        mine, rivals = _route(state, state.player), _rival_routes(state)
        self.rng.shuffle(changes)
        changes.sort(key=lambda change: -_progress(mine, change))
        harms: list[tuple[int, int]] = []
        for change in changes:
            harms.append(_harm(state, rivals, change))
            if harms[-1] == (0, 0):
                break
        return changes[harms.index(min(harms))]


def _harm(state: NemoState, rivals: list[Route], change: Change) -> tuple[int, int]:
    """How much longer the others' ways get, and how many spaces their water loses.

    A child sees a broken pipe as a block even where a way round is no longer.
    """
    (space, shape), everywhere = change, state.board.grid.size
    longer = sum(max(0, route.cost_with(space, shape) - route.cost) for route in rivals)
    dried = 0
    for seat, pawn in enumerate(state.pawns):
        if seat != state.player:
            after = _flow_after(state, change, seat, everywhere)
            dried += len(state.board.flow(state.openings, pawn, everywhere).keys() - after.keys())
    return longer, dried
