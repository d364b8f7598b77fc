"""A state's `aids`: each way to go on from the prompt, with what it would cost and risk."""

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.effect import Plan
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.actions import (
    Declare,
    Pay,
    acts_of,
    cost,
    open_plans,
    plans_for,
)
from gamenight.games.nemesis.engine.rules.combat import OfferReroll, drives_off, injuries_dealt
from gamenight.games.nemesis.engine.rules.follow_up import FollowUp
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.text import declarations
from gamenight.games.nemesis.text.aids import perils
from gamenight.games.nemesis.views import odds


def aids(s: GameState, seat: int) -> Json:
    if seat not in s.asked_seats():
        return {}
    step, offered = s.stack[-1], _plans(s, seat)
    if isinstance(step, FollowUp):
        return _of_follow_up(s, step)
    rated = []
    for act, plan in offered:
        if isinstance(step, Pay):
            owed = step.owed
        else:
            owed = cost(s, seat, act, plan) + s.notation.has_verb(act, "play")
        if figures := odds.of_plan(s, seat, act, plan, owed):
            rated.append({"steps": _texts(s, (act, *plan)), **figures})
    shown: Json = {
        "plans": [_described(s, seat, act, plan) for act, plan in offered],
        "odds": rated,
        "perils": _perils(s, seat, offered),
    }
    if isinstance(step, OfferReroll):
        shown["dealt"] = injuries_dealt(s, step.weapon, step.target, step.face, step.extra)
        if drives_off(s, step.weapon):
            shown["drives_off"] = True
    return shown


def _of_follow_up(s: GameState, step: FollowUp) -> Json:
    plans, rated = [], []
    for plan in step.plans(s):
        steps = _texts(s, plan[len(step.chosen) :])
        plans.append({"steps": steps, "cost": 0, "ways": _ways(["", *steps])})
        if figures := odds.of_plan(s, step.seat, NONE, plan, 0, step.effect(s)):
            rated.append({"steps": steps, **figures})
    return {"plans": plans, "odds": rated, "perils": _perils(s, step.seat, [])}


def _ways(steps: list[str]) -> list[str]:
    ways = [it.removeprefix("way ") for it in steps if it.startswith("way ")]
    return [declarations.way(it, steps[0]) for it in ways]


def _texts(s: GameState, steps: tuple[int, ...]) -> list[str]:
    return [s.notation.texts[it] for it in steps]


def _plans(s: GameState, seat: int) -> list[tuple[int, Plan]]:
    """Each action that the seat could still declare, or the one that it is paying for."""
    step = s.stack[-1]
    if isinstance(step, Pay):
        return [(s.declared[0], s.declared[1:])]
    if isinstance(step, Declare):
        return [(s.declared[0], plan) for plan in open_plans(s)]
    if not isinstance(step, Round) or s.crew[seat].pod:
        return []
    found = [(act, plans_for(s, seat, act)) for act in acts_of(s, seat)]
    return [(act, it) for act, some in found if not isinstance(some, str) for it in some]


def _described(s: GameState, seat: int, act: int, plan: Plan) -> Json:
    steps = _texts(s, (act, *plan))
    return {"steps": steps, "cost": cost(s, seat, act, plan), "ways": _ways(steps)}


def _perils(s: GameState, seat: int, offered: list[tuple[int, Plan]]) -> list[Json]:
    """`steps` are those still to be taken."""
    if isinstance(s.stack[-1], Pay) or not perils.is_at_risk(s, seat):
        return []
    choices = [(act, *plan)[len(s.declared) :] for act, plan in offered]
    begun = {steps[0] for steps in choices}
    choices += [(action,) for action in s.legal_actions(seat) if action not in begun]
    warned = [(steps, perils.warning(s, seat, steps)) for steps in choices]
    if not isinstance(s.stack[-1], Round | Declare) and all(it for _, it in warned):
        return []  # there is nothing better to choose
    return [{"steps": _texts(s, steps), "warning": it} for steps, it in warned if it]
