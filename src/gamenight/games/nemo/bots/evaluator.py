"""The turns that the expert's search considers, in any game of Finding Nemo."""

from typing import Final

from gamenight.bots.evaluator import Evaluator, Move
from gamenight.core.engine.state import State
from gamenight.games.nemo import pipes
from gamenight.games.nemo.bots.distances import Layout, Layouts
from gamenight.games.nemo.bots.estimate import win_estimator
from gamenight.games.nemo.bots.heuristic import Change
from gamenight.games.nemo.components import TILE_FACES, Board
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.steps import AT, DRAW, SWIM, TILE

_BEAM: Final = 4  # first tiles that are tried with a second tile or a removal
_NEAREST: Final = 2  # spaces ahead of a rival at which a block is tried, below the root
_BLOCKS: Final = 3  # shapes tried for a block, at the root
_SWIMS: Final = 3  # stopping places tried after each way of moving the tiles, at the root
# These two limits matter only under house rules with a large board and long rolls.
_MOST_TRIED: Final = 10_000  # first tiles times spaces, when the turn might win
_MOST_SIDE_WAYS: Final = 100
_SIDES_OPEN: Final = [shape.bit_count() for shape in range(16)]


class _Draft:
    """Part of a turn: its steps so far, the layout after them, and where the last tile went."""

    def __init__(self, steps: list[int], layout: Layout, laid: int) -> None:
        self.steps = steps
        self.layout = layout
        self.laid = laid


class NemoEvaluator(Evaluator):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._layouts = Layouts(board)
        self._estimator = win_estimator(board)

    def is_minor(self, state: State) -> bool:
        assert isinstance(state, NemoState)
        return state.step == DRAW

    def evaluate(self, state: State) -> list[float]:
        assert isinstance(state, NemoState)
        layouts = self._layouts
        return self._estimator.odds(layouts, layouts.layout(state), state.pawns, state.player)

    def moves(self, state: State, thorough: bool) -> list[Move]:
        assert isinstance(state, NemoState)
        if thorough and (win := self.win(state)) is not None:
            return [win]
        swims = 1 if not thorough else len(state.openings) if state.step == SWIM else _SWIMS
        return [
            move
            for draft in self._drafts(state, thorough)
            for move in self._swims(state, draft, swims)
        ]

    def win(self, state: NemoState) -> Move | None:
        """A turn that ends at HOME."""
        if _might_win(state):
            board, here = self._board, state.pawns[state.player]
            for draft in self._drafts(state, True, every=True):
                if board.home in board.flow(draft.layout.openings, here, state.move_face):
                    return self._swims(state, draft, 1)[0]
        return None

    def _drafts(self, state: NemoState, thorough: bool, every: bool = False) -> list[_Draft]:
        """Ways to move the turn's tiles. With `every`, a first tile need not look good alone."""
        drafts = [_Draft([], self._layouts.layout(state), state.laid)]
        if state.step in (TILE, AT):
            for number in range(min(state.to_lay, sum(state.hand(state.player)))):
                held = state.held if state.step == AT and not number else 0
                drafts = [
                    self._lay(state, draft, change, held)
                    for draft in self._promising(state, drafts, thorough, every)
                    for change in self._changes(state, draft.layout, held, thorough)
                ]
        if state.step != SWIM and TILE_FACES[state.tile_face][1]:
            drafts = [
                after
                for draft in self._promising(state, drafts, thorough, every)
                for after in self._removals(state, draft, thorough)
            ]
        return drafts

    def _promising(
        self, state: NemoState, drafts: list[_Draft], thorough: bool, every: bool
    ) -> list[_Draft]:
        """The drafts that would be best if no more tiles were moved."""
        is_few = len(drafts) * len(state.openings) <= _MOST_TRIED
        if len(drafts) == 1 or (every and is_few):
            return drafts
        best: dict[int, _Draft] = {}
        seat = state.player
        for draft in sorted(drafts, key=lambda it: -self._swims(state, it, 1)[0].odds[seat]):
            best.setdefault(draft.laid, draft)
        return list(best.values())[: _BEAM if thorough else 1]

    # Laying

    def _changes(self, state: NemoState, layout: Layout, held: int, thorough: bool) -> list[Change]:
        hand = layout.hands[state.player]
        shapes = [held] if held else [it for it in pipes.TURNED if hand[pipes.TILE_OF[it]]]
        mine = self._needs(state, layout, thorough)
        # A tile that must otherwise be removed can be saved by laying another on it.
        doomed = state.removable() if TILE_FACES[state.tile_face][1] else []
        mends = [
            (space, shape)
            for space, needs in mine.items()
            if [space] == doomed or (space not in state.pawns and needs & ~layout.openings[space])
            for shape in reversed(shapes)
            if shape & needs == needs
        ]
        changes = mends if thorough else mends[:1]
        changes += self._blocks(state, layout, shapes, mine, thorough)
        if thorough:
            changes += self._side_ways(state, layout, shapes)
        if thorough or not changes:
            # A tile must be laid, even when every good place for it would help a rival more.
            changes.append((min(state.layable(), key=lambda space: space in mine), shapes[0]))
        return list(dict.fromkeys(changes))

    def _needs(self, state: NemoState, layout: Layout, thorough: bool) -> dict[int, int]:
        """The openings needed on each space of its way, and of the way round a rival on a gap."""
        here = state.pawns[state.player]
        needs = {it[0]: it[2] for it in self._layouts.distances(layout).way(here).crossings}
        for pawn in state.pawns if thorough else []:
            if pawn != here and needs.get(pawn, 0) & ~layout.openings[pawn]:
                for space, _, needed in self._layouts.distances(layout, pawn).way(here).crossings:
                    needs[space] = needed
        return needs

    def _blocks(
        self,
        state: NemoState,
        layout: Layout,
        shapes: list[int],
        mine: dict[int, int],
        thorough: bool,
    ) -> list[Change]:
        distances, blocks = self._layouts.distances(layout), []
        for rival, pawn in enumerate(state.pawns):
            if rival == state.player:
                continue
            crossings = [it for it in distances.way(pawn).crossings if it[0] not in state.pawns]
            if not thorough:
                crossings = [it for it in crossings if layout.openings[it[0]] & it[2] == it[2]]
            for space, entry, needs in crossings if thorough else crossings[:_NEAREST]:
                wanted = mine.get(space, 0)
                # Best is one that still lets this pawn through, then one that shuts most out.
                rated = sorted(
                    [
                        (it & wanted != wanted, it & entry, it & needs != 0, _SIDES_OPEN[it], it)
                        for it in shapes
                        if it & needs != needs
                    ]
                )
                blocks += [(space, it[4]) for it in rated[: _BLOCKS if thorough else 1]]
        return blocks

    def _side_ways(self, state: NemoState, layout: Layout, shapes: list[int]) -> list[Change]:
        """Tiles that this turn's swim could enter, whether or not on the cheapest way."""
        board, openings, here = self._board, layout.openings, state.pawns[state.player]
        if not _might_win(state):
            shapes = [
                it for it in shapes if not any(it != big and it & big == it for big in shapes)
            ]
        ways = [
            (to, shape)
            for space in board.flow(openings, here, max(0, state.move_face - 1))
            for to, out, back in board.joints[space]
            if openings[space] & out and board.is_sewer[to] and to not in state.pawns
            for shape in shapes
            if shape & back and shape & ~openings[to]
        ]
        if len(ways) > _MOST_SIDE_WAYS:
            ways.sort(key=lambda way: board.grid.distance(way[0], board.home))
        return ways[:_MOST_SIDE_WAYS]

    def _lay(self, state: NemoState, draft: _Draft, change: Change, held: int) -> _Draft:
        board, layout, (space, shape) = self._board, draft.layout, change
        steps = [] if held else [board.tile_id + pipes.TURNED.index(shape)]
        hands = [hand.copy() for hand in layout.hands]
        hands[state.player][pipes.TILE_OF[shape]] -= 1
        after = self._layouts.vary(layout, space, shape, layout.openings[space], hands)
        return _Draft([*draft.steps, *steps, board.at_id + space], after, space)

    # Removing and swimming

    def _removals(self, state: NemoState, draft: _Draft, thorough: bool) -> list[_Draft]:
        """No face lays two tiles and removes one, so `state.stacks` is right for these spaces."""
        board, layout = self._board, draft.layout
        spaces = [space for space in state.removable() if space != draft.laid]
        if not thorough:
            distances = self._layouts.distances(layout)
            used = {it[0] for pawn in state.pawns for it in distances.way(pawn).crossings}
            unused = [it for it in spaces if it not in used]
            spaces = [it for it in spaces if it in used] + unused[:1]
        removals = []
        for space in spaces:
            below = (board.printed[space], board.printed[space], *state.stacks[space])
            after = self._layouts.vary(layout, space, below[-2], below[-3], layout.hands)
            removals.append(_Draft([*draft.steps, board.remove_id + space], after, draft.laid))
        return removals or [draft]

    def _swims(self, state: NemoState, draft: _Draft, most: int) -> list[Move]:
        """The draft, finished by a swim to each of the `most` spaces nearest to HOME."""
        board, layout, seat = self._board, draft.layout, state.player
        here, next_seat = state.pawns[seat], (seat + 1) % len(state.pawns)
        reach = board.flow(layout.openings, here, state.move_face)
        distances, moves = self._layouts.distances(layout), []
        stops = sorted(reach, key=distances.cost)
        if not board.is_sewer[stops[0]] and not distances.way(stops[0]).crossings:
            # Nothing is gained by dawdling in open ocean.
            stops[1:] = [space for space in stops[1:] if board.is_sewer[space]]
        for space in stops[:most]:
            pawns = state.pawns.copy()
            pawns[seat] = space
            step = board.stay_id if space == here else board.swim_id + space
            steps = [*draft.steps, step] if len(reach) > 1 else draft.steps
            moves.append(Move(steps, self._estimator.odds(self._layouts, layout, pawns, next_seat)))
        return moves


def _might_win(state: NemoState) -> bool:
    board = state.board
    return board.grid.distance(state.pawns[state.player], board.home) <= state.move_face
