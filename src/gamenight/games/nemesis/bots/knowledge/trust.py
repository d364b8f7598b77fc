"""How far a seat trusts each other one, from all that it has seen and heard."""

from typing import Final

from gamenight.games.nemesis.bots.knowledge import pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import BROKEN, KEPT, Misdeed, Statement
from gamenight.games.nemesis.effects import goals
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE

SUSPECT: Final = 0.6  # with less, it relies on nothing that the seat says
_MOST: Final = 1.5


class Facts:
    """Each engine's state now, or NONE; and where A to D lead, or nothing."""

    def __init__(self, engines: list[int], places: list[str]) -> None:
        self.engines = engines
        self.places = places


def known(o: Outlook) -> Facts:
    return Facts([o.engine(it) for it in range(ids.ENGINES)], o.places())


def implied(o: Outlook, statement: Statement) -> int:
    """The state that its engine is in now, if it was true."""
    since = len(o.memory.engine_changers[statement.engine]) - statement.changes
    return ids.WORKING if (statement.answer == "working") == (since % 2 == 0) else ids.DAMAGED


def was_true(o: Outlook, statement: Statement, facts: Facts) -> bool | None:
    """By those facts, or else by its speaker's later words. None if there is no telling."""
    s = o.s
    if statement.engine != NONE and facts.engines[statement.engine] != NONE:
        return facts.engines[statement.engine] == implied(o, statement)
    if statement.letter and facts.places:
        return facts.places[ids.DESTINATIONS.index(statement.letter)] == statement.answer
    if statement.room and o.viewer.saw(s.tiles_seen[statement.room]):
        return s.names.tiles[s.tiles[statement.room]] == statement.answer
    for looker, owner, card, sure in s.glimpses if statement.topic == "objective" else ():
        if (looker, owner) == (o.seat, statement.seat) and sure:
            return s.names.objectives[card] == statement.answer
    for later in o.memory.statements:
        is_later = later.seat == statement.seat and later.line.n > statement.line.n
        if is_later and _contradict(o, statement, later):
            return False
    return None


def _contradict(o: Outlook, one: Statement, other: Statement) -> bool:
    if one.letter and other.letter:  # each place has one letter
        return (one.letter == other.letter) != (one.answer == other.answer)
    if one.engine != NONE and one.engine == other.engine:
        return implied(o, one) != implied(o, other)
    return bool(one.room) and one.room == other.room and one.answer != other.answer


def misdeeds(o: Outlook, facts: Facts) -> list[Misdeed]:
    """Those that all could see, and those that only one who knows the facts could."""
    found = o.memory.misdeeds + [it for it in o.memory.shut if o.s.in_combat(it.victim)]
    for engine, seats in enumerate(o.memory.engine_changers):
        if seats and facts.engines[engine] == ids.DAMAGED:
            found.append(Misdeed(seats[-1], "sabotage", NONE))
    if o.memory.course_changes and facts.places:
        seat, letter = o.memory.course_changes[-1]
        astray = facts.places[ids.DESTINATIONS.index(letter)] != "earth"
        if astray and o.s.coordinates_seen >> seat & 1:
            found.append(Misdeed(seat, "course", NONE))
    return found


def victims(o: Outlook, holder: int, card: int) -> list[int]:
    """Those who must die, if that seat is to meet that objective."""
    for it in goals.plain_goals(o.s.rules.objectives[card].goal):
        if isinstance(it, goals.PlayerDies):
            everyone = [seat for seat in range(o.s.rules.players) if seat != holder]
            return everyone if it.victim == holder else [it.victim]
    return []


def wants_dead(o: Outlook, seat: int) -> bool:
    return not o.gentle and o.me.kept != NONE and seat in victims(o, o.seat, o.me.kept)


def trust(o: Outlook, seat: int) -> float:
    """1 is for a stranger, and 0 for a proven liar."""
    if o.s.rules.coop:
        return 1.0
    if not o.trusts:
        o.trusts = _weigh(o)
    return o.trusts[seat]


def goodwill(o: Outlook, seat: int) -> float:
    """The share of that seat's gains that it counts as its own."""
    w = o.w
    if o.gentle:
        return w.care_gentle * trust(o, seat)
    if o.s.rules.coop:
        return w.care_ally
    if wants_dead(o, seat):
        return 0.0
    goal = None if o.me.kept == NONE else o.s.rules.objectives[o.me.kept].goal
    cares = o.honest or isinstance(goal, goals.AnotherSurvives)
    return (w.care_loyal if cares else w.care_otherwise) * trust(o, seat)


def kindnesses(o: Outlook, giver: int, taker: int) -> int:
    """Items given, and other promises kept."""
    kept = [
        it
        for it in o.memory.pledges
        if (it.seat, it.to) == (giver, taker) and it.deed != "give" and pledges.fate(o, it) == KEPT
    ]
    return len(kept) + o.memory.gifts.count((giver, taker))


def _weigh(o: Outlook) -> list[float]:
    own = _at_first_hand(o)
    heard = own.copy()
    for accuser, accused in sorted({(it.seat, it.to or 0) for it in o.memory.accusations}):
        if o.seat not in (accuser, accused):
            heard[accused] -= o.w.accused * max(0.0, own[accuser])
        elif accused == o.seat:
            heard[accuser] -= o.w.accused / 2
    return [min(_MOST, max(0.0, it)) for it in heard]


def _at_first_hand(o: Outlook) -> list[float]:
    w, facts = o.w, known(o)
    trusts = [1.0] * o.s.rules.players
    for giver, taker in o.memory.gifts:
        trusts[giver] += w.kindness * (taker == o.seat)
    for pledge in o.memory.pledges:
        fate = pledges.fate(o, pledge)
        trusts[pledge.seat] += w.kindness * (fate == KEPT) - w.broken_word * (fate == BROKEN)
    for deed in misdeeds(o, facts):
        hurt = bool(deed.charge) and deed.victim in (o.seat, NONE)
        trusts[deed.seat] -= w.wronged if hurt else w.witnessed
    for looker, owner, card, sure in o.s.glimpses:
        if looker == o.seat and o.seat in victims(o, owner, card):
            trusts[owner] -= w.wronged if sure else w.witnessed
    liars = []
    for statement in o.memory.statements:
        true = was_true(o, statement, facts)
        if true:
            trusts[statement.seat] += w.borne_out
        elif true is not None:
            liars.append(statement.seat)
    return [0.0 if seat in liars else it for seat, it in enumerate(trusts)]
