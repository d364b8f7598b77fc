"""Taking a seat's last choice back, by taking its go again up to there."""

from gamenight.core.engine.disclosure import shows_secret
from gamenight.core.engine.state import BaseGame, State
from gamenight.core.errors import IllegalAction
from gamenight.core.records.record import Go
from gamenight.core.records.replay import opening, retake, take_up


def last_choice(
    goes: list[Go], state: State, seat: int, quick: bool = False
) -> tuple[int, int] | None:
    """The go and step of the seat's last real choice, unless something since bars the way.

    A table offers undo after every step, so the offer is `quick`. A real undo is not.
    """
    if state.is_terminal():
        return None
    undone = []
    for number in range(len(goes) - 1, -1, -1):
        entries = goes[number].entries
        for step in range(len(entries) - 1, -1, -1):
            if entries[step].seat != seat:
                return None
            undone.append((number, step))
            if not entries[step].forced:
                showed = (_showed_secret(state.game, goes, seat, *it, quick) for it in undone)
                return None if any(showed) else (number, step)
    return None


def rewind(game: BaseGame, goes: list[Go], number: int, step: int) -> tuple[State, int]:
    """Cut `goes` off before that step. Gives the state there, and how many events were cut."""
    go = goes[number]
    undone = go.entries[step:] + [entry for later in goes[number + 1 :] for entry in later.entries]
    del goes[number + 1 :]
    del go.entries[step:]
    state, goes[number] = take_up(game, go, number + 1)
    return state, sum(len(entry.events) for entry in undone)


def _showed_secret(
    game: BaseGame, goes: list[Go], seat: int, number: int, step: int, quick: bool
) -> bool:
    entry = goes[number].entries[step]
    is_known = entry.showed_secret or (quick and entry.showed_secret is not None)
    if game.has_secrets and not is_known:
        try:
            state = entry.before or _before(game, goes, number, step)
            action = state.string_to_action(entry.action, seat)
        except IllegalAction:  # the rules have been corrected since
            return True
        entry.showed_secret = shows_secret(state, seat, action, quick)
    return bool(entry.showed_secret)


def _before(game: BaseGame, goes: list[Go], number: int, step: int) -> State:
    state = opening(game, goes[number], number + 1)
    for entry in goes[number].entries[:step]:
        retake(state, entry)
    return state
