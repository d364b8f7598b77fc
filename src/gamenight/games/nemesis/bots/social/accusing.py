"""Whom a bot accuses, and of what."""

from gamenight.core.engine.memory import Say
from gamenight.games.nemesis.bots.knowledge import pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import BROKEN
from gamenight.games.nemesis.bots.knowledge.trust import Facts, misdeeds, was_true
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE


def accusation(o: Outlook, facts: Facts) -> list[Say]:
    """The gravest by its own account of the ship. It brings each charge against a seat once."""
    if o.s.rules.coop:
        return []
    mine = [it for it in o.memory.accusations if it.seat == o.seat]
    made = [(it.about["charge"], it.to) for it in mine]
    lately = [it.to for it in mine if o.s.turn <= it.turn + 1]
    for say in _charges(o, facts):
        accused = o.seat if say.to is None else say.to
        fresh = (say.phrase.split()[1], accused) not in made and accused not in lately
        if fresh and accused != o.seat and o.s.crew[accused].status != ids.DEAD:
            return [say]
    return []


def _charges(o: Outlook, facts: Facts) -> list[Say]:
    found = [
        Say(f"accuse lie {it.topic}", it.seat, it.line.n)
        for it in o.memory.statements
        if was_true(o, it, facts) is False
    ]
    found += [
        Say(f"accuse {it.charge}", it.seat)
        for it in misdeeds(o, facts)
        if it.charge and it.victim in (o.seat, NONE)
    ]
    found += [
        Say("accuse desertion", it.seat)
        if it.deed == "hold"
        else Say("accuse promise", it.seat, it.line)
        for it in o.memory.pledges
        if it.to == o.seat and pledges.fate(o, it) == BROKEN
    ]
    return found
