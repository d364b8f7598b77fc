"""A seat's chance of winning, from what it knows."""

from gamenight.bots.coach import Position
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import prospects
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.engine import ids


def chance(agenda: Agenda) -> float:
    """With that plan."""
    o = agenda.o
    return prospects.chance(o.w, prospects.group_of(o), agenda.features())


def chance_of(o: Outlook) -> float:
    """At any moment of a game, whatever has become of the seat's character."""
    found = position(o)
    if found.result is not None:
        return found.result
    return prospects.chance(o.w, found.group, found.features)


def position(o: Outlook, agenda: Agenda | None = None) -> Position:
    """`agenda` spares working it out again."""
    s, group = o.s, prospects.group_of(o)
    if s.is_terminal():
        return Position(result=s.returns()[o.seat])
    if not s.turn:
        return Position(group, {"setting up": 1.0})
    if o.me.is_awake():
        return Position(group, (agenda or Agenda(o)).features())
    if s.rules.coop and o.others:
        return position(o.of(o.others[0]))
    if o.me.status == ids.DEAD and not s.rules.coop:
        return Position(result=0.0)
    if s.rules.coop:
        survivors = [at for at, it in enumerate(s.crew) if it.has_left()]
        if not survivors:
            return Position(result=0.0)
        o = o.of(survivors[0])
    return Position(prospects.GONE, prospects.of_departed(o))
