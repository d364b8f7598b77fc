"""What a bot says unasked."""

from typing import Final

from gamenight.core.engine.memory import Say
from gamenight.games.nemesis.bots.choices import favours
from gamenight.games.nemesis.bots.knowledge import hearsay, pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Pledge
from gamenight.games.nemesis.bots.knowledge.trust import SUSPECT, Facts, implied, trust
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.tours import hops
from gamenight.games.nemesis.bots.social import accusing, answering, asking, lying
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE

_CONVINCED: Final = 0.9
_PROMISING_RANGE: Final = 2  # moves. From further off, its plans change too often


def lines(o: Outlook) -> list[Say]:
    """The most pressing first. None repeats what it has said."""
    agenda = Agenda(o)
    facts = lying.account(agenda)
    asks = o.temperament != "loner"
    return [
        *accusing.accusation(o, facts),
        *_findings(o, facts),
        *_retractions(agenda),
        *(asking.for_help(agenda) if asks else []),
        *asking.for_a_seat(agenda),
        *asking.for_a_trade(agenda),
        *_intention(agenda, facts),
        *asking.for_news(agenda),
        *(asking.for_work(agenda, facts.engines, facts.places) if asks else []),
    ]


def _findings(o: Outlook, facts: Facts) -> list[Say]:
    """What it has seen or changed, and what has changed with nobody saying so."""
    s, memory, found = o.s, o.memory, []
    for engine, state in enumerate(facts.engines):
        if state == NONE or _all_know(o, s.engines_seen[engine]):
            continue
        topic, changes = f"engine {engine + 1}", memory.tinkerers[engine]
        told = [it for it in memory.statements if it.topic == topic and implied(o, it) == state]
        current = [it.seat for it in told if it.changes == len(changes)]
        duty = (o.seat, topic) not in memory.latest or changes[-1:] == [o.seat]
        if o.seat not in current and (duty or not current):
            found.append(Say(f"{topic} {ids.CONDITIONS[state]}"))
    if facts.places and not _all_know(o, s.coordinates_seen):
        letter, place = ids.DESTINATIONS[s.destination], facts.places[s.destination]
        current = [it.seat for it in memory.statements if (it.letter, it.answer) == (letter, place)]
        duty = (o.seat, "course") not in memory.latest or memory.steered[-1:] == [(o.seat, letter)]
        if o.seat not in current and (duty or not current):
            found.append(Say(f"course {place}"))
    return found


def _all_know(o: Outlook, seen: int) -> bool:
    return all(seen >> it & 1 for it in o.others)


def _retractions(agenda: Agenda) -> list[Say]:
    return [
        Say(f"retract {reason}", reply_to=it.line)
        for it in pledges.own(agenda.o)
        if it.line != NONE and not favours.betrays(agenda.o, it) and (reason := _hitch(agenda, it))
    ]


def _hitch(agenda: Agenda, pledge: Pledge) -> str:
    """Why it will not keep that promise after all. Empty if it will."""
    o = agenda.o
    if pledge.to != NONE and trust(o, pledge.to) < SUSPECT:
        return "distrust"
    if reason := answering.inability(agenda, pledge):
        return reason
    if not pledges.turns_left(o, pledge) and o.me.passed:
        return "time"
    if pledge.deed == "hold":
        return "" if o.turns > 1 else "time"
    room = pledges.room_of(o, pledge)
    if answering.is_planned(agenda, pledge) or any(it.room == room for it in agenda.due):
        return ""
    if _is_reported_done(o, pledge):
        return "done"
    if pledge.deed == "revive":
        ward = o.find(o.s.rules.revival_tile)
        return "" if o.s.rules.corpses[pledge.to] in o.s.objects[ward] else "unable"
    if not room or (pledge.to == NONE and not agenda.trip.scheme.has(favours.job_of(pledge))):
        return "needless"
    # It waits to see how a fight or a setback turns out, unless it is about to leave.
    dear = answering.price(agenda, pledge) > o.w.tenacity * favours.stake(o, pledge)
    leaves = agenda.is_open() and o.here == agenda.trip.exit.room
    return (
        answering.excuse(agenda, pledge) if leaves or (dear and not o.s.in_combat(o.seat)) else ""
    )


def _is_reported_done(o: Outlook, pledge: Pledge) -> bool:
    """By another, when it only volunteered. Asked to look, it looks whatever others say."""
    if pledge.to != NONE:
        return False
    if pledge.engine != NONE:
        return hearsay.engine_works(o, pledge.engine) > _CONVINCED
    return pledge.deed == "course" and hearsay.headed_for(o, pledge.thing) > _CONVINCED


def _intention(agenda: Agenda, facts: Facts) -> list[Say]:
    """Only what others can plan by. In semi-co-op the rest would tell them of its objective."""
    o = agenda.o
    errand = agenda.errand_in(agenda.goal)
    # It speaks after its round, when it has shown that it means to go there.
    if errand is None or o.me.pod or o.s.in_combat(o.seat) or (o.s.go == o.seat and o.cards):
        return []
    if errand.kind in (e.MEND_ENGINE, e.BREAK_ENGINE, e.COURSE):
        crooked = errand.kind == e.BREAK_ENGINE or (
            errand.kind == e.COURSE and agenda.aim.place not in ("", "earth")
        )
        deed = asking.work_in(o, errand, facts.engines, facts.places)
        before = any(
            it.seat == o.seat and pledges.tile_of(o, it) == errand.tile for it in o.memory.pledges
        )
        near = 0 < hops(o.s.ship)[o.here][errand.room] <= _PROMISING_RANGE
        quiet = before or not near or bool(pledges.own(o)) or (crooked and o.honest)
        return [Say(f"promise {deed}")] if deed and not quiet else []
    if errand.kind == e.REVIVE:
        told_to = [it.to for it in o.memory.pledges if it.deed == "revive"]
        carried = [at for at in range(o.s.rules.players) if o.s.rules.corpses[at] in o.me.held]
        return [Say("promise revive", it) for it in carried if it not in told_to]
    leaving = errand.kind in (e.HIBERNATE, e.BOARD)
    if leaving and agenda.trip.wait > agenda.clock.cards_in(2):
        return []
    plan = answering.PLANS.get(errand.kind, "explore")
    told = [it.answer for it in o.memory.statements if (it.seat, it.topic) == (o.seat, "plan")]
    if not (leaving or o.s.rules.coop) or plan == "explore" or told.count(plan) > 1:
        return []
    return [] if hearsay.said(o, o.seat, "plan") == plan else [Say(f"plan {plan}")]
