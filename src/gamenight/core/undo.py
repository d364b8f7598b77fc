"""Taking a seat's last choice back, by taking its go again up to there."""

from gamenight.core.game import Game
from gamenight.core.record import Go
from gamenight.core.replay import opening, retake
from gamenight.core.state import State


def last_choice(goes: list[Go], state: State, seat: int) -> tuple[int, int] | None:
    """The go and step of the seat's last real choice, unless something since bars the way."""
    if state.is_terminal():
        return None
    for number in range(len(goes) - 1, -1, -1):
        entries = goes[number].entries
        for step in range(len(entries) - 1, -1, -1):
            entry = entries[step]
            if entry.seat != seat or any(event.look for event in entry.events):
                return None
            if not entry.forced:
                return number, step
    return None


def rewind(game: Game, goes: list[Go], number: int, step: int) -> tuple[State, int]:
    """Cut `goes` off before that step. Gives the state there, and how many events were cut."""
    go = goes[number]
    state = opening(game, go, number + 1)
    for entry in go.entries[:step]:
        retake(state, entry)
    undone = go.entries[step:] + [entry for later in goes[number + 1 :] for entry in later.entries]
    del goes[number + 1 :]
    del go.entries[step:]
    return state, sum(len(entry.events) for entry in undone)
