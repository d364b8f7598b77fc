"""The kinds of step, and the kinds of effect that cards are defined with."""

from typing import Final

from gamenight.core.engine.state import CHANCE
from gamenight.core.engine.steps import NOBODY, Step
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import AWAKE, NONE
from gamenight.games.nemesis.pieces import Pieces


class Rule(Step[Pieces]):
    """Takes effect with no roll and no choice."""

    def do(self, s: Pieces) -> None:
        raise NotImplementedError

    def begin(self, s: Pieces) -> int:
        self.do(s)
        return NOBODY


class CrewRule(Rule):
    """A rule for the seat that is its first int. It lapses once that character is not awake."""

    def begin(self, s: Pieces) -> int:
        if s.crew[self.ints[0]].status == AWAKE:
            self.do(s)
        return NOBODY


class Chance(Step[Pieces]):
    """A roll or a draw. It is skipped unless it is due."""

    def due(self, s: Pieces) -> bool:
        return True

    def asks(self, s: Pieces) -> list[int]:
        return [CHANCE] if self.due(s) else []

    def begin(self, s: Pieces) -> int:
        return CHANCE if self.due(s) else NOBODY


class CrewChance(Chance):
    """As CrewRule."""

    def due(self, s: Pieces) -> bool:
        return s.crew[self.ints[0]].status == AWAKE


class Choice(Step[Pieces]):
    """Asks the seat that is its first int. If it is not due, it runs instead.

    Whether it is due may rest only on public facts, or the waiting would tell a secret (12.3).
    """

    def due(self, s: Pieces) -> bool:
        return s.crew[self.ints[0]].status == AWAKE

    def is_private(self, s: Pieces) -> bool:
        """Whether the number of options rests on a secret."""
        return False

    def asks(self, s: Pieces) -> list[int]:
        return [self.ints[0]] if self.due(s) else []

    def begin(self, s: Pieces) -> int:
        if self.due(s):
            return self.ints[0]
        self.run(s)
        return NOBODY


# The targets of an action, as the steps that declare them. No plan begins with another.
Plan = tuple[int, ...]
# All that are possible now or, if none is, the reason. So legality and its reason are one rule.
Plans = list[Plan] | str
ALWAYS: Final[list[Plan]] = [()]


class Effect:
    """What a basic action, a card, an item or a room does."""

    def plans(self, s: Pieces, seat: int) -> Plans:
        """2.7: only those that could change something, judged by what the seat knows."""
        return ALWAYS

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        raise NotImplementedError

    def is_free(self, s: Pieces, plan: Plan) -> bool:
        """Asked only of an item's effect."""
        return False

    def needs_consent(self, seat: int, plan: Plan) -> int:
        """The other seat that must be willing, or NONE."""
        return NONE


def behind(target: int, plans: Plans) -> list[Plan]:
    """The plans, each with one more target put first."""
    return [] if isinstance(plans, str) else [(target, *plan) for plan in plans]


def any_of(s: Pieces, seat: int, ways: dict[int, Effect]) -> Plans:
    """Each effect's plans, behind the target that picks it; or else all of their reasons."""
    plans: list[Plan] = []
    reasons: list[str] = []
    for target, effect in ways.items():
        found = effect.plans(s, seat)
        if not isinstance(found, str):
            for plan in found:
                plans.append((target, *plan))
        elif found not in reasons:
            reasons.append(found)
    return plans or " ".join(reasons)


class Either(Effect):
    def __init__(self, **ways: Effect) -> None:
        self.ways = {w.way(name): effect for name, effect in ways.items()}

    def plans(self, s: Pieces, seat: int) -> Plans:
        return any_of(s, seat, self.ways)

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        self.ways[plan[0]].resolve(s, seat, plan[1:])

    def is_free(self, s: Pieces, plan: Plan) -> bool:
        return self.ways[plan[0]].is_free(s, plan[1:])


class Modified(Effect):
    """Another effect, with a condition or a sequel that a subclass adds."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect

    def plans(self, s: Pieces, seat: int) -> Plans:
        return self.effect.plans(s, seat)

    def resolve(self, s: Pieces, seat: int, plan: Plan) -> None:
        self.effect.resolve(s, seat, plan)


class Happening:
    """What an event card does."""

    def happen(self, s: Pieces) -> None:
        raise NotImplementedError


class Strike:
    """What an attack card does."""

    def victims(self, s: Pieces, target: int) -> list[int]:
        return [target]

    def strike(self, s: Pieces, victim: int, intruder: int) -> None:
        raise NotImplementedError


class Goal:
    """What an objective asks for, judged when the game is over."""

    def is_met(self, s: Pieces, seat: int) -> bool:
        raise NotImplementedError
