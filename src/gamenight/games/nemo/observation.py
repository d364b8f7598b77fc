"""The observation for learning agents. Nothing is secret, so it reads the state directly."""

from functools import lru_cache
from typing import Final, cast

from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import FULL, BoardObserver, Stack, ranks_and_files
from gamenight.core.engine.grid import OFF
from gamenight.core.engine.state import State
from gamenight.games.nemo import pipes
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.state import KINDS
from gamenight.games.nemo.steps import AT, MOVE_DIE, NAMES, SWIM, TILE

# A space's shape now, after one removal, and after two.
LAYERS: Final = ("top", "second", "third")


@lru_cache(maxsize=4096)
def _layers(printed: int, stack: Stack) -> bytes:
    shapes = [*reversed(stack), *[printed] * len(LAYERS)][: len(LAYERS)]
    return bytes([shape >> side & 1 for shape in shapes for side in range(len(pipes.SIDES))])


class NemoObserver(BoardObserver):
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
        self._hands = self.part("hands", self.players, pipes.TILES, most=board.hand)
        self._box = self.part("box", pipes.TILES, most=max(board.tiles))

        self._farthest = max(board.grid.distance(start, board.home) for start in board.starts)
        self.weights = {"nearer": 0.5 / self._farthest}

        self._printed = board.printed
        empty = bytearray(len(self.most))
        for space in range(board.grid.size):
            self.draw(empty, space, ())
        empty[home + board.home] = 1
        for space in board.sewer:
            empty[sewer + space] = 1
        self.keep(empty, board.grid.size)

    def observe(self, state: State, seat: int) -> bytearray:
        s = cast(NemoState, state)
        players, spaces, step = self.game.players, s.board.grid.size, s.step
        row = self.board(s.stacks)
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
        mine, held = seat * KINDS, players * KINDS
        for at, tiles in enumerate(s.hands):
            row[self._hands + (at - mine) % held] = tiles
        for at, tiles in enumerate(s.box):
            row[self._box + at] = min(tiles, FULL)
        return row

    def draw(self, row: bytearray, space: int, stack: Stack) -> None:
        layers = _layers(self._printed[space], stack)
        row[space * len(layers) : (space + 1) * len(layers)] = layers
        row[self._tiles + space] = min(len(stack), FULL)

    def progress(self, state: State, seat: int) -> dict[str, float]:
        s = cast(NemoState, state)
        away = s.board.grid.distance(s.pawns[seat], s.board.home) if s.pawns[seat:] else None
        return {"nearer": 0.0 if away is None else float(self._farthest - away)}
