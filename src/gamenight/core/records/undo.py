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

    `quick` tries fresh deals only on steps that touched a secret. That is enough to offer an undo,
    which a table does after every step. A real undo tries them all.
    """
    if state.is_terminal():
        return None
    doubtful = []
    for number in range(len(goes) - 1, -1, -1):
        entries = goes[number].entries
        for step in range(len(entries) - 1, -1, -1):
            if entries[step].seat != seat:
                return None
            entry = entries[step]
            if not quick or entry.touched_secret or entry.showed_secret:
                doubtful.append((number, step))
            if not entry.forced:
                is_barred = any(_showed_secret(state.game, goes, seat, *it) for it in doubtful)
                return None if is_barred else (number, step)
    return None


def rewind(game: BaseGame, goes: list[Go], number: int, step: int) -> tuple[State, int]:
    """Cut `goes` off before that step. Gives the state there, and how many events were cut."""
    go = goes[number]
    undone = go.entries[step:] + [entry for later in goes[number + 1 :] for entry in later.entries]
    del goes[number + 1 :]
    del go.entries[step:]
    state, goes[number] = take_up(game, go, number + 1)
    return state, sum(len(entry.events) for entry in undone)


def _showed_secret(game: BaseGame, goes: list[Go], seat: int, number: int, step: int) -> bool:
    entry = goes[number].entries[step]
    if game.has_secrets and entry.showed_secret is None:
        try:
            state = _before(game, goes, number, step)
            action = state.string_to_action(entry.action, seat)
        except IllegalAction:  # the rules have been corrected since
            return True
        entry.showed_secret = shows_secret(state, seat, action)
    return bool(entry.showed_secret)


def _before(game: BaseGame, goes: list[Go], number: int, step: int) -> State:
    state = opening(game, goes[number], number + 1)
    for entry in goes[number].entries[:step]:
        retake(state, entry)
    return state
