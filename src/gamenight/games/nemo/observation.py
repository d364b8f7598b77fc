"""The observation for learning agents. Nothing is secret, so it reads the state directly."""

from functools import lru_cache
from itertools import compress, count
from operator import is_not
from typing import Final, cast

from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import FULL, Observer, ranks_and_files
from gamenight.core.engine.grid import OFF
from gamenight.core.engine.state import State
from gamenight.games.nemo import pipes
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.state import KINDS
from gamenight.games.nemo.steps import AT, MOVE_DIE, NAMES, SWIM, TILE

# A space's shape now, after one removal, and after two.
LAYERS: Final = ("top", "second", "third")


@lru_cache(maxsize=4096)
def _layers(printed: int, stack: tuple[int, ...]) -> bytes:
    shapes = [*reversed(stack), *[printed] * len(LAYERS)][: len(LAYERS)]
    return bytes([shape >> side & 1 for shape in shapes for side in range(len(pipes.SIDES))])


class NemoObserver(Observer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        board = cast(NemoState, game.new_initial_state()).board
        ranks, files = ranks_and_files(board.grid)
        self.part("pipes", ranks, files, LAYERS, pipes.SIDES)
        self._tiles = self.part("tiles", ranks, files, most=sum(board.tiles))
        sewer = self.part("sewer", ranks, files)
        home = self.part("home", ranks, files)
        self._pawns = self.part("pawns", self.players, ranks, files)
        self._laid = self.part("laid", ranks, files)
        self._seat = self.part("seat", range(game.players))
        self._player = self.part("player", self.players)
        self._step = self.part("step", NAMES)
        first = self.part("tile_die", board.tile_faces)
        self._tile_die = {face: at for at, face in enumerate(board.tile_faces, first)}
        first = self.part("move_die", board.move_faces)
        self._move_die = {face: at for at, face in enumerate(board.move_faces, first)}
        self._to_lay = self.part("to_lay", most=2)
        first = self.part("held", [pipes.name(shape) for shape in pipes.TURNED])
        self._held = {shape: at for at, shape in enumerate(pipes.TURNED, first)}
        hands = self.part("hands", self.players, pipes.TILES, most=board.hand)
        self.part("box", pipes.TILES, most=max(board.tiles))
        self._box_overflows = max(board.tiles) > FULL

        self._farthest = max(board.grid.distance(start, board.home) for start in board.starts)
        self.weights = {"nearer": 0.5 / self._farthest}

        # The board as it was last observed. Few steps change it, so only those redraw it.
        self._stacks: list[tuple[int, ...]] = [()] * board.grid.size
        self._drawn = bytearray().join([_layers(shape, ()) for shape in board.printed])
        self._drawn += bytes(hands - self._tiles)
        self._drawn[home + board.home] = 1
        for space in board.sewer:
            self._drawn[sewer + space] = 1

    def observe(self, state: State, seat: int) -> bytearray:
        s = cast(NemoState, state)
        players, spaces, step = self.game.players, s.board.grid.size, s.step
        if s.stacks != self._stacks:
            self._catch_up(s)
        row = self._drawn.copy()
        for owner, space in enumerate(s.pawns):
            row[self._pawns + (owner - seat) % players * spaces + space] = 1
        if s.laid != OFF:
            row[self._laid + s.laid] = 1
        row[self._seat + seat] = 1
        row[self._player + (s.player - seat) % players] = 1
        row[self._step + step] = 1
        if MOVE_DIE <= step <= SWIM:
            row[self._tile_die[s.tile_face]] = 1
            if step >= TILE:
                row[self._move_die[s.move_face]] = 1
            if step == AT:
                row[self._held[s.held]] = 1
        row[self._to_lay] = s.to_lay
        mine = seat * KINDS
        row.extend(s.hands[mine:] + s.hands[:mine] if seat else s.hands)
        row.extend([min(tiles, FULL) for tiles in s.box] if self._box_overflows else s.box)
        return row

    def _catch_up(self, s: NemoState) -> None:
        if s.laid != OFF:  # most often the only change, which spares the search
            self._redraw(s, s.laid)
        if s.stacks != self._stacks:
            for space in compress(count(), map(is_not, s.stacks, self._stacks)):
                self._redraw(s, space)

    def _redraw(self, s: NemoState, space: int) -> None:
        stack = self._stacks[space] = s.stacks[space]
        layers = _layers(s.board.printed[space], stack)
        self._drawn[space * len(layers) : (space + 1) * len(layers)] = layers
        self._drawn[self._tiles + space] = min(len(stack), FULL)

    def progress(self, state: State, seat: int) -> dict[str, float]:
        s = cast(NemoState, state)
        away = s.board.grid.distance(s.pawns[seat], s.board.home) if s.pawns[seat:] else None
        return {"nearer": 0.0 if away is None else float(self._farthest - away)}
