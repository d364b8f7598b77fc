"""How a game ended."""

from dataclasses import dataclass
from typing import Final

from gamenight.core.jsontypes import Json

TURN_LIMIT: Final = "turn limit"


@dataclass(frozen=True)
class Outcome:
    """The winning seats (perhaps none), a score per seat, and the reason in a few fixed words."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str

    def __reduce__(self) -> tuple[object, ...]:
        return Outcome, (self.winners, self.scores, self.reason)

    def to_json(self) -> Json:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason}
