"""A seat's chance of winning, from what it knows."""

from math import exp

from gamenight.games.nemesis.bots.plans.agenda import Agenda


def chance(agenda: Agenda) -> float:
    return exp(-(agenda.trip.cost / 2 + agenda.risks.health.sickness) / 100)
