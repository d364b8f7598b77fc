"""Effects that are made of other effects."""

from mypy_extensions import mypyc_attr

from gamenight.games.nemesis.engine.effect import Effect, Plan, Plans
from gamenight.games.nemesis.engine.rules.cards import Draw
from gamenight.games.nemesis.engine.rules.passing import Pass
from gamenight.games.nemesis.engine.state import GameState


def behind(target: int, plans: Plans) -> list[Plan]:
    """The plans, each with one more target put first."""
    return [] if isinstance(plans, str) else [(target, *plan) for plan in plans]


def any_of(s: GameState, seat: int, ways: dict[str, Effect], targets: dict[str, int]) -> Plans:
    """Each effect's plans, behind the target that picks it; or else all of their reasons."""
    plans: list[Plan] = []
    reasons: list[str] = []
    for name, effect in ways.items():
        found = effect.plans(s, seat)
        if not isinstance(found, str):
            plans += behind(targets[name], found)
        elif found not in reasons:
            reasons.append(found)
    return plans or " ".join(reasons)


class Either(Effect):
    """One of several effects. Each keyword is the name of a `way` in the notation."""

    def __init__(self, **options: Effect) -> None:
        self.options = {name.replace("_", "-"): effect for name, effect in options.items()}
        self.effects = list(options.values())

    def chosen(self, s: GameState, plan: Plan) -> Effect:
        return self.options[s.names.ways[s.operand[plan[0]]]]

    def plans(self, s: GameState, seat: int) -> Plans:
        return any_of(s, seat, self.options, s.notation.way)

    def has_plan(self, s: GameState, seat: int) -> bool:
        return any(effect.has_plan(s, seat) for effect in self.effects)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        self.chosen(s, plan).resolve(s, seat, plan[1:])

    def commit(self, s: GameState, seat: int, plan: Plan) -> None:
        self.chosen(s, plan).commit(s, seat, plan[1:])

    def is_free(self, s: GameState, plan: Plan) -> bool:
        return self.chosen(s, plan).is_free(s, plan[1:])

    def needs_consent(self, s: GameState, seat: int, plan: Plan) -> int:
        return self.chosen(s, plan).needs_consent(s, seat, plan[1:])

    def ways(self) -> list[str]:
        return [*self.options, *[way for it in self.effects for way in it.ways()]]


@mypyc_attr(allow_interpreted_subclasses=True)
class Modified(Effect):
    """Another effect, with a condition or a sequel that a subclass adds."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect

    def plans(self, s: GameState, seat: int) -> Plans:
        return self.effect.plans(s, seat)

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        self.effect.resolve(s, seat, plan)

    def commit(self, s: GameState, seat: int, plan: Plan) -> None:
        self.effect.commit(s, seat, plan)

    def is_free(self, s: GameState, plan: Plan) -> bool:
        return self.effect.is_free(s, plan)

    def needs_consent(self, s: GameState, seat: int, plan: Plan) -> int:
        return self.effect.needs_consent(s, seat, plan)

    def ways(self) -> list[str]:
        return self.effect.ways()


class ThenPass(Modified):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Pass(seat))
        self.effect.resolve(s, seat, plan)


class ThenDraw(Modified):
    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        s.push(Draw(seat, 1))
        self.effect.resolve(s, seat, plan)


@mypyc_attr(allow_interpreted_subclasses=True)
class Gamble(Effect):
    """Chance picks one of several effects, whose targets are chosen only then.

    It costs what an infected card would (`Affliction.after_scan`).
    """

    def branches(self, s: GameState, seat: int, plan: Plan) -> list[tuple[float, Effect]]:
        """Each effect with its chance, as far as the seat can tell."""
        raise NotImplementedError
