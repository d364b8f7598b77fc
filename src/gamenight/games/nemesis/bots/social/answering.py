"""A bot's answer to a question, a request, an offer or an accusation."""

from typing import Final

from gamenight.core.engine.memory import Line
from gamenight.games.nemesis.bots.choices import favours, trading, worth
from gamenight.games.nemesis.bots.knowledge import hearsay, pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import BROKEN, Pledge, Statement
from gamenight.games.nemesis.bots.knowledge.trust import (
    SUSPECT,
    goodwill,
    kindnesses,
    misdeeds,
    trust,
    wants_dead,
)
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.tours import hops
from gamenight.games.nemesis.bots.social import lying
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE

# What it calls each kind of errand. An engine is "the engines", whatever it means to do there.
PLANS: Final[dict[int, str]] = {
    e.SIGNAL: "signal",
    e.MEND_ENGINE: "engines",
    e.BREAK_ENGINE: "engines",
    e.COURSE: "cockpit",
    e.TAKE_EGG: "nest",
    e.SMASH_EGGS: "nest",
    e.HUNT: "queen",
    e.RESEARCH: "research",
    e.EXPLORE: "explore",
    e.HIBERNATE: "hibernate",
    e.BOARD: "pod",
}
_NEAR: Final = 2  # moves, to a fight or a trade
_EMERGENCIES: Final = ("fight", "revive", "self-destruct")  # which there may never have been


def answer(o: Outlook, line: Line) -> str:
    if line.kind == "question":
        return _fact(o, line)
    agenda = Agenda(o)
    if line.kind == "accusation":
        return _defence(agenda, line)
    if line.kind == "offer":
        reason = _against_offer(agenda, line)
    else:
        reason = objection(agenda, Pledge(o.seat, line.seat, line.topic, o.s.turn))
    if not reason:
        return line.answers[0]
    return f"no {reason}" if f"no {reason}" in line.answers else "no"


# Questions


def _fact(o: Outlook, line: Line) -> str:
    s, topic = o.s, line.topic
    if topic == "objective":
        return lying.objective(o)
    if topic == "plan":
        return f"plan {plan}" if (plan := plan_of(Agenda(o))) else "undecided"
    if topic == "health":
        # Every scan is public, so a lie would fool nobody.
        return f"health {health}" if (health := health_of(o)) else "unknown"
    if room := line.about.get("room", 0):
        seen = o.viewer.saw(s.tiles_seen[room])
        return f"{topic} {s.names.tiles[s.tiles[room]]}" if seen else "unknown"
    facts = lying.account(Agenda(o))
    if engine := line.about.get("engine", 0):
        state = facts.engines[engine - 1]
        return "unknown" if state == NONE else f"{topic} {ids.CONDITIONS[state]}"
    if not facts.places:
        return "unknown"
    if topic == "course":
        return f"course {facts.places[s.destination]}"
    return f"coordinates {ids.DESTINATIONS[facts.places.index('earth')]} earth"


def health_of(o: Outlook) -> str:
    """Either "infected" or "clean", or empty while that turns on a card that is not scanned."""
    cards = o.me.all_cards()
    hosts = o.larva and not o.affliction.shocks(o.stage)  # what a shock brings is no infection
    if hosts or ids.INFECTED in cards:
        return "infected"
    return "" if ids.CONTAMINATION in cards else "clean"


def plan_of(agenda: Agenda) -> str:
    """What it is on its way to, or else the next thing that it has a word for."""
    errand = agenda.errand_in(agenda.goal)
    if errand is not None and errand.kind in PLANS:
        return PLANS[errand.kind]
    if agenda.trip.sought:
        return "explore"
    return next((PLANS[it.kind] for it in agenda.trip.due if it.kind in PLANS), "")


# Requests


def objection(agenda: Agenda, pledge: Pledge) -> str:
    """Why it will not promise that. Empty if it will."""
    o, s, other = agenda.o, agenda.o.s, pledge.to
    if trust(o, other) < SUSPECT:
        return "distrust"
    if reason := inability(agenda, pledge):
        return reason
    if any((it.topic, it.to) == (pledge.topic, other) for it in pledges.own(o)):
        return ""
    if pledge.deed == "hold" and not o.me.pod and agenda.goal != agenda.trip.exit.room:
        return "busy"
    if pledge.deed == "hold" and any(it.deed == "hold" for it in pledges.own(o)):
        return "taken"
    if any(_clash(o, it, pledge) for it in pledges.own(o)):
        return "busy"
    if pledge.deed == "give" and favours.betrays(o, pledge):
        return "lack"
    owed = kindnesses(o, other, o.seat) - kindnesses(o, o.seat, other)
    debt = 1.0 if o.gentle or s.rules.coop else o.w.reciprocity ** max(-2, min(2, owed))
    share = debt * (o.w.care_loyal if favours.betrays(o, pledge) else favours.zeal(o, other))
    if is_planned(agenda, pledge):
        return ""
    promiser = hearsay.promiser(o, pledges.tile_of(o, pledge))
    if pledge.deed not in ("come", "signal") and promiser not in (NONE, o.seat):
        return "other"
    if pledge.deed != "hold" and not pledges.room_of(o, pledge):
        return "unable" if pledges.tile_of(o, pledge) == NONE else "lost"
    return (
        "" if share * favours.benefit(o, pledge) > price(agenda, pledge) else excuse(agenda, pledge)
    )


def _clash(o: Outlook, one: Pledge, other: Pledge) -> bool:
    """Whether they are too far apart for both to be kept in time."""
    if not (pledges.has_term(one) and pledges.has_term(other)):
        return False
    return hops(o.s.ship)[pledges.room_of(o, one)][pledges.room_of(o, other)] > 2 * _NEAR


def is_planned(agenda: Agenda, pledge: Pledge) -> bool:
    """Whether it would do that anyway."""
    job, tile = favours.job_of(pledge), pledges.tile_of(agenda.o, pledge)
    if job == e.REVIVE:  # a detour, which is in no scheme
        return agenda.errand(job) is not None
    jobs = (job, e.BREAK_ENGINE) if job == e.MEND_ENGINE and not agenda.o.honest else (job,)
    return any(it.kind in jobs and tile in (NONE, it.tile) for it in agenda.trip.errands)


def inability(agenda: Agenda, pledge: Pledge) -> str:
    """Why it could not do that, or would not at any price."""
    o, s, deed, aim = agenda.o, agenda.o.s, pledge.deed, agenda.aim
    if deed == "course" and o.anyone(ids.HIBERNATING):
        return "unable"
    if deed == "hold":
        return "" if o.me.pod or agenda.trip.exit.kind == e.BOARD else "elsewhere"
    if deed == "give" and trading.owned(o, pledge.thing) == NONE:
        return "lack"
    if _looks_done(agenda, pledge):
        return "needless" if deed in _EMERGENCIES else "done"
    if o.me.pod:
        return "unable"
    if deed == "fight" and not o.ammo:
        return "unarmed"
    if deed in ("fight", "give") and hops(s.ship)[o.here][s.crew[pledge.to].room] > _NEAR:
        return "far"
    # The planner would do these its own way, which an honest bot cannot promise.
    astray = deed == "course" and pledge.thing != (aim.place or "earth")
    if astray and (o.honest or pledge.thing != "earth"):
        return "busy"
    if o.honest and (
        (pledge.engine != NONE and aim.wreck) or (deed == "self-destruct" and aim.wreck)
    ):
        return "busy"
    return ""


def _looks_done(agenda: Agenda, pledge: Pledge) -> bool:
    """By its own account, since "it is done already" tells what it knows."""
    if pledge.deed == "repair":
        return lying.account(agenda).engines[pledge.engine] == ids.WORKING
    if pledge.deed == "course":
        places = lying.account(agenda).places
        return bool(places) and places[agenda.o.s.destination] == pledge.thing
    here = pledge.deed == "come" and pledges.room_of(agenda.o, pledge) == agenda.o.here
    return here or pledges.is_needless(agenda.o, pledge)


def price(agenda: Agenda, pledge: Pledge) -> float:
    """What it would cost, in points."""
    o, room = agenda.o, pledges.room_of(agenda.o, pledge)
    if pledge.deed == "hold":
        return o.w.turn
    cost = agenda.detour(room, favours.cards_for(pledge))
    if pledge.deed == "give":
        return cost + worth.of_find(agenda, trading.owned(o, pledge.thing))
    if pledge.deed == "fight":
        return 0.0 if room == o.here else cost
    if pledge.engine != NONE and agenda.trip.scheme.has(e.MEND_ENGINE):
        return cost - o.w.any_engine  # it may do in place of the one that it meant to see
    return cost


def excuse(agenda: Agenda, pledge: Pledge) -> str:
    """The largest part of that price."""
    o, room = agenda.o, pledges.room_of(agenda.o, pledge)
    if pledge.deed == "give":
        return "need" if hops(o.s.ship)[o.here][room] < _NEAR else "far"
    if pledge.deed == "hold" or agenda.trip.cards > agenda.clock.cards_in(o.turns - 1):
        return "time"
    if room in o.s.lairs or o.s.in_combat(o.seat):
        return "hurt" if o.me.serious_wounds() else "danger"
    return "far" if hops(o.s.ship)[o.here][room] > _NEAR else "busy"


# Offers


def _against_offer(agenda: Agenda, line: Line) -> str:
    o, s, other = agenda.o, agenda.o.s, line.seat
    gain = worth.of_find(agenda, s.rules.item_ids[line.about["give"]])
    if not s.crew[other].is_about() or o.me.pod or hops(s.ship)[o.here][s.crew[other].room] > _NEAR:
        return "far"
    if "take" not in line.about:
        return ""
    if trust(o, other) < SUSPECT:
        return "distrust"
    item = trading.owned(o, line.about["take"])
    if item == NONE:
        return "lack"
    if wants_dead(o, other):
        return "need"
    wanted = max(trading.use_to(agenda, other, item), o.w.ware)
    cost = worth.of_find(agenda, item)
    if gain + goodwill(o, other) * wanted > cost:
        return ""
    return "need" if cost > worth.of_item(agenda, item) else "price"


# Accusations


def _defence(agenda: Agenda, line: Line) -> str:
    """It denies what the table cannot see, excuses what it can, and admits the rest."""
    o, charge = agenda.o, line.about["charge"]
    if charge == "lie":
        told = next((it for it in o.memory.statements if it.line.n == line.reply_to), None)
        return "deny changed" if told is not None and _is_outdated(o, told) else "deny"
    if charge in ("promise", "desertion"):
        mine = [it for it in o.memory.pledges if it.seat == o.seat and it.to in (line.seat, NONE)]
        return "deny forced" if any(pledges.fate(o, it) == BROKEN for it in mine) else "deny"
    seen = misdeeds(o, lying.account(agenda))
    done = [it for it in seen if (it.seat, it.charge) == (o.seat, charge)]
    if not done:
        return "deny"
    meant = o.honest and wants_dead(o, line.seat)
    return "deny forced" if all(it.excusable for it in done) and not meant else "admit"


def _is_outdated(o: Outlook, told: Statement) -> bool:
    if told.engine != NONE:
        return len(o.memory.engine_changers[told.engine]) > told.changes
    return told.topic == "course" and told.letter != ids.DESTINATIONS[o.s.destination]
