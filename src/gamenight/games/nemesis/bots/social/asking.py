"""What a bot asks of the others, when their help would change its chances."""

from typing import Final

from gamenight.core.engine.memory import Say
from gamenight.games.nemesis.bots.choices import trading, worth
from gamenight.games.nemesis.bots.knowledge import hearsay, pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.trust import SUSPECT, Facts, trust
from gamenight.games.nemesis.bots.plans import errands as e
from gamenight.games.nemesis.bots.plans.agenda import Agenda
from gamenight.games.nemesis.bots.plans.errands import Errand
from gamenight.games.nemesis.bots.plans.tours import hops
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.rules import pods
from gamenight.games.nemesis.engine.rules.weapons import loaded

_AGAIN: Final = 3  # turns before it asks the same of the same seat
_EVER: Final = 99
_NEARER: Final = 2  # moves by which another must be, to be asked to do an errand
_LIKELY: Final = 2 / 3  # a chance at which it speaks as if a report were true


def _has_asked(o: Outlook, phrase: str, to: int, turns: int = _AGAIN) -> bool:
    """For anything that begins so."""
    return any(
        it.seat == o.seat and it.to == to and it.phrase.startswith(phrase)
        for it in o.memory.requests
        if o.s.turn < it.turn + turns
    )


def _within(o: Outlook, room: int, moves: int) -> list[int]:
    """Those whom it trusts, the nearest first."""
    row = hops(o.s.ship)[room]
    found = [(row[o.s.crew[it].room], it) for it in o.others if trust(o, it) >= SUSPECT]
    return [seat for far, seat in sorted(found) if far <= moves]


def _is_promised(o: Outlook, deed: str) -> bool:
    return any((it.deed, it.to) == (deed, o.seat) for it in pledges.standing(o))


def for_help(agenda: Agenda) -> list[Say]:
    """In a fight that it must stay in, of somebody next door who can still come and shoot."""
    o, s = agenda.o, agenda.o.s
    if not s.in_combat(o.seat) or (o.cards and not o.me.passed) or _is_promised(o, "fight"):
        return []
    if all(s.rules.kind_of[it] == o.foes.larva for it in s.intruders_in(o.here)):
        return []
    for seat in _within(o, o.here, 1):
        helper = s.crew[seat]
        ready = helper.is_about() and not helper.passed and len(helper.hand) > 2
        able = ready and bool(loaded(s, seat)) and not s.in_combat(seat)
        if able and not _has_asked(o, "request fight", seat, 2):
            return [Say("request fight", seat)]
    return []


def for_a_seat(agenda: Agenda) -> list[Say]:
    """Of one who is ahead of it at the last pod there."""
    o, s, way_out = agenda.o, agenda.o.s, agenda.trip.exit
    if way_out.kind != e.BOARD or agenda.goal != way_out.room or o.me.pod or o.allies:
        return []
    agreed = any(it.deed == "hold" and o.seat in (it.seat, it.to) for it in pledges.standing(o))
    if agreed or (o.here == way_out.room and s.go == o.seat):
        return []
    berths = [it for it in pods.docked(s) if pods.section(s, it) == way_out.tile]
    open_ones = [it for it in berths if pods.is_unlocked(s, it)]
    if len(open_ones) != 1 or agenda.distance[way_out.room] > agenda.clock.cards_in(2):
        return []
    ahead = [it for it in _within(o, way_out.room, 0) if not _has_asked(o, "request hold", it)]
    return [Say("request hold pod", it) for it in ahead[:1]]


def for_news(agenda: Agenda) -> list[Say]:
    """Of one who has looked at something that it depends on, and has not said what they saw."""
    o, s = agenda.o, agenda.o.s
    rooms = sorted(bits(agenda.trip.unseen), key=lambda it: agenda.distance[it])
    looks = [(f"room {it}", s.tiles_seen[it]) for it in rooms]
    if agenda.aim.place or agenda.trip.exit.kind == e.HIBERNATE:
        looks += [(f"engine {at + 1}", seen) for at, seen in enumerate(s.engines_seen)]
        looks.append(("course", s.coordinates_seen))
    for topic, seen in [] if s.rules.open_hands else looks:
        witnesses = [it for it in hearsay.witnesses(o, seen) if trust(o, it) >= SUSPECT]
        if not o.viewer.saw(seen) and not any(hearsay.said(o, it, topic) for it in witnesses):
            asked = [it.to for it in o.memory.requests if (it.seat, it.topic) == (o.seat, topic)]
            if unasked := [it for it in witnesses if it in o.others and it not in asked]:
                return [Say(f"ask {topic}", unasked[0])]
    return []


def work_in(o: Outlook, errand: Errand, facts: Facts) -> str:
    """What to promise or request for that errand, by that account of the ship. May be empty."""
    engines, places = facts.engines, facts.places
    if errand.kind == e.COURSE:
        if places:
            return "" if places[o.s.destination] == "earth" else "course earth"
        return "check coordinates" if hearsay.headed_for(o, "earth") > _LIKELY else "course earth"
    if errand.kind not in (e.MEND_ENGINE, e.BREAK_ENGINE):
        return ""
    engine = o.s.rules.rooms[errand.tile].engine
    if engines[engine] == NONE:
        reported = 1 - hearsay.engine_works(o, engine) > _LIKELY
        return f"{'repair' if reported else 'check'} engine {engine + 1}"
    return f"repair engine {engine + 1}" if engines[engine] == ids.DAMAGED else ""


def for_work(agenda: Agenda, facts: Facts) -> list[Say]:
    """Of one who is much nearer to an engine or the Cockpit, or an ally whose share that is."""
    o, s = agenda.o, agenda.o.s
    busy = [it.seat for it in pledges.standing(o)]
    for errand in agenda.trip.scheme.errands:
        if errand.kind not in (e.MEND_ENGINE, e.COURSE) or errand.room in s.lairs:
            continue
        if errand.kind == e.COURSE and agenda.aim.place not in ("", "earth"):
            continue
        deed = work_in(o, errand, facts)
        if not deed or hearsay.promiser(o, errand.tile) != NONE:
            continue
        reach = min(1, hops(s.ship)[o.here][errand.room] - _NEARER)
        if o.allies:
            reach = -1 if errand in agenda.trip.errands else _NEARER
        for seat in _within(o, errand.room, reach)[:1]:
            free = s.crew[seat].is_about() and not s.in_combat(seat) and seat not in busy
            refused = any(who == seat and it.topic == deed for who, it in o.memory.refusals)
            if free and not refused and not _has_asked(o, f"request {deed}", seat, _EVER):
                return [Say(f"request {deed}", seat)]
    return []


def for_a_trade(agenda: Agenda) -> list[Say]:
    """As its round begins, with somebody here or next door."""
    o, s = agenda.o, agenda.o.s
    if s.go != o.seat or o.cards < 2 or s.in_combat(o.seat) or o.me.pod:
        return []
    if any(it.deed == "give" and o.seat in (it.seat, it.to) for it in pledges.standing(o)):
        return []
    deals: list[tuple[float, str, int]] = []
    for seat in _within(o, o.here, 1):
        if not s.crew[seat].is_about() or s.in_combat(seat) or trading.has_haggled(o, seat):
            continue
        if _has_asked(o, "offer", seat) or _has_asked(o, "request give", seat):
            continue
        cost = agenda.detour(s.crew[seat].room, 1)
        deals += [(gain - cost, phrase, seat) for gain, phrase in _deals(agenda, seat)]
    gain, phrase, seat = max(deals, default=(0.0, "", NONE))
    return [Say(phrase, seat)] if gain > 0 else []


def _deals(agenda: Agenda, other: int) -> list[tuple[float, str]]:
    o, names = agenda.o, agenda.o.s.names.items
    found = []
    gain, gift = trading.best_ware(agenda, other)
    if gift != NONE and trading.deals_with(o, other) and not names[gift].startswith("corpse-"):
        found.append((gain, f"offer {names[gift]}"))
    wish = _wish(agenda, other)
    if wish == NONE:
        return found
    value = worth.of_find(agenda, wish)
    spare = [(trading.parting_with(agenda, other, it), it) for it in o.me.inventory if it != wish]
    tempting = [it for it in spare if trading.use_to(agenda, other, it[1]) or -it[0] > o.w.ware / 2]
    if tempting and not o.s.rules.coop:
        loss, item = max(tempting)
        found.append((value + loss, f"offer {names[item]} for {names[wish]}"))
    elif o.temperament != "loner" and value - worth.of_item(agenda, wish) >= o.w.begging:
        found.append((value, f"request give {names[wish]}"))
    return found


def _wish(agenda: Agenda, other: int) -> int:
    """Of what it needs now, what the other is likeliest to have, by the colours of their items."""
    o, s, items = agenda.o, agenda.o.s, agenda.o.s.rules.items
    held = s.crew[other].inventory
    colours = [items[it].deck for it in held]
    refused = [
        line.about.get("item") or line.about.get("take")
        for seat, line in o.memory.refusals
        if (seat, line.seat) == (other, o.seat)
    ]
    best, wish = 0.0, NONE
    for item, it in enumerate(items):
        if it.deck == NONE or it.deck not in colours or it.heavy or item in o.me.inventory:
            continue
        if it.name in refused or (s.rules.open_hands and item not in held):
            continue
        need = worth.of_find(agenda, item) - worth.of_item(agenda, item)
        need += o.w.hoarded * (o.items < agenda.aim.hoard)
        share = it.copies / sum([other.copies for other in items if other.deck == it.deck])
        chance = 1.0 if s.rules.open_hands else 1 - (1 - share) ** colours.count(it.deck)
        if need >= o.w.wanted and chance >= o.w.worth_asking and need * chance > best:
            best, wish = need * chance, item
    return wish
