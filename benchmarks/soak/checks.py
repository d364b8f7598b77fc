"""What must hold at any step of a game of Nemesis. Each check raises if it does not."""

import json
from collections.abc import Iterable
from functools import lru_cache
from operator import le
from random import Random
from typing import Final, cast

from gamenight import Game, State, make_bot
from gamenight.core.definition.observation import Observer
from gamenight.core.engine.events import Event

NAMES: Final = ("Ada", "Ben", "Cy", "Di", "Eve")
_STEPS_ONWARD: Final = 12


class Fault(Exception):
    """The engine broke a promise."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Fault(complaint)


def check_conserved(state: State) -> None:
    """Loading a position counts every card, token and marker."""
    loaded = state.game.state_from_position(json.loads(json.dumps(state.position())))
    require(loaded == state, "The position changed on being saved and loaded.")
    require(loaded.legal_actions() == state.legal_actions(), "Loading changed the legal actions.")


@lru_cache(maxsize=1)
def _observer(game: Game) -> Observer:
    return game.observer()


def _shown_to(state: State, seat: int, observer: Observer) -> dict[str, object]:
    narrator, view, legal = state.game.narrator(), state.view(seat), state.legal_actions(seat)
    names = NAMES[: state.game.players]
    shown: dict[str, object] = {"view": view, "legal actions": legal}
    shown["picture"] = narrator.picture(view, names)
    shown["notes"], shown["reference"] = (
        narrator.notes(view, names),
        narrator.reference(view, names),
    )
    shown["observation"] = row = observer.observe(state, seat)
    require(all(map(le, row, observer.most)), "An observation is out of its bounds.")
    shown["progress"] = observer.progress(state, seat)
    if view["asked"]:
        shown["prompt"] = narrator.prompt(view, names)
    if seat in view["asked"]:
        shown["labels"] = [narrator.label(state.action_to_string(it), view, names) for it in legal]
        shown["refusals"], shown["aids"] = state.refusals(seat), state.aids(seat)
    return shown


def check_no_leak(state: State, rng: Random) -> None:
    """No seat can tell the state from a resample, which is itself a sound game."""
    observer = _observer(state.game)
    for seat in range(state.game.players):
        twin = state.resample(seat, rng)
        real, dealt = _shown_to(state, seat, observer), _shown_to(twin, seat, observer)
        for what in real:
            require(real[what] == dealt.get(what), f"A resample changes seat {seat}'s {what}.")
        for _ in range(_STEPS_ONWARD):
            if not twin.is_terminal():
                legal = twin.legal_actions()
                require(legal, f"Seat {seat}'s resample comes to a dead end.")
                twin.apply_action(rng.choice(legal))
        check_conserved(twin)


def check_advice(state: State) -> None:
    """Wherever play has led, a hint has a reason, and the expert's claims are in the phrasebook."""
    expert = make_bot("expert", 0)
    for seat in state.asked_seats():
        seen = state.perspective(seat)
        if len(seen.legal_actions()) > 1:
            action = expert.choose(seen)
            text = state.action_to_string(action)
            require(expert.explain(seen, action), f"The expert gives no reason for {text!r}.")
        for said in expert.speak(seen):
            cast(Game, state.game).phrasebook().line(said if isinstance(said, str) else said.phrase)


def check_worded(state: State, events: Iterable[Event]) -> None:
    narrator, names = state.game.narrator(), NAMES[: state.game.players]
    for event in events:
        stored = Event.from_json(json.loads(json.dumps(event.to_json())))
        require(narrator.sentence(stored, names), f"The event {event.kind} has no words.")
        heard = event.audience is None or any(map(event.reaches, range(len(names))))
        require(heard, f"The event {event.kind} reaches nobody.")
    if outcome := state.outcome():
        require(narrator.result(outcome, state.view(), names), "The result has no words.")


def check_story(state: State, log: Iterable[Event], rng: Random) -> None:
    """The whole game, as one seat's log tells it."""
    seat, names = rng.randrange(state.game.players), NAMES[: state.game.players]
    heard = [it for it in log if it.reaches(seat)]
    require(state.game.narrator().tell(heard, names), "The game has no story.")
