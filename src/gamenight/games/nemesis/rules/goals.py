"""Choosing an objective (5.6), what each asks for, and who has won (11.5, 13.2)."""

from gamenight.core.engine.steps import Step
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.base import Goal


def is_destroyed(s: Pieces) -> bool:
    return s.fate > n.JUMPED


def arrival(s: Pieces) -> str | None:
    """Where the ship has come out, if it survived."""
    if s.fate != n.JUMPED or s.coordinates == NONE:
        return None
    return course(s)


def course(s: Pieces) -> str:
    """Where the ship is headed. The coordinates must have a face."""
    return n.leads_to(n.COORDINATES[s.coordinates], n.DESTINATIONS[s.destination])


def would_wake(s: Pieces, seat: int) -> bool:
    """11.3: whether the course lets that character survive hibernation."""
    quarantined = n.QUARANTINE in s.crew[seat].live_objectives()
    return course(s) == "earth" or (course(s) == "mars" and quarantined)


def survivors(s: Pieces) -> list[int]:
    return [seat for seat, character in enumerate(s.crew) if character.has_left()]


def winners(s: Pieces) -> list[int]:
    seats = [seat for seat in range(s.box.players) if objectives_met(s, seat)]
    return [] if s.box.coop and len(seats) < s.box.players else seats


def objectives_met(s: Pieces, seat: int) -> list[int]:
    """Of the seat's own. Only a survivor meets one: the seat itself or, in co-op, anyone."""
    cards, character = s.box.objectives, s.crew[seat]
    if s.box.coop:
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


class AnyOf(Goal):
    def __init__(self, *goals: Goal) -> None:
        self.goals = goals

    def is_met(self, s: Pieces, seat: int) -> bool:
        return any(goal.is_met(s, seat) for goal in self.goals)


class AllOf(Goal):
    def __init__(self, *goals: Goal) -> None:
        self.goals = goals

    def is_met(self, s: Pieces, seat: int) -> bool:
        return all(goal.is_met(s, seat) for goal in self.goals)


class ShipReaches(Goal):
    def __init__(self, place: str) -> None:
        self.place = place

    def is_met(self, s: Pieces, seat: int) -> bool:
        return arrival(s) == self.place


class SoleSurvivor(Goal):
    def is_met(self, s: Pieces, seat: int) -> bool:
        return survivors(s) == [seat]


class AnotherSurvives(Goal):
    def is_met(self, s: Pieces, seat: int) -> bool:
        return any(other != seat for other in survivors(s))


class PlayerDies(Goal):
    def __init__(self, number: int) -> None:
        self.victim = number - 1

    def is_met(self, s: Pieces, seat: int) -> bool:
        return s.crew[self.victim].status == n.DEAD


class NestDestroyed(Goal):
    def is_met(self, s: Pieces, seat: int) -> bool:
        return not s.nest_eggs or is_destroyed(s)


class QueenKilled(Goal):
    def is_met(self, s: Pieces, seat: int) -> bool:
        return s.queen_killed or is_destroyed(s)


class LeaveWith(Goal):
    def __init__(self, thing: int) -> None:
        self.thing = thing

    def is_met(self, s: Pieces, seat: int) -> bool:
        return self.thing in s.crew[seat].held


class Hoard(Goal):
    def __init__(self, items: int) -> None:
        self.items = items

    def is_met(self, s: Pieces, seat: int) -> bool:
        character = s.crew[seat]
        items = sum(item < n.EGG for item in character.belongings())
        return character.status == n.ESCAPED and items >= self.items


class AllExplored(Goal):
    def is_met(self, s: Pieces, seat: int) -> bool:
        return all(s.is_explored(room) for room in s.ship.rooms)


class WeaknessOf(Goal):
    def __init__(self, sample: str) -> None:
        self.sample = n.SAMPLES.index(sample)

    def is_met(self, s: Pieces, seat: int) -> bool:
        return s.weaknesses[self.sample] != NONE


class Weaknesses(Goal):
    def __init__(self, count: int) -> None:
        self.count = count

    def is_met(self, s: Pieces, seat: int) -> bool:
        return sum(card != NONE for card in s.weaknesses) >= self.count


class CorpseInSurgery(Goal):
    def is_met(self, s: Pieces, seat: int) -> bool:
        return n.BLUE_CORPSE in s.objects[s.room_of(n.SURGERY)]


class ChooseObjectives(Step[Pieces]):
    """5.6: all choose at once, in any order."""

    def asks(self, s: Pieces) -> list[int]:
        living = [(seat, it) for seat, it in enumerate(s.crew) if it.status != n.DEAD]
        return [seat for seat, it in living if len(it.live_objectives()) > 1]

    def offer(self, s: Pieces, seat: int) -> list[int]:
        return [w.KEEP_OBJECTIVE + card for card in s.crew[seat].objectives]

    def choose(self, s: Pieces, seat: int, action: int) -> None:
        s.crew[seat].kept = card = action - w.KEEP_OBJECTIVE
        s.tell("chooses-objective", seat=seat)
        s.confide(seat, "kept-objective", objective=n.OBJECTIVES[card])
        s.push(self)
