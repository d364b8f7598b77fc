"""What objectives ask for."""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Goal
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.objectives import arrival, is_destroyed, survivors
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.variables import Variable

QUEEN_KILLED: Final = Variable("queen_killed")  # a species sets it when its greatest dies


class AnyOf(Goal):
    def __init__(self, *goals: Goal) -> None:
        self.goals = goals

    def is_met(self, s: GameState, seat: int) -> bool:
        return any(goal.is_met(s, seat) for goal in self.goals)


class AllOf(Goal):
    def __init__(self, *goals: Goal) -> None:
        self.goals = goals

    def is_met(self, s: GameState, seat: int) -> bool:
        return all(goal.is_met(s, seat) for goal in self.goals)


def plain_goals(goal: Goal) -> list[Goal]:
    if isinstance(goal, AnyOf | AllOf):
        return [part for it in goal.goals for part in plain_goals(it)]
    return [goal]


class ShipReaches(Goal):
    def __init__(self, place: str) -> None:
        self.place = place

    def is_met(self, s: GameState, seat: int) -> bool:
        return arrival(s) == self.place


class SoleSurvivor(Goal):
    def is_met(self, s: GameState, seat: int) -> bool:
        return survivors(s) == [seat]


class AnotherSurvives(Goal):
    def is_met(self, s: GameState, seat: int) -> bool:
        return any(other != seat for other in survivors(s))


class PlayerDies(Goal):
    def __init__(self, number: int) -> None:
        self.victim = number - 1

    def is_met(self, s: GameState, seat: int) -> bool:
        return s.crew[self.victim].status == ids.DEAD


class NestDestroyed(Goal):
    def is_met(self, s: GameState, seat: int) -> bool:
        return not s.nest_eggs or is_destroyed(s)


class QueenKilled(Goal):
    def is_met(self, s: GameState, seat: int) -> bool:
        return bool(QUEEN_KILLED.get(s)) or is_destroyed(s)


class LeaveWith(Goal):
    def __init__(self, thing: str) -> None:
        self.thing = thing

    def is_met(self, s: GameState, seat: int) -> bool:
        return s.rules.item_ids[self.thing] in s.crew[seat].held


class Hoard(Goal):
    def __init__(self, items: int) -> None:
        self.items = items

    def is_met(self, s: GameState, seat: int) -> bool:
        character = s.crew[seat]
        items = sum(not s.rules.is_object[item] for item in character.belongings())
        return character.status == ids.ESCAPED and items >= self.items


class AllExplored(Goal):
    def is_met(self, s: GameState, seat: int) -> bool:
        return all(s.is_explored(room) for room in s.ship.rooms)


class WeaknessOf(Goal):
    def __init__(self, sample: str) -> None:
        self.sample = ids.SAMPLES.index(sample)

    def is_met(self, s: GameState, seat: int) -> bool:
        return s.weaknesses[self.sample] != NONE


class Weaknesses(Goal):
    def __init__(self, count: int) -> None:
        self.count = count

    def is_met(self, s: GameState, seat: int) -> bool:
        return sum(card != NONE for card in s.weaknesses) >= self.count


class CorpseInSurgery(Goal):
    def is_met(self, s: GameState, seat: int) -> bool:
        surgery = s.room_of(s.names.tiles.index("surgery"))
        return s.rules.item_ids["blue-corpse"] in s.objects[surgery]
