"""An effect that comes partway through something else, so that its targets are chosen only then."""

from typing import Any

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.effect import Effect, Plan
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.steps import Choice


@mypyc_attr(allow_interpreted_subclasses=True)
class FollowUp(Choice):
    """The seat picks one of the effect's plans, a target at a time. With none, it lapses.

    A subclass's last field is `chosen`, which starts empty. The plans must rest on public facts.
    """

    def __init__(self, seat: int, chosen: Plan) -> None:
        self.seat, self.chosen = seat, chosen

    def effect(self, s: GameState) -> Effect:
        raise NotImplementedError

    def plans(self, s: GameState) -> list[Plan]:
        """Those that begin with what has been chosen."""
        plans = self.effect(s).plans(s, self.seat)
        if isinstance(plans, str) or not s.crew[self.seat].is_awake():
            return []
        return [it for it in plans if it[: len(self.chosen)] == self.chosen]

    def is_due(self, s: GameState) -> bool:
        return any(it != self.chosen for it in self.plans(s))

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [it[len(self.chosen)] for it in self.plans(s)]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        kind: Any = type(self)
        s.push(kind(*self.values()[:-1], (*self.chosen, action)))

    def run(self, s: GameState) -> None:
        if self.plans(s):
            self.effect(s).resolve(s, self.seat, self.chosen)
