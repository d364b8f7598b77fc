"""Choosing an objective (5.6), and who has won (11.5, 13.2)."""

from gamenight.core.engine.steps import Step
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.state import GameState


def is_destroyed(s: GameState) -> bool:
    return s.fate > ids.JUMPED


def arrival(s: GameState) -> str | None:
    """Where the ship has come out, if it survived."""
    if s.fate != ids.JUMPED or s.coordinates == NONE:
        return None
    return course(s)


def course(s: GameState) -> str:
    """Where the ship is headed. The coordinates must have a face."""
    return ids.leads_to(ids.COORDINATES[s.coordinates], ids.DESTINATIONS[s.destination])


def would_wake(s: GameState, seat: int) -> bool:
    """11.3: whether the course lets that character survive hibernation."""
    places = [s.rules.objectives[card].wakes_at for card in s.crew[seat].live_objectives()]
    return course(s) == "earth" or course(s) in places


def survivors(s: GameState) -> list[int]:
    return [seat for seat, character in enumerate(s.crew) if character.has_left()]


def winners(s: GameState) -> list[int]:
    seats = [seat for seat in range(s.rules.players) if objectives_met(s, seat)]
    return [] if s.rules.coop and len(seats) < s.rules.players else seats


def objectives_met(s: GameState, seat: int) -> list[int]:
    """Of the seat's own. Only a survivor meets one: the seat itself or, in co-op, anyone."""
    cards, character = s.rules.objectives, s.crew[seat]
    if s.rules.coop:
        wanted = sum(cards[card].signal for it in s.crew for card in it.objectives)
        doers, signalled = survivors(s), sum(it.signal for it in s.crew) >= wanted
    else:
        doers, signalled = [seat] if character.has_left() else [], character.signal
    return [
        card
        for card in character.live_objectives()
        if (signalled or not cards[card].signal)
        and any(cards[card].goal.is_met(s, doer) for doer in doers)
    ]


class ChooseObjectives(Step[GameState]):
    """5.6: all choose at once, in any order."""

    def asks(self, s: GameState) -> list[int]:
        living = [(seat, it) for seat, it in enumerate(s.crew) if it.status != ids.DEAD]
        return [seat for seat, it in living if len(it.live_objectives()) > 1]

    def offer(self, s: GameState, seat: int) -> list[int]:
        return [s.notation.keep_objective[card] for card in s.crew[seat].objectives]

    def choose(self, s: GameState, seat: int, action: int) -> None:
        s.crew[seat].kept = card = s.operand[action]
        s.tell("chooses-objective", seat=seat)
        s.confide(seat, "kept-objective", objective=s.names.objectives[card])
        s.push(self)
