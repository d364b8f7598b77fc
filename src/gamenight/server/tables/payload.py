"""The one way out for a table's data. All of it comes from a seat's view and its own events."""

from collections.abc import Sequence

from gamenight.core.definition.game import Game
from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import Teller
from gamenight.core.engine.outcome import Outcome
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.script import cue_of

OFF_SCRIPT = "That is a legal move, but the lesson has another in mind."


def _bare(view: Json) -> Json:
    return {
        "view": view,
        "prompt": None,
        "actions": [],
        "forced": False,
        "unavailable": [],
        "aids": {},
        "notes": {},
        "picture": None,
        "lesson": None,
        "can_undo": False,
        "outcome": None,
    }


def waiting(view: Json) -> Json:
    """In the lobby."""
    return _bare(view) | {"prompt": "Waiting for the host to start the game."}


def scene(game: Game, view: Json, outcome: Outcome | None, names: list[str]) -> Json:
    """A view in words, with nothing on offer."""
    narrator = game.narrator()
    shown = _bare(view)
    shown["notes"] = narrator.notes(view, names)
    if not game.has_table():
        shown["picture"] = narrator.picture(view, names)
    if outcome is None:
        shown["prompt"] = narrator.prompt(view, names)
    else:
        shown["outcome"] = {**outcome.to_json(), "sentence": narrator.result(outcome, view, names)}
    return shown


def snapshot(match: Match, view: Json, in_person: bool) -> Json:
    """How things stand for a seat or a spectator. Only a seat played in person is offered moves."""
    state, names = match.state, match.names()
    seat = view["seat"]
    shown = scene(match.game, view, state.outcome(), names)
    if cue := cue_of(match):
        shown["lesson"] = cue.lesson.page(cue.place, state)
    if seat is None or not in_person:
        return shown
    shown["can_undo"] = match.can_undo(seat)
    if seat in state.asked_seats():
        shown |= offers(state, view, names, cue.actions if cue else None)
        shown["forced"] = match.is_forced(seat)
    return shown


def offers(state: State, view: Json, names: list[str], only: Sequence[int] | None = None) -> Json:
    """What an asked seat may do, and why it may not do the rest. A lesson allows `only` some."""
    seat, narrator = view["seat"], state.game.narrator()
    legal = state.legal_actions(seat)
    allowed = legal if only is None else only
    refusals = state.refusals(seat) | {it: OFF_SCRIPT for it in legal if it not in allowed}
    texts = [state.action_to_string(action) for action in allowed]
    return {
        "actions": [{"action": it, "label": narrator.label(it, view, names)} for it in texts],
        "unavailable": [
            {"action": state.action_to_string(action), "reason": reason}
            for action, reason in refusals.items()
        ],
        "aids": state.aids(seat),
    }


def playing(game: Game, public: Json, over: bool) -> list[bool]:
    return [not over and game.still_playing(public, seat) for seat in range(game.players)]


def told(teller: Teller, log: Sequence[Event], start: int) -> list[Json]:
    """A viewer's log from `start` on, each event with its place. Who else was told is left out."""
    return [
        {"n": n, "kind": log[n].kind, "data": log[n].data, "sentence": it.sentence}
        | ({} if it.story is None else {"story": it.story})
        for n, it in enumerate(teller(log, start), start)
    ]
