"""The one way out for a table's data. All of it comes from a seat's view and its own events."""

from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.core.seats import HUMAN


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
        "can_undo": seat is not None and match.can_undo(seat),
        "outcome": outcome and {**outcome.to_json(), "sentence": match.result()},
    }
    if seat is not None and seat in state.asked_seats() and match.seats[seat].player == HUMAN:
        texts = [state.action_to_string(action) for action in state.legal_actions(seat)]
        shown["actions"] = [
            {"action": it, "label": narrator.label(it, view, names)} for it in texts
        ]
        shown["forced"] = match.is_forced(seat)
        shown["unavailable"] = [
            {"action": state.action_to_string(action), "reason": reason}
            for action, reason in state.refusals(seat).items()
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
