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
from gamenight.games.nemesis.bots.plans.errands import Errand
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
        *_retractions(agenda, facts),
        *(asking.for_help(agenda) if asks else []),
        *asking.for_a_seat(agenda),
        *asking.for_a_trade(agenda),
        *_intention(agenda, facts),
        *asking.for_news(agenda),
        *(asking.for_work(agenda, facts) if asks else []),
    ]


def _findings(o: Outlook, facts: Facts) -> list[Say]:
    """What it has seen or changed, and what has changed with nobody saying so."""
    s, memory, found = o.s, o.memory, []
    for engine, state in enumerate(facts.engines):
        if state == NONE or _all_know(o, s.engines_seen[engine]):
            continue
        topic, changes = f"engine {engine + 1}", memory.engine_changers[engine]
        told = [it for it in memory.statements if it.topic == topic and implied(o, it) == state]
        current = [it.seat for it in told if it.changes == len(changes)]
        duty = (o.seat, topic) not in memory.latest or changes[-1:] == [o.seat]
        if o.seat not in current and (duty or not current):
            found.append(Say(f"{topic} {ids.CONDITIONS[state]}"))
    if facts.places and not _all_know(o, s.coordinates_seen):
        letter, place = ids.DESTINATIONS[s.destination], facts.places[s.destination]
        current = [it.seat for it in memory.statements if (it.letter, it.answer) == (letter, place)]
        set_it = memory.course_changes[-1:] == [(o.seat, letter)]
        duty = set_it or (o.seat, "course") not in memory.latest
        if o.seat not in current and (duty or not current):
            found.append(Say(f"course {place}"))
    return found


def _all_know(o: Outlook, seen: int) -> bool:
    return all(seen >> it & 1 for it in o.others)


def _retractions(agenda: Agenda, facts: Facts) -> list[Say]:
    o = agenda.o
    meant = [it for it in pledges.own(o) if it.line != NONE and not favours.betrays(o, it)]
    return [
        Say(f"retract {reason}", reply_to=it.line)
        for it in meant
        if (reason := _reason_to_retract(agenda, it, facts))
    ]


def _reason_to_retract(agenda: Agenda, pledge: Pledge, facts: Facts) -> str:
    """Empty if it still means to keep that promise."""
    o = agenda.o
    planned = answering.is_planned(agenda, pledge)
    if pledge.to != NONE and trust(o, pledge.to) < SUSPECT and not planned:
        return "distrust"
    if reason := answering.inability(agenda, pledge):
        return reason
    if not pledges.turns_left(o, pledge) and o.me.passed:
        return "time"
    if pledge.deed == "hold":
        return "" if o.turns > 1 else "time"
    room = pledges.room_of(o, pledge)
    if planned or any(it.room == room for it in agenda.due):
        return ""
    if _is_reported_done(o, pledge, facts):
        return "done"
    if pledge.deed == "revive":
        ward = o.find(o.s.rules.revival_tile)
        return "" if o.s.rules.corpses[pledge.to] in o.s.objects[ward] else "unable"
    if not room:
        return "needless"
    if pledge.to == NONE and not agenda.trip.scheme.has(favours.job_of(pledge)):
        rest = [it for it in range(ids.ENGINES) if it != pledge.engine]
        spare = pledge.engine != NONE and all(_is_sound(o, it, facts) for it in rest)
        return "needless" if spare else answering.excuse(agenda, pledge)
    # It waits to see how a fight or a setback turns out, unless it is about to leave.
    dear = answering.price(agenda, pledge) > o.w.tenacity * favours.stake(o, pledge)
    leaves = agenda.is_open() and o.here == agenda.trip.exit.room
    return (
        answering.excuse(agenda, pledge) if leaves or (dear and not o.s.in_combat(o.seat)) else ""
    )


def _is_sound(o: Outlook, engine: int, facts: Facts) -> bool:
    if facts.engines[engine] != NONE:
        return facts.engines[engine] == ids.WORKING
    return hearsay.engine_works(o, engine) > _CONVINCED


def _is_reported_done(o: Outlook, pledge: Pledge, facts: Facts) -> bool:
    """By another, when it only volunteered. Asked to look, it looks whatever others say."""
    if pledge.to != NONE:
        return False
    if pledge.engine != NONE:
        return _is_sound(o, pledge.engine, facts)
    unseen = pledge.deed == "course" and not facts.places
    return unseen and hearsay.headed_for(o, pledge.thing) > _CONVINCED


def _intention(agenda: Agenda, facts: Facts) -> list[Say]:
    """Only what others can plan by. In semi-co-op the rest would tell them of its objective."""
    o = agenda.o
    errand = agenda.errand_in(agenda.goal)
    # It speaks after its round, when it has shown that it means to go there.
    if errand is None or o.me.pod or o.s.in_combat(o.seat) or (o.s.go == o.seat and o.cards):
        return []
    if errand.kind in (e.MEND_ENGINE, e.BREAK_ENGINE, e.COURSE):
        return _volunteering(agenda, errand, facts)
    if errand.kind == e.REVIVE:
        told_to = [it.to for it in o.memory.pledges if it.deed == "revive"]
        carried = [at for at in range(o.s.rules.players) if o.s.rules.corpses[at] in o.me.held]
        return [Say("promise revive", it) for it in carried if it not in told_to]
    leaving = errand.kind in (e.HIBERNATE, e.BOARD)
    if leaving and not _warns_of_leaving(agenda):
        return []
    plan = answering.PLANS.get(errand.kind, "explore")
    told = [it.answer for it in o.memory.statements if (it.seat, it.topic) == (o.seat, "plan")]
    if not (leaving or o.s.rules.coop) or plan == "explore" or told.count(plan) > 1:
        return []
    return [] if hearsay.said(o, o.seat, "plan") == plan else [Say(f"plan {plan}")]


def _volunteering(agenda: Agenda, errand: Errand, facts: Facts) -> list[Say]:
    """Once for each room, if it is nearly there and nobody has promised or reported the work."""
    o = agenda.o
    crooked = errand.kind == e.BREAK_ENGINE or (
        errand.kind == e.COURSE and agenda.aim.place not in ("", "earth")
    )
    deed = asking.work_in(o, errand, facts)
    near = 0 < hops(o.s.ship)[o.here][errand.room] <= _PROMISING_RANGE
    if not deed or not near or pledges.own(o) or (crooked and o.honest):
        return []
    before = any(
        it.seat == o.seat and pledges.tile_of(o, it) == errand.tile for it in o.memory.pledges
    )
    taken = hearsay.promiser(o, errand.tile) not in (NONE, o.seat)
    done = _is_reported_done(o, Pledge(o.seat, NONE, deed, o.s.turn), facts)
    return [] if before or taken or done else [Say(f"promise {deed}")]


def _warns_of_leaving(agenda: Agenda) -> bool:
    """When it is about to take a pod, or to be the first sleeper, who fixes the course."""
    o, trip = agenda.o, agenda.trip
    if hops(o.s.ship)[o.here][trip.exit.room] > 1:
        return False
    if trip.exit.kind == e.BOARD:
        return agenda.is_open()
    warned = any(hearsay.said(o, it, "plan") == "hibernate" for it in o.others)
    return trip.wait <= agenda.clock.cards_in(1) and not (warned or o.anyone(ids.HIBERNATING))
