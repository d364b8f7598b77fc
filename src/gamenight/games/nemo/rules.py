"""The rules of Finding Nemo. P1 to P11 are numbered as in docs/players/nemo.md."""

from __future__ import annotations

from typing import Final

from gamenight.core.engine.grid import OFF
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.state import CHANCE, TERMINAL
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import aids, pipes
from gamenight.games.nemo.components import TILE_FACES
from gamenight.games.nemo.state import KINDS, SewerState, without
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

_EMPTY: Final = [0] * KINDS
_BY_CHANCE: Final = (DEAL, TILE_DIE, MOVE_DIE, DRAW)


class NemoState(SewerState):
    def clone(self) -> NemoState:
        twin = NemoState(self.game, self.board)
        twin.turn = self.turn
        twin.actor = self.actor
        twin.step = self.step
        twin.player = self.player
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

    def must_draw(self, seat: int) -> bool:
        return self.tiles_held(seat) < self.board.hand and self.box != _EMPTY

    def enter(self, step: int) -> None:
        self.step = step
        self.actor = CHANCE if step in _BY_CHANCE else self.player

    def await_turn(self) -> None:
        self.laid = OFF
        if self.board.home in self.pawns:  # P11
            self.player = self.pawns.index(self.board.home)
            self.step, self.actor = OVER, TERMINAL
            return
        self.player = self.turn % self.game.players  # P3
        if self.turn >= self.game.max_turns:
            self.step, self.actor = OVER, TERMINAL
        else:
            self.enter(TILE_DIE)

    def deal(self) -> None:
        """P2: fill player 1's hand, then player 2's …"""
        for seat in range(self.game.players):
            if self.must_draw(seat):
                self.player = seat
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
            return without(board.at_sewer.copy(), board.at_id, self.pawns)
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
        outcomes: list[int] = []
        for tile, count in enumerate(self.box):
            if count:
                outcomes += [board.draw_id + tile] * count
        return outcomes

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
            self._begin_laying()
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
        self.tell("start", seat=self.player, space=self.board.grid.names[space])
        self.pawns.append(space)
        if len(self.pawns) < self.game.players:
            self.player += 1
            self.enter(START)
        else:
            self.deal()

    def _roll(self, steps: int) -> None:
        """P5."""
        self.move_face = steps
        if self.events is not None:
            face, water = self.tile_face, self.water()
            self.tell("roll", seat=self.player, tile_die=face, move_die=steps, water=water)
        self.to_lay = TILE_FACES[self.tile_face][0]
        if self.to_lay:
            self._begin_laying()
        else:
            self._begin_removing()

    def _begin_laying(self) -> None:
        """P7: lay as many as there are, and only then draw back up."""
        if self.to_lay:
            if self.tiles_held(self.player):
                self.enter(TILE)
                return
            self.tell("no-tile", seat=self.player)
            self.to_lay = 0
        if self.must_draw(self.player):
            self.enter(DRAW)
        else:
            self._begin_removing()

    def _lay(self, space: int) -> None:
        """P6."""
        shape = self.held
        self.hands[self.player * KINDS + pipes.TILE_OF[shape]] -= 1
        self.restack(space, self.stacks[space] + (shape,))
        self.laid = space
        self.to_lay -= 1
        if self.events is not None:
            self._tell_of_tile("lay", shape, space)
        self._begin_laying()

    def _draw(self, tile: int) -> None:
        self.box[tile] -= 1
        self.hands[self.player * KINDS + tile] += 1
        if self.events is not None:
            self.tell("draw", seat=self.player, tile=pipes.TILES[tile])

    def _begin_removing(self) -> None:
        if TILE_FACES[self.tile_face][1]:
            if removals := self._removals():
                self.enter(REMOVE)
                self._offered = removals  # cached, so that they are not listed twice
                return
            self.tell("no-removal", seat=self.player)
        self._begin_swimming()

    def _remove(self, space: int) -> None:
        """P8."""
        stack = self.stacks[space]
        self.restack(space, stack[:-1])
        self.box[pipes.TILE_OF[stack[-1]]] += 1
        if self.events is not None:
            self._tell_of_tile("remove", stack[-1], space)
        self._begin_swimming()

    def _tell_of_tile(self, kind: str, shape: int, space: int) -> None:
        self.tell(
            kind,
            seat=self.player,
            tile=pipes.TILES[pipes.TILE_OF[shape]],
            shape=pipes.name(shape),
            space=self.board.grid.names[space],
            water=self.water(),
        )

    def _begin_swimming(self) -> None:
        if self.move_face and self.board.is_joined(self.openings, self.pawns[self.player]):
            self.enter(SWIM)
            return
        if self.events is not None:
            self.tell("stuck", seat=self.player, move_die=self.move_face)
        if self._is_jammed():
            # Only empty rolls remain, so skip to the turn limit.
            self.tell("jammed", seat=self.player)
            self.turn = self.game.max_turns
        self.await_turn()

    def _is_jammed(self) -> bool:
        """Whether no roll can ever give anybody a move again. House rules can lead here."""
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
            self.tell("swim", seat=self.player, path=path, home=space == self.board.home)
        self.pawns[self.player] = space
        self.await_turn()

    def _outcome(self) -> Outcome:
        """P11."""
        scores = tuple(int(pawn == self.board.home) for pawn in self.pawns)
        if any(scores):
            return Outcome((scores.index(1),), scores, "reached home")
        return Outcome((), scores, TURN_LIMIT)

    def refusals(self, seat: int) -> dict[int, str]:
        return aids.refusals(self)

    def aids(self, seat: int) -> Json:
        return aids.previews(self)
