"""The kinds of effect that pieces are defined with. The effects themselves are in effects/."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.ids import NONE

# A GameState, as each subclass says. That holds the pieces, and so cannot be named beneath them.
AnyState = Any
# The targets of an action, as the actions that declare them. No plan begins with another.
Plan = tuple[int, ...]
# All the plans that are possible now or, if there is none, the reason why.
Plans = list[Plan] | str

ALWAYS: Final[list[Plan]] = [()]  # the plans of an effect that is possible and has no target


def one_of(verb: list[int], targets: list[int], reason: str) -> Plans:
    """A plan for each target or, with none, the reason."""
    return [(verb[it],) for it in targets] if targets else reason


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect:
    """What a basic action, a card, an item or a room does."""

    def plans(self, s: AnyState, seat: int) -> Plans:
        """2.7: only those that could change something, judged by what the seat knows."""
        return ALWAYS

    def has_plan(self, s: AnyState, seat: int) -> bool:
        """Whether `plans` gives any. An override spares listing them."""
        return not isinstance(self.plans(s, seat), str)

    def resolve(self, s: AnyState, seat: int, plan: Plan) -> None:
        raise NotImplementedError

    def is_offered(self, s: AnyState, seat: int) -> bool:
        """Whether the seat has it at all. Asked only of a basic action that a pack adds."""
        return True

    def commit(self, s: AnyState, seat: int, plan: Plan) -> None:
        """What happens once it is declared, even if it is then interrupted."""

    def is_free(self, s: AnyState, plan: Plan) -> bool:
        """Asked only of an item's effect."""
        return False

    def needs_consent(self, s: AnyState, seat: int, plan: Plan) -> int:
        """The other seat that must be willing, or NONE."""
        return NONE

    def ways(self) -> list[str]:
        """The names of the alternatives that it offers, so that the notation can have them."""
        return []


@mypyc_attr(allow_interpreted_subclasses=True)
class EventEffect:
    """What an event card does."""

    def happen(self, s: AnyState) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class AttackEffect:
    """What an attack card does."""

    def victims(self, s: AnyState, target: int) -> list[int]:
        return [target]

    def strike(self, s: AnyState, victim: int, intruder: int) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class TokenEffect:
    """What an exploration token does."""

    def brings_danger(self, slimed: bool) -> bool:
        return False

    def resolve(self, s: AnyState, seat: int, door: int, quietly: bool) -> None:
        """The character has just come in by that door, which may be NONE."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Goal:
    """What an objective asks for, judged when the game is over."""

    def is_met(self, s: AnyState, seat: int) -> bool:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Study:
    """What the Laboratory does against a species that has no weakness to reveal."""

    def __init__(self, refusal: str) -> None:
        self.refusal = refusal

    def is_ready(self, s: AnyState, sample: int) -> bool:
        raise NotImplementedError

    def resolve(self, s: AnyState, seat: int, sample: int) -> None:
        """It must fill that sample's place in `s.weaknesses`, which objectives ask for."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Affliction:
    """What a species does to the crew from within, as bots and warnings foresee it.

    A character's `stage` is any number from 0, and NONE is death. This one never does any harm.
    """

    def stage(self, s: AnyState, seat: int) -> int:
        return 0

    def after_scan(self, stage: int) -> int:
        """Of a hand with an infected card."""
        return stage

    def after_attack(self, stage: int) -> int:
        """One that draws no attack card."""
        return stage

    def after_cure(self, stage: int) -> int:
        return stage

    def after_rest(self, stage: int) -> int:
        """Of an effect that `is_restful`."""
        return stage

    def is_restful(self, effect: Effect) -> bool:
        return False

    def shocks(self, stage: int) -> list[tuple[float, int, int]]:
        """What may follow the species' own surprise, a token that is only `drawn`, or an attack
        that `is_shocking`: each with its chance, the stage after it, and light wounds' worth.
        """
        return []

    def is_shocking(self, effect: AttackEffect) -> bool:
        return False

    def foresee(self, s: AnyState, seat: int, room: int, hand: int) -> tuple[float, float]:
        """For one who ends the turn there: the chances of an event's contamination, and shock."""
        return 0.0, 0.0

    def lasts(
        self, s: AnyState, stage: int, dirty: int, infected: bool, turns: int, now: float
    ) -> float:
        """The chance of outliving it, with so many turns still to spend aboard. `now` is that of
        passing the final check as things stand.
        """
        return now

    def survives(self, s: AnyState, stage: int, infected: float, cards: int, dirty: int) -> float:
        """The chance of passing the final check, with so many Action cards and contamination
        cards, and that chance that any is `infected`.
        """
        return 1.0

    def warning(self) -> str:
        """To one whom an infected card would kill."""
        return ""
