"""How a game ended."""

from dataclasses import dataclass
from typing import Final

from gamenight.core.jsontypes import Json

TURN_LIMIT: Final = "turn limit"


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    winners: tuple[int, ...]
    """Their seats. There may be none."""
    scores: tuple[int, ...]
    """One for each seat."""
    reason: str
    """One of the game's few fixed phrases."""

    def __reduce__(self) -> tuple[object, ...]:
        return Outcome, (self.winners, self.scores, self.reason)

    def to_json(self) -> Json:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason}
