"""The observation for learning agents. Nothing is secret, so it reads the state directly."""

from functools import lru_cache
from typing import Final, cast

from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import BoardObserver, Stack, ranks_and_files
from gamenight.core.engine.state import State
from gamenight.games.fishy.components import COLOURS
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.state import KINDS
from gamenight.games.fishy.steps import NAMES, PICK, STOLEN, TO

LAYERS: Final = ("top", "second", "third", "deeper")


@lru_cache(maxsize=4096)
def _layers(pile: Stack) -> bytes:
    counts = bytearray(len(LAYERS) * KINDS)
    for depth, colour in enumerate(reversed(pile)):
        counts[min(depth, len(LAYERS) - 1) * KINDS + colour] += 1
    return bytes(counts)


class FishyObserver(BoardObserver):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        pond = cast(FishyState, game.new_initial_state()).pond
        ranks, files = ranks_and_files(pond.grid)
        self.part("piles", ranks, files, LAYERS, COLOURS, most=max(pond.fish))
        self._crocodile = self.part("crocodile", ranks, files)
        self._picked = self.part("picked", ranks, files)
        self._docks = self.part("docks", self.players, ranks, files)
        self._seat = self.part("seat", range(game.players))
        self._player = self.part("player", self.players)
        self._step = self.part("step", NAMES)
        self._roll = {face: at for at, face in enumerate(pond.faces, self.part("roll", pond.faces))}
        self._hauls = self.part("hauls", self.players, COLOURS, most=max(pond.fish))
        self.part("eaten", COLOURS, most=max(pond.fish))

        all_points = sum(fish * points for fish, points in zip(pond.fish, pond.points, strict=True))
        self.weights = {"points": 1 / max(1, all_points)}
        self.keep(bytearray(len(self.most)), pond.grid.size)

    def observe(self, state: State, seat: int) -> bytearray:
        s = cast(FishyState, state)
        pond, players, step = s.pond, self.game.players, s.step
        row = self.board(s.piles)
        row[self._crocodile + s.crocodile] = 1
        for owner, dock in enumerate(s.docks):
            plane = (owner - seat) % players * pond.grid.size
            row[self._docks + plane + pond.dock_squares[dock]] = 1
        row[self._seat + seat] = 1
        row[self._player + (s.player - seat) % players] = 1
        row[self._step + step] = 1
        if PICK <= step <= STOLEN:
            row[self._roll[s.roll]] = 1
            if step == TO:
                row[self._picked + s.picked] = 1
        mine, eaten = seat * KINDS, players * KINDS
        for at, fish in enumerate(s.hauls):
            row[self._hauls + ((at - mine) % eaten if at < eaten else at)] = fish
        return row

    def draw(self, row: bytearray, space: int, stack: Stack) -> None:
        layers = _layers(stack)
        row[space * len(layers) : (space + 1) * len(layers)] = layers

    def progress(self, state: State, seat: int) -> dict[str, float]:
        return {"points": float(cast(FishyState, state).score(seat))}
