"""What a seat's objectives call for, and which objective is the easier."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.rules import goals
from gamenight.games.nemesis.rules.base import Goal
from gamenight.games.nemesis.strategy.outlook import Outlook

_SIGNAL: Final = 2.0


def effort(o: Outlook, card: int) -> float:
    """Roughly, in turns."""
    objective = o.s.box.objectives[card]
    signal = _SIGNAL * (objective.signal and not o.me.signal)
    return signal + sum(_effort(o, goal) for goal in _parts(o, objective.goal))


def _effort(o: Outlook, goal: Goal) -> float:
    if isinstance(goal, goals.PlayerDies):
        return 99 if goal.victim == o.seat else 0 if goal.is_met(o.s, o.seat) else 2
    if isinstance(goal, goals.AnotherSurvives):
        return 1
    if isinstance(goal, goals.LeaveWith):
        return 1 if goal.thing == n.BLUE_CORPSE else 2.5
    if isinstance(goal, goals.ShipReaches | goals.CorpseInSurgery):
        return 3
    if isinstance(goal, goals.QueenKilled | goals.NestDestroyed | goals.WeaknessOf):
        return 4
    return 6 if isinstance(goal, goals.Weaknesses | goals.Hoard) else 9


def _parts(o: Outlook, goal: Goal) -> list[Goal]:
    """Of alternatives, the easiest."""
    if isinstance(goal, goals.AllOf):
        return [part for it in goal.goals for part in _parts(o, it)]
    if isinstance(goal, goals.AnyOf):
        ways = [_parts(o, it) for it in goal.goals]
        efforts = [sum(_effort(o, part) for part in way) for way in ways]
        return ways[efforts.index(min(efforts))]
    return [goal]


class Aims:
    """In co-op, everyone's objectives; else the one kept, or the one that will be."""

    def __init__(self, o: Outlook) -> None:
        s = o.s
        if s.box.coop:
            cards = [card for character in s.crew for card in character.objectives]
        else:
            cards = [min(o.me.live_objectives(), key=lambda card: effort(o, card))]
        objectives = [s.box.objectives[card] for card in cards]
        sent = sum(it.signal for it in s.crew) if s.box.coop else 0
        self.signal = not o.me.signal and sent < sum(it.signal for it in objectives)
        self.place = "earth"
        self.needs_ship = False
        self.wreck = False  # destroying the ship would kill the Queen, or the Nest
        self.explore = False
        self.hoard = 0
        self.cargo: list[int] = []  # objects to leave with
        self.samples: list[int] = []  # objects to research
        self.post_mortem = False
        for objective in objectives:
            for goal in _parts(o, objective.goal):
                self._note(o, goal)
        self.wreck = self.wreck and not self.needs_ship

    def _note(self, o: Outlook, goal: Goal) -> None:
        s = o.s
        if isinstance(goal, goals.ShipReaches):
            self.place, self.needs_ship = goal.place, True
        elif isinstance(goal, goals.LeaveWith):
            self.cargo.append(goal.thing)
        elif isinstance(goal, goals.Hoard):
            self.hoard = goal.items
        elif goal.is_met(s, o.seat):
            return
        elif isinstance(goal, goals.QueenKilled | goals.NestDestroyed):
            self.wreck = True
        elif isinstance(goal, goals.AllExplored):
            self.explore = True
        elif isinstance(goal, goals.CorpseInSurgery):
            self.post_mortem = True
        elif isinstance(goal, goals.WeaknessOf | goals.Weaknesses):
            things = (n.BLUE_CORPSE, n.EGG, n.CARCASS)  # in the order of SAMPLES
            wanted = [goal.sample] if isinstance(goal, goals.WeaknessOf) else [0, 1, 2]
            self.samples += [things[it] for it in wanted if s.weaknesses[it] == NONE]

    def wants(self, thing: int) -> bool:
        wanted = thing in self.cargo or thing in self.samples
        return wanted or (self.post_mortem and thing == n.BLUE_CORPSE)
