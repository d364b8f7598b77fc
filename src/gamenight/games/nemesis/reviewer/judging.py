"""Chances by the bots' model, and choices by their planner."""

import re
from math import exp
from random import Random
from statistics import fmean
from typing import Final, cast

from gamenight.core.definition.components import differences
from gamenight.core.engine.events import Event
from gamenight.core.engine.state import Perspective, State
from gamenight.core.jsontypes import Json
from gamenight.core.review.history import History
from gamenight.core.review.refit import Curve
from gamenight.core.review.reviewer import Reviewer, Verdict
from gamenight.games.nemesis.bots import deciding, reasons
from gamenight.games.nemesis.bots.choices import favours
from gamenight.games.nemesis.bots.choices.planner import Planner
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Recollection
from gamenight.games.nemesis.bots.plans import judge
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.players import Expert
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.reviewer import epilogue, ship, truth

# The model was fitted with these options, and with none of the extras.
_USUAL: Final = {"board": "basic", "edition": "rulebook", "intruder_player": False}
_EXTRAS: Final = ("species", "modules", "packs")
_TEAM: Final = Curve(shift=0.54, slope=1.16)  # the model underrates a co-op crew
_SET_UPS: Final = 40  # dealt to find the chances at the very start
_PLAIN: Final = ("loner", False)  # a temperament, and no expert
_MISTAKE: Final = 6.0  # points: hundredths of the chance that the seat has left
_LEAST_LOSS: Final = 0.005  # of a whole chance. A seat with next to none has nothing to lose
_UNRATED: Final = 500.0  # points that mean only that the planner never, or always, does it


class NemesisReviewer(Reviewer):
    """A move is one action, with all that follows until somebody can take another."""

    has_model = True
    rerolls = (4, 6, 48)
    playout_steps = 6000
    asides = ("passes", "turn", "first-player", "event-phase", "draws", "drew")

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._experts = [Expert(Random(seat)) for seat in range(self.game.players)]

    def fits(self) -> bool:
        game = self.game
        is_base = _USUAL.items() <= game.options.items() and not game.options.keys() & {*_EXTRAS}
        return is_base and not differences(game.default_rules(), game.rules)

    def error(self) -> float:
        return 0.05

    def chances(self, state: State, known: list[Perspective]) -> list[float]:
        s = cast(GameState, state)
        if not s.turn:
            return [fmean(self._once_set_up(s, known, it) for it in range(_SET_UPS))] * len(known)
        if s.rules.coop:
            seats = [seat for seat, it in enumerate(s.crew) if it.is_awake()] or [0]
            return [_TEAM.bend(fmean(self._chance(s, known[it]) for it in seats))] * len(known)
        return [self._chance(s, it) for it in known]

    def _once_set_up(self, start: GameState, known: list[Perspective], seed: int) -> float:
        """The model rates characters and objectives, and at first there are none."""
        self.history.pause()
        s, rng = start.clone(), Random(seed)
        while s.is_chance_node() or not (s.turn and s.at_rest()):
            is_dealt = s.is_chance_node()
            s.apply_action(s.sample_chance(rng) if is_dealt else rng.choice(s.legal_actions()))
        return fmean(self.chances(s, known))

    def _chance(self, s: GameState, known: Perspective) -> float:
        """One who is aboard can act only on what it knows. One who has left faces the facts."""
        seat = known.seat
        if s.crew[seat].has_left():
            s = s.clone()
            s.coordinates_seen |= (s.coordinates != NONE) << seat
            for engine, condition in enumerate(s.engines):
                s.engines_seen[engine] |= (condition != NONE) << seat
        return self._experts[seat].chance(known.at(s))

    def ends_move(self, state: State, has_chosen: bool) -> bool:
        return isinstance(cast(GameState, state).stack[-1], Round)

    def answer(self, known: Perspective, played: int | None) -> int:
        return self._experts[known.seat].choose(known)

    def judge(self, known: Perspective, steps: list[int]) -> Verdict | None:
        """To help a friend is no mistake, nor is it one not to. So an expert of each temperament
        must find fault. So must a plainer planner that owes no favours, as a check on their error.
        """
        s, memory = cast(GameState, known.resample(Random(0))), Recollection()
        me = s.crew[known.seat]
        if not (s.stack and isinstance(s.stack[-1], Round) and me.is_awake()) or me.pod:
            return None
        if known.action_to_string(steps[0]) == "trade":  # its worth is in the offers that follow
            return None
        memory.catch_up(known.talk(), known.events())
        verdicts = []
        for temperament, is_expert in [*[(it, True) for it in Expert.temperaments], _PLAIN]:
            o = Outlook(s, known.seat, memory, is_expert, temperament=temperament)
            if o.expert:
                favours.take_on(o)
            verdict = _verdict(o, known.legal_actions(), tuple(steps))
            if verdict is None or not verdict.better:
                return verdict
            verdicts.append(verdict)
        return min(verdicts[:-1], key=lambda it: it.loss)

    def is_pass(self, events: list[Event]) -> bool:
        return any(it.kind in ("passes", "waits") for it in events)

    def concerns(self, event: Event, state: State, seat: int) -> bool:
        me = cast(GameState, state).crew[seat]
        is_here = me.is_awake() and event.data.get("room") == me.room
        return is_here or super().concerns(event, state, seat)

    def words(self, steps: list[Json]) -> str:
        names = [re.split(r":| \(cost| \(free| \(unexplored", it["label"])[0] for it in steps]
        act, *targets = [re.sub("^The ", "the ", it) for it in names]
        if steps[0]["action"].endswith("move"):
            return f"{act} to {', with the noise in '.join(targets)}"
        if steps[0]["action"] == "pick-up":
            return " ".join([act, *targets])
        if [it["action"].partition(" ")[0] for it in steps] == ["shoot", "item", "intruder"]:
            return f"{act} {targets[1]} with the {targets[0]}"
        return f"{act} ({'; '.join(targets)})" if targets else act

    def talk(self) -> list[Json]:
        return truth.of_talk(self.history)

    def epilogue(self, seat: int) -> str:
        return epilogue.of(self.history, seat)

    def set_up(self) -> State:
        return ship.laid_out(self.history)


def _verdict(o: Outlook, legal: list[int], steps: tuple[int, ...]) -> Verdict | None:
    agenda = Agenda(o)
    rated = [it for it in deciding.judged(Planner(agenda), legal) if abs(it.value) < _UNRATED]
    taken = next((it for it in rated if it.steps == steps[: len(it.steps)]), None)
    if taken is None or len(rated) < 2:
        return None
    best = rated[0]
    points = max(0.0, min(best.value - taken.value, best.proposed - taken.proposed))
    gap = points / _MISTAKE
    loss = judge.chance(agenda) * (1 - exp(-points / 100)) if gap >= 1 else 0.0
    if loss < _LEAST_LOSS:
        return Verdict(gap)
    why = reasons.for_action(agenda, best.steps)
    if taken.steps[0] == o.s.notation.pass_ and o.s.is_burning(o.here):
        why = f"To pass in a fire costs a wound. {why}".strip()
    elif why == reasons.for_action(agenda, taken.steps):
        why = "It serves the same end, at less risk or cost."
    return Verdict(gap, loss, taken.steps, best.steps, why)
