"""Each move of a go: where it led, where its dice might have led, and whether it was sound."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Final

from gamenight.core.engine.state import Perspective, State
from gamenight.core.jsontypes import Json
from gamenight.core.records.record import Entry
from gamenight.core.review.history import Moment
from gamenight.core.review.reviewer import Reviewer

_TENSE: Final = 0.08  # a spread in some seat's chance


def chances(reviewer: Reviewer, state: State, known: list[Perspective]) -> list[float]:
    reviewer.history.pause()
    return state.returns() if state.is_terminal() else reviewer.chances(state, known)


def moves(reviewer: Reviewer, go: int) -> Iterator[Json]:
    """`before` has the chances at its start. With dice, `rolled` and `likely` are for its end.

    If a claim followed it, `unheard` has the chances as they would be without the talk.
    """
    history = reviewer.history
    moments, entries = history.within(go), history.goes[go].entries
    starts = moments[:1] or [history.opening(go)]
    for moment in moments[1:]:
        has_chosen = any(it.seat is not None for it in entries[starts[-1].step : moment.step])
        if reviewer.ends_move(moment.state, has_chosen):
            starts.append(moment)
    for start, end in zip(starts, [*starts[1:], history.opening(go + 1)], strict=True):
        known, steps = history.known(start), entries[start.step : end.step or None]
        move: Json = {
            "go": go,
            "step": start.step,
            "turn": reviewer.turn(start.state),
            "events": [start.told, end.told],
            "seat": steps[0].seat if steps else None,
            "before": chances(reviewer, start.state, known),
        }
        dice = [at for at, it in enumerate(steps) if it.seat is None]
        if moments and dice:
            move["rolled"] = chances(reviewer, end.state, known)
            reroll = partial(_rerolled, reviewer, moments[start.step + dice[0]], known, steps)
            # The trial is not used again, or a rare blow that it missed would count for too little.
            trial, quiet, tense = reviewer.rerolls
            seen = zip(move["rolled"], *reroll(trial), strict=True)
            is_tense = any(max(it) - min(it) > _TENSE for it in seen)
            move["likely"] = reroll(tense if is_tense else quiet) or [move["before"]]
        if moments and move["seat"] is not None:
            history.pause()
            move |= _judged(reviewer, known[move["seat"]], steps)
        if history.claims(start.told, end.told):
            move["unheard"] = chances(reviewer, end.state, history.known(end, start.told))
        yield move


def _rerolled(
    reviewer: Reviewer, start: Moment, known: list[Perspective], steps: list[Entry], count: int
) -> list[list[float]]:
    """The chances after each of several fair rolls, so that luck averages zero with any model."""
    rng = Random(f"{start.told}/{count}")
    lead = next(at for at, it in enumerate(steps) if it.seat is None)
    played = [reviewer.game.actions.find(it.action) for it in steps[lead:] if it.seat is not None]
    # Each draw takes its share of every part of the odds (a Latin hypercube), for less noise.
    shares: dict[int, list[int]] = defaultdict(lambda: rng.sample(range(count), count))
    rated: dict[tuple[int, ...], list[float]] = {}
    found = []
    for number in range(count):
        state, answers = start.state.clone(), 0
        path: list[int] = []
        while not path or not (state.at_rest() or reviewer.ends_move(state, lead + answers > 0)):
            if state.is_chance_node():
                step = _outcome(state, (shares[len(path) - answers][number] + rng.random()) / count)
            else:
                taken = played[answers] if answers < len(played) else None
                step, answers = reviewer.answer(known[state.actor].at(state), taken), answers + 1
            state.apply_action(step)
            path.append(step)
        if tuple(path) not in rated:
            rated[tuple(path)] = chances(reviewer, state, known)
        found.append(rated[tuple(path)])
    return found


def _outcome(state: State, share: float) -> int:
    outcomes = state.chance_outcomes()
    for outcome, odds in outcomes:
        if (share := share - odds) < 0:
            return outcome
    return outcomes[-1][0]


def _judged(reviewer: Reviewer, known: Perspective, steps: list[Entry]) -> Json:
    own = [reviewer.game.actions.find(it.action) for it in steps if it.seat == known.seat]
    verdict = reviewer.judge(known, [it for it in own if it is not None])
    if verdict is None or not verdict.better:
        return {} if verdict is None else {"gap": verdict.gap}
    played, better = (_labelled(reviewer, known, it) for it in (verdict.played, verdict.better))
    text = f"{reviewer.words(played)}. Better: {reviewer.words(better)}."
    mistake = {"loss": round(verdict.loss, 3), "played": played, "better": better}
    return {"gap": verdict.gap, "mistake": mistake | {"why": verdict.why, "text": text}}


def _labelled(reviewer: Reviewer, known: Perspective, steps: Sequence[int]) -> list[Json]:
    """As in a hint."""
    state, narrator, found = known.resample(Random(0)), reviewer.game.narrator(), []
    for step in steps:
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[0])
        text = state.action_to_string(step)
        label = narrator.label(text, state.view(known.seat), reviewer.history.names)
        found.append({"action": text, "label": label})
        state.apply_action(step, known.seat)
    return found
