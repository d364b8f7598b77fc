"""What the review needs to know of Fishy Tactics."""

from typing import Final

from gamenight.bots.evaluator import Evaluator
from gamenight.bots.reviewer import FamilyReviewer
from gamenight.core.jsontypes import Json
from gamenight.games.fishy.bots.estimate import SHIPPED
from gamenight.games.fishy.bots.expert import FishyEvaluator


class FishyReviewer(FamilyReviewer):
    sharpness, nobody = 1.15, 0.1  # experts seldom let the crocodile win
    playout_steps = 30_000
    asides = ("steal",)

    def evaluator(self) -> Evaluator:
        return FishyEvaluator(SHIPPED)

    def words(self, steps: list[Json]) -> str:
        labels: list[str] = [it["label"] for it in steps]
        if len(labels) == 1:
            return labels[0]
        fish, fate = (it[0].lower() + it[1:] for it in labels)
        return f"Take the {fish.partition(',')[0]}, and {fate.replace('swim', 'tow it')}"


REVIEWER: Final = FishyReviewer
