"""The pond as numbers. Nothing is secret, so for speed they come straight from the state."""

from functools import lru_cache
from typing import Final, cast

from gamenight.core.game import Game
from gamenight.core.observation import Observer
from gamenight.core.state import State
from gamenight.games.fishy.rules import KINDS, FishyState
from gamenight.games.fishy.steps import NAMES, PICK, STOLEN, TO

LAYERS: Final = 4  # of a pile: the top three fish, then all the rest


@lru_cache(maxsize=4096)
def _layers(pile: tuple[int, ...]) -> bytes:
    counts = bytearray(LAYERS * KINDS)
    for depth, colour in enumerate(reversed(pile)):
        counts[min(depth, LAYERS - 1) * KINDS + colour] += 1
    return bytes(counts)


class FishyObserver(Observer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        pond = cast(FishyState, game.new_initial_state()).pond
        players, height, width = game.players, pond.grid.height, pond.grid.width
        self.part("piles", height, width, LAYERS, KINDS, most=max(pond.fish))
        self._crocodile = self.part("crocodile", height, width)
        self._picked = self.part("picked", height, width)
        self._docks = self.part("docks", players, height, width)
        self._seat = self.part("seat", players)
        self._fisher = self.part("player", players)
        self._step = self.part("step", len(NAMES))
        first_roll = self.part("roll", len(pond.faces))
        self._roll = {face: at for at, face in enumerate(pond.faces, first_roll)}
        self._hauls = self.part("hauls", players, KINDS, most=max(pond.fish))
        self.part("eaten", KINDS, most=max(pond.fish))

        pondful = sum(fish * points for fish, points in zip(pond.fish, pond.points, strict=True))
        self.weights = {"points": 1 / max(1, pondful)}
        self._blank = bytes(self._hauls - self._crocodile)

    def observe(self, state: State, seat: int) -> bytearray:
        s = cast(FishyState, state)
        pond, players, step, hauls = s.pond, self.game.players, s.step, s.hauls
        row = bytearray().join(map(_layers, s.piles))
        row += self._blank
        row[self._crocodile + s.crocodile] = 1
        for owner, dock in enumerate(s.docks):
            plane = (owner - seat) % players * pond.grid.size
            row[self._docks + plane + pond.dock_squares[dock]] = 1
        row[self._seat + seat] = 1
        row[self._fisher + (s.fisher - seat) % players] = 1
        row[self._step + step] = 1
        if PICK <= step <= STOLEN:
            row[self._roll[s.roll]] = 1
            if step == TO:
                row[self._picked + s.picked] = 1
        mine, eaten = seat * KINDS, players * KINDS
        row.extend(hauls[mine:eaten] + hauls[:mine] + hauls[eaten:] if seat else hauls)
        return row

    def progress(self, state: State, seat: int) -> dict[str, float]:
        return {"points": float(cast(FishyState, state).score(seat))}
