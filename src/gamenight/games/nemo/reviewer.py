"""What the review needs to know of Finding Nemo."""

from typing import Final, cast

from gamenight.bots.evaluator import Evaluator
from gamenight.bots.reviewer import FamilyReviewer
from gamenight.core.jsontypes import Json
from gamenight.games.nemo.bots.evaluator import NemoEvaluator
from gamenight.games.nemo.game import Nemo


class NemoReviewer(FamilyReviewer):
    playout_steps = 6000
    asides = ("draw", "no-removal")

    def evaluator(self) -> Evaluator:
        return NemoEvaluator(cast(Nemo, self.game).board)

    def words(self, steps: list[Json]) -> str:
        """A tile and its space are one deed."""
        deeds: list[str] = []
        for label in [it["label"] for it in steps]:
            if label.startswith("Lay it"):
                _, tile, sides = deeds.pop().replace(",", "", 1).split(" ", 2)
                label = f"{label.replace('it', f'a {tile.lower()}', 1)} ({sides})"
            deeds.append(label)
        return super().words([{"label": it} for it in deeds])


REVIEWER: Final = NemoReviewer
