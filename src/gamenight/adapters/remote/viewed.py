"""A game with secrets, as far as one seat is shown it."""

from random import Random

from gamenight.core.engine.state import CHANCE, BaseGame, State
from gamenight.core.errors import GamenightError, require
from gamenight.core.jsontypes import Json


class Viewed(State):
    """It has that seat's view and legal actions, and cannot be played on."""

    def __init__(self, game: BaseGame, view: Json, legal: list[str]) -> None:
        super().__init__(game)
        self.turn = view["turn"]
        self.actor = min(view["asked"], default=CHANCE)
        self._shown = view
        self._legal = sorted(it for it in map(game.actions.find, legal) if it is not None)
        require(
            len(self._legal) == len(legal),
            "The table offers a move that this gamenight lacks. Install the server's version.",
        )

    def asked_seats(self) -> list[int]:
        return list(self._shown["asked"])

    def clone(self) -> State:
        return self

    def _view(self, seat: int | None) -> Json:
        return self._shown

    def _options(self, seat: int) -> list[int]:
        return self._legal

    def _redeal(self, seat: int, rng: Random) -> None:
        raise GamenightError(
            f"A bot cannot resample a game of {self.game.name} at another process's table, since"
            " it is sent only its view. Choose from view() or observation()."
        )
