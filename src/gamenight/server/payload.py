"""The one way out for a table's data. All of it comes from a seat's view and its own events."""

from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.seats import HUMAN

OFF_SCRIPT = "That is a legal move, but the lesson has another in mind. Soon you will play freely."


def standing(match: Match, seat: int | None) -> Json:
    """How things stand for a seat, or for a spectator."""
    state, narrator, names = match.state, match.game.narrator(), match.names()
    view, outcome = state.view(seat), state.outcome()
    shown: Json = {
        "view": view,
        "prompt": None if outcome else narrator.prompt(view, names),
        "actions": [],
        "forced": False,
        "unavailable": [],
        "aids": {},
        "notes": narrator.notes(view, names),
        "picture": None if match.game.has_table() else narrator.picture(view, names),
        "lesson": None,
        "can_undo": seat is not None and match.can_undo(seat),
        "outcome": outcome and {**outcome.to_json(), "sentence": match.result()},
    }
    if match.lesson and (place := match.lesson_place()) is not None:
        shown["lesson"] = match.lesson.page(place, state)
    if seat is not None and seat in state.asked_seats() and match.seats[seat].player == HUMAN:
        legal = state.legal_actions(seat)
        allowed = match.cue()[1] or legal
        refusals = state.refusals(seat) | {it: OFF_SCRIPT for it in legal if it not in allowed}
        texts = [state.action_to_string(action) for action in allowed]
        shown["actions"] = [
            {"action": it, "label": narrator.label(it, view, names)} for it in texts
        ]
        shown["forced"] = match.is_forced(seat)
        shown["unavailable"] = [
            {"action": state.action_to_string(action), "reason": reason}
            for action, reason in refusals.items()
        ]
        shown["aids"] = state.aids(seat)
    return shown


def told(match: Match, places: list[tuple[int, int]]) -> list[Json]:
    """Events, each with `n`, its place in the seat's own log. Who else was told is left out."""
    narrator, names = match.game.narrator(), match.names()
    events = [(n, match.events[number]) for n, number in places]
    return [
        {"n": n, "kind": it.kind, "data": it.data, "sentence": narrator.sentence(it, names)}
        for n, it in events
    ]
