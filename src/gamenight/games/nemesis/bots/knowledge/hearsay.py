"""What to believe of the engines, the course and the rooms, and whom to leave work to."""

from math import pow

from gamenight.games.nemesis.bots.knowledge import pledges
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Pledge
from gamenight.games.nemesis.bots.knowledge.trust import SUSPECT, implied, trust
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE


def said(o: Outlook, seat: int, topic: str) -> str:
    """That seat's standing claim on a topic, without the topic, or nothing."""
    statement = o.memory.latest.get((seat, topic))
    return "" if statement is None else statement.answer


def credit(o: Outlook, seat: int) -> float:
    """How many times likelier that seat's claim is to be true than false."""
    w, status = o.w, o.s.crew[seat].status
    if o.s.rules.coop:
        return w.credit_ally
    odds = w.credit_sleeper if status == ids.HIBERNATING else w.credit_stranger
    return pow(w.credit_deserter if status == ids.ESCAPED else odds, trust(o, seat))


def witnesses(o: Outlook, seen: int) -> list[int]:
    """A claim by one who never looked counts for nothing."""
    return [seat for seat in range(o.s.rules.players) if seat != o.seat and seen >> seat & 1]


def engine_works(o: Outlook, engine: int) -> float:
    """As a chance."""
    if o.engine(engine) != NONE:
        return float(o.engine(engine) == ids.WORKING)
    odds = 1.0
    for seat in witnesses(o, o.s.engines_seen[engine]):
        statement = o.memory.latest.get((seat, f"engine {engine + 1}"))
        if statement is None:
            odds *= pow(o.w.credit_silent, trust(o, seat))
        else:
            odds *= pow(credit(o, seat), 1 if implied(o, statement) == ids.WORKING else -1)
    return odds / (1 + odds)


def headed_for(o: Outlook, place: str) -> float:
    """The chance that the present destination leads there."""
    s = o.s
    if places := o.places():
        return float(places[s.destination] == place)
    others = len(ids.DESTINATIONS) - 1
    odds = 1 / others
    for seat in witnesses(o, s.coordinates_seen):
        answer = _where_to(o, seat, place)
        if answer == place:
            odds *= pow(others, min(1.0, trust(o, seat))) * credit(o, seat)
        elif answer:
            odds /= credit(o, seat)
        elif place == "earth":
            odds *= pow(others * o.w.credit_silent, trust(o, seat))
    if place == "earth" and o.anyone(ids.HIBERNATING):
        odds *= o.w.credit_slept
    return odds / (1 + odds)


def _where_to(o: Outlook, seat: int, place: str) -> str:
    """Where that seat's words have the ship going, if they tell."""
    letter, answer = ids.DESTINATIONS[o.s.destination], ""
    for it in o.memory.statements:
        if it.seat == seat and it.letter == letter:
            answer = it.answer
        elif it.seat == seat and it.letter and it.answer == place:
            answer = "elsewhere"
    return answer


def place_rooms(o: Outlook) -> None:
    """Gives the planner the face-down rooms that witnesses have named, the most trusted first."""
    s = o.s
    told = [
        it
        for it in o.memory.latest.values()
        if it.room and it.seat in witnesses(o, s.tiles_seen[it.room])
    ]
    for it in sorted(told, key=lambda it: -trust(o, it.seat)):
        tile = s.names.tiles.index(it.answer)
        is_news = not o.find(tile) and it.room not in o.rooms.values()
        if is_news and trust(o, it.seat) >= SUSPECT:
            o.rooms[tile] = it.room
            o.unseen &= ~(1 << it.room)


def promiser(o: Outlook, tile: int) -> int:
    """Whose that room's work is, by what has been said. NONE if nothing settles it.

    It is one's who has promised and can be relied on, or else the seat's own if it asked in vain.
    """
    seats = [
        it.seat
        for it in pledges.standing(o)
        if it.deed != "come" and pledges.tile_of(o, it) == tile != NONE
    ]
    if o.seat in seats:
        return o.seat
    for seat in seats:
        if trust(o, seat) >= SUSPECT:
            return seat
    for _, line in o.memory.refusals:
        if line.seat == o.seat and line.about.get("deed") in ("check", "repair", "course"):
            wanted = Pledge(o.seat, NONE, line.topic, line.turn)
            if pledges.tile_of(o, wanted) == tile and pledges.turns_left(o, wanted) >= 0:
                return o.seat
    return NONE
