"""The rules of Finding Nemo. P1 to P11 are numbered as in docs/nemo.md."""

from __future__ import annotations

from bisect import bisect_left, insort
from typing import Final

from gamenight.core.definition.game import Game
from gamenight.core.engine.grid import OFF
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.state import CHANCE, TERMINAL, State
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import aids, pipes, position, view
from gamenight.games.nemo.components import TILE_FACES, Board
from gamenight.games.nemo.steps import (
    AT,
    DEAL,
    DRAW,
    MOVE_DIE,
    OVER,
    REMOVE,
    START,
    SWIM,
    TILE,
    TILE_DIE,
)

KINDS: Final = 4  # of tile
_EMPTY: Final = [0] * KINDS
_BY_CHANCE: Final = (DEAL, TILE_DIE, MOVE_DIE, DRAW)


def _without(actions: list[int], verb: int, spaces: list[int]) -> list[int]:
    """Strike a verb's actions on these spaces from a sorted list."""
    for space in spaces:
        at = bisect_left(actions, verb + space)
        if at < len(actions) and actions[at] == verb + space:
            del actions[at]
    return actions


class NemoState(State):
    def __init__(self, game: Game, board: Board) -> None:
        super().__init__(game)
        self.board = board
        self.step = START
        self.swimmer = 0  # whose turn it is
        self.pawns: list[int] = []
        self.stacks: list[tuple[int, ...]] = [()] * board.grid.size  # shapes, top last
        self.openings = board.printed.copy()  # the shape that counts on each space
        self.tiled: list[int] = []  # the `remove` action of each space with a tile, sorted
        self.hands = [0] * (KINDS * game.players)  # KINDS counts per seat
        self.box = board.tiles.copy()
        self.tile_face = "0"
        self.move_face = 0
        self.to_lay = 0
        self.held = 0  # the shape chosen to lay; its tile is still in the hand
        self.laid = OFF  # where this turn's last tile went

    def clone(self) -> NemoState:
        twin = NemoState(self.game, self.board)
        twin.turn = self.turn
        twin.actor = self.actor
        twin.step = self.step
        twin.swimmer = self.swimmer
        twin.pawns = self.pawns.copy()
        twin.stacks = self.stacks.copy()
        twin.openings = self.openings.copy()
        twin.tiled = self.tiled.copy()
        twin.hands = self.hands.copy()
        twin.box = self.box.copy()
        twin.tile_face = self.tile_face
        twin.move_face = self.move_face
        twin.to_lay = self.to_lay
        twin.held = self.held
        twin.laid = self.laid
        return twin

    def hand(self, seat: int) -> list[int]:
        """How many of each tile."""
        return self.hands[seat * KINDS : (seat + 1) * KINDS]

    def tiles_held(self, seat: int) -> int:
        hands, first = self.hands, seat * KINDS
        return hands[first] + hands[first + 1] + hands[first + 2] + hands[first + 3]

    def shapes_in_hand(self) -> list[int]:
        hand = self.hand(self.swimmer)
        return [shape for shape in pipes.TURNED if hand[pipes.TILE_OF[shape]]]

    def layable(self) -> list[int]:
        """P6: any sewer space without a pawn."""
        return _without(self.board.sewer.copy(), 0, self.pawns)

    def removable(self) -> list[int]:
        return [action - self.board.remove_id for action in self._removals()]

    def _removals(self) -> list[int]:
        """P8: the top tile of a space without a pawn, but not the one just laid."""
        barred = self.pawns if self.laid == OFF else [*self.pawns, self.laid]
        return _without(self.tiled.copy(), self.board.remove_id, barred)

    def restack(self, space: int, stack: tuple[int, ...]) -> None:
        """The one way to change a space's tiles, since two other fields follow from them."""
        if stack and not self.stacks[space]:
            insort(self.tiled, self.board.remove_id + space)
        elif not stack and self.stacks[space]:
            self.tiled.remove(self.board.remove_id + space)
        self.stacks[space] = stack
        self.openings[space] = stack[-1] if stack else self.board.printed[space]

    def under(self, space: int) -> int:
        """P8: what counts once the top tile is gone."""
        stack = self.stacks[space]
        return stack[-2] if len(stack) > 1 else self.board.printed[space]

    def reach(self) -> dict[int, int]:
        """P9, and P10: other pawns play no part."""
        return self.board.flow(self.openings, self.pawns[self.swimmer], self.move_face)

    def water(self) -> list[str]:
        return self.board.water(self.openings, self.pawns[self.swimmer])

    def must_draw(self, seat: int) -> bool:
        return self.tiles_held(seat) < self.board.hand and self.box != _EMPTY

    def enter(self, step: int) -> None:
        self.step = step
        self.actor = CHANCE if step in _BY_CHANCE else self.swimmer

    def await_turn(self) -> None:
        self.laid = OFF
        if self.board.home in self.pawns:  # P11
            self.swimmer = self.pawns.index(self.board.home)
            self.step, self.actor = OVER, TERMINAL
            return
        self.swimmer = self.turn % self.game.players  # P3
        if self.turn >= self.game.max_turns:
            self.step, self.actor = OVER, TERMINAL
        else:
            self.enter(TILE_DIE)

    def deal(self) -> None:
        """P2: fill player 1's hand, then player 2's …"""
        for seat in range(self.game.players):
            if self.must_draw(seat):
                self.swimmer = seat
                self.enter(DEAL)
                return
        self.await_turn()

    def _options(self, seat: int) -> list[int]:
        board, step = self.board, self.step
        if step == TILE_DIE:
            return board.tile_die
        if step == MOVE_DIE:
            return board.move_die
        if step == TILE:
            turnings: list[int] = []
            for tile in range(KINDS):
                if self.hands[seat * KINDS + tile]:
                    turnings += board.turnings[tile]
            return turnings
        if step == AT:
            return _without(board.at_sewer.copy(), board.at_id, self.pawns)
        if step == REMOVE:
            return self._removals()
        if step == SWIM:
            swims = [board.stay_id]
            for space in self.reach():
                swims.append(board.swim_id + space)
            del swims[1]  # a flow begins where the pawn is
            swims.sort()
            return swims
        if step == START:  # P1
            starts = enumerate(board.starts, board.start_id)
            return [action for action, space in starts if space not in self.pawns]
        urn: list[int] = []
        for tile, count in enumerate(self.box):
            if count:
                urn += [board.draw_id + tile] * count
        return urn

    def _apply(self, action: int, seat: int) -> None:
        board, step = self.board, self.step
        if step == TILE_DIE:  # P4: both dice come first
            self.turn += 1
            self.tile_face = board.tile_faces[action - board.tile_die_id]
            self.step = MOVE_DIE
        elif step == MOVE_DIE:
            self._roll(board.move_faces[action - board.move_die_id])
        elif step == TILE:
            self.held = pipes.TURNED[action - board.tile_id]
            self.step = AT
        elif step == AT:
            self._lay(action - board.at_id)
        elif step == DRAW:
            self._draw(action - board.draw_id)
            self._on_to_laying()
        elif step == REMOVE:
            self._remove(action - board.remove_id)
        elif action == board.stay_id:
            self.tell("stay", seat=seat)
            self.await_turn()
        elif step == SWIM:
            self._swim(action - board.swim_id)
        elif step == DEAL:
            self._draw(action - board.draw_id)
            self.deal()
        else:
            self._take_start(board.starts[action - board.start_id])

    def _take_start(self, space: int) -> None:
        """P1."""
        self.tell("start", seat=self.swimmer, space=self.board.grid.names[space])
        self.pawns.append(space)
        if len(self.pawns) < self.game.players:
            self.swimmer += 1
            self.enter(START)
        else:
            self.deal()

    def _roll(self, steps: int) -> None:
        """P5."""
        self.move_face = steps
        if self.events is not None:
            face, water = self.tile_face, self.water()
            self.tell("roll", seat=self.swimmer, tile_die=face, move_die=steps, water=water)
        self.to_lay = TILE_FACES[self.tile_face][0]
        if self.to_lay:
            self._on_to_laying()
        else:
            self._on_to_removing()

    def _on_to_laying(self) -> None:
        """P7: lay as many as there are, and only then draw back up."""
        if self.to_lay:
            if self.tiles_held(self.swimmer):
                self.enter(TILE)
                return
            self.tell("no-tile", seat=self.swimmer)
            self.to_lay = 0
        if self.must_draw(self.swimmer):
            self.enter(DRAW)
        else:
            self._on_to_removing()

    def _lay(self, space: int) -> None:
        """P6."""
        shape = self.held
        self.hands[self.swimmer * KINDS + pipes.TILE_OF[shape]] -= 1
        self.restack(space, self.stacks[space] + (shape,))
        self.laid = space
        self.to_lay -= 1
        if self.events is not None:
            self._tell_of_tile("lay", shape, space)
        self._on_to_laying()

    def _draw(self, tile: int) -> None:
        self.box[tile] -= 1
        self.hands[self.swimmer * KINDS + tile] += 1
        if self.events is not None:
            self.tell("draw", seat=self.swimmer, tile=pipes.TILES[tile])

    def _on_to_removing(self) -> None:
        if TILE_FACES[self.tile_face][1]:
            if removals := self._removals():
                self.enter(REMOVE)
                self._offered = removals  # so as not to list them twice
                return
            self.tell("no-removal", seat=self.swimmer)
        self._on_to_swimming()

    def _remove(self, space: int) -> None:
        """P8."""
        stack = self.stacks[space]
        self.restack(space, stack[:-1])
        self.box[pipes.TILE_OF[stack[-1]]] += 1
        if self.events is not None:
            self._tell_of_tile("remove", stack[-1], space)
        self._on_to_swimming()

    def _tell_of_tile(self, kind: str, shape: int, space: int) -> None:
        self.tell(
            kind,
            seat=self.swimmer,
            tile=pipes.TILES[pipes.TILE_OF[shape]],
            shape=pipes.name(shape),
            space=self.board.grid.names[space],
            water=self.water(),
        )

    def _on_to_swimming(self) -> None:
        if self.move_face and self.board.is_joined(self.openings, self.pawns[self.swimmer]):
            self.enter(SWIM)
            return
        if self.events is not None:
            self.tell("stuck", seat=self.swimmer, move_die=self.move_face)
        if self._is_jammed():
            # Up to the limit there would be only empty rolls, and a match would take them all now.
            self.tell("jammed", seat=self.swimmer)
            self.turn = self.game.max_turns
        self.await_turn()

    def _is_jammed(self) -> bool:
        """No roll can ever again give anybody a move. House rules can lead here."""
        board = self.board
        if board.lays and (self.box != _EMPTY or any(self.hands)):
            return False
        if any(board.is_joined(self.openings, pawn) for pawn in self.pawns):
            return False
        loose = [at for at in board.sewer if self.stacks[at] and at not in self.pawns]
        return not (board.removes and loose)

    def _swim(self, space: int) -> None:
        if self.events is not None:
            path = self.board.path(self.reach(), space)
            self.tell("swim", seat=self.swimmer, path=path, home=space == self.board.home)
        self.pawns[self.swimmer] = space
        self.await_turn()

    def _outcome(self) -> Outcome:
        """P11."""
        scores = tuple(int(pawn == self.board.home) for pawn in self.pawns)
        if any(scores):
            return Outcome((scores.index(1),), scores, "reached home")
        return Outcome((), scores, TURN_LIMIT)

    def at_rest(self) -> bool:
        return self.step in (TILE_DIE, OVER) or not self.pawns

    def refusals(self, seat: int) -> dict[int, str]:
        return aids.refusals(self)

    def aids(self, seat: int) -> Json:
        return aids.previews(self)

    def _view(self, seat: int | None) -> Json:
        return view.table(self)

    def _views(self, viewers: list[int | None]) -> list[Json]:
        return [view.table(self)] * len(viewers)

    def _position(self) -> Json:
        return position.dump(self)
