"""Games for `gamenight train fishy`, which tunes the expert against casual."""

from pathlib import Path
from random import Random
from typing import Final

from gamenight.bots.coach import Coach
from gamenight.core.chance import PairedDice
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.players.seats import Wanted
from gamenight.games.fishy.bots.estimate import Weights
from gamenight.games.fishy.bots.expert import Expert
from gamenight.games.fishy.game import Fishy

_GAME: Final = Fishy({"players": 2}, {})


class FishyCoach(Coach):
    file = Path(__file__).parent / "bots" / "fitted.json"

    def score(self, fitted: Json, seed: int) -> float:
        expert, seat = Expert(Random(seed)), seed % 2
        expert.weights = Weights(**fitted["weights"])
        seats: list[Wanted] = ["casual", expert] if seat else [expert, "casual"]
        match = Match(_GAME, seats, seed=seed, chance=PairedDice(seed), recorded=False)
        match.play_bots()
        returns = match.state.returns()
        return returns[seat] / max(1.0, sum(returns))


COACH: Final = FishyCoach()
