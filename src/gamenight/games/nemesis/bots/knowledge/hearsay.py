"""What to believe of the engines and the course, from what was seen and what was claimed."""

from typing import Final

from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE

# How many times likelier a claim is to be true than false.
_ALLY: Final = 1000.0
_SLEEPER: Final = 40.0  # who has staked their life on it
_STRANGER: Final = 14.0
_DESERTER: Final = 5.0  # who has left by pod, and loses nothing by it
_LIAR: Final = 1.0
_LOOKED: Final = 2.0  # whoever looks mostly puts things right
_SLEPT: Final = 6.0


def said(o: Outlook, seat: int, topic: str) -> str:
    """That seat's standing claim on a topic, without the topic, or nothing."""
    for claim in o.claims:
        if claim["seat"] == seat and claim["topic"] == topic:
            return str(claim["claim"])[len(topic) + 1 :]
    return ""


def _known(o: Outlook) -> dict[str, str]:
    """The true answer to each topic that the seat can judge, and that seldom changes."""
    truths = {f"coordinates {ids.DESTINATIONS[at]}": it for at, it in enumerate(o.places())}
    return truths | {f"engine {it + 1}": "damaged" for it in range(ids.ENGINES) if o.engine(it) > 0}


def credit(o: Outlook, seat: int) -> float:
    if o.s.rules.coop:
        return _ALLY
    if any(said(o, seat, topic) not in ("", truth) for topic, truth in _known(o).items()):
        return _LIAR
    status = o.s.crew[seat].status
    return (
        _SLEEPER if status == ids.HIBERNATING else _DESERTER if status == ids.ESCAPED else _STRANGER
    )


def _witnesses(o: Outlook, seen: int) -> list[int]:
    """A claim by one who never looked counts for nothing."""
    return [seat for seat in range(o.s.rules.players) if seat != o.seat and seen >> seat & 1]


def engine_works(o: Outlook, engine: int) -> float:
    """As a chance."""
    if o.engine(engine) != NONE:
        return float(o.engine(engine) == ids.WORKING)
    odds = 1.0
    for seat in _witnesses(o, o.s.engines_seen[engine]):
        answer = said(o, seat, f"engine {engine + 1}")
        odds *= credit(o, seat) ** (1 if answer == "working" else -1) if answer else _LOOKED
    return odds / (1 + odds)


def headed_for(o: Outlook, place: str) -> float:
    """The chance that the present destination leads there."""
    s = o.s
    if places := o.places():
        return float(places[s.destination] == place)
    odds = 1 / (len(ids.DESTINATIONS) - 1)
    for seat in _witnesses(o, s.coordinates_seen):
        answer = said(o, seat, f"coordinates {ids.DESTINATIONS[s.destination]}")
        moved = any(said(o, seat, f"coordinates {it}") == place for it in ids.DESTINATIONS)
        if answer := answer or ("elsewhere" if moved else said(o, seat, "course")):
            odds *= 3 * credit(o, seat) if answer == place else 1 / credit(o, seat)
        elif place == "earth":
            odds *= 3 * _LOOKED
    if place == "earth" and o.anyone(ids.HIBERNATING):
        odds *= _SLEPT
    return odds / (1 + odds)
