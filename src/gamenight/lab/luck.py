"""The dice of a simulated game."""

from hashlib import sha256

from gamenight.core.chance import Chance, Dice, PairedDice, Step, by_verb_and_turn
from gamenight.core.definition.analyst import Analyst
from gamenight.core.definition.game import Game
from gamenight.core.engine.state import State
from gamenight.core.records.record import Go


def dice(game: Game, seed: int, paired: bool = False, even: bool = False) -> Chance:
    """The chance for a `Match` that plays the game of that seed again."""
    analyst = game.analyst()

    def stream(state: State) -> str:
        return analyst.stream(state) or by_verb_and_turn(state)

    rolls = PairedDice(seed, stream) if paired else Dice(seed)
    return _EvenDeal(rolls, seed, analyst) if even else rolls


class _EvenDeal(Chance):
    """Also draws lots for the choices that a bot's taste would bias."""

    def __init__(self, rolls: Chance, seed: int, analyst: Analyst) -> None:
        self._rolls, self._seed, self._analyst = rolls, seed, analyst

    def next_step(self, state: State, goes: list[Go]) -> Step | None:
        if step := self._rolls.next_step(state, goes):
            return step
        if state.is_terminal() or not self._analyst.is_left_to_taste(state):
            return None

        def lot(action: int) -> bytes:
            return sha256(f"{self._seed}/{seat}/{state.action_to_string(action)}".encode()).digest()

        seat = state.actor
        return seat, min(state.legal_actions(), key=lot)
