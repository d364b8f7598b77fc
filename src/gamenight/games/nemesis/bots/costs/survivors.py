"""Who is likely to be alive at the end. A co-op crew needs only one."""

from typing import Final

from gamenight.games.nemesis.bots.costs.health import LONG, Health, points
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.engine import ids

# The chance of getting off the ship, by serious wounds.
_GETS_AWAY: Final[tuple[float, ...]] = (0.55, 0.45, 0.25, 0.1)


def survives(o: Outlook, seat: int) -> float:
    """As a chance."""
    character = o.s.crew[seat]
    if character.status == ids.DEAD:
        return 0.0
    gone = character.has_left()
    lives = Health(o.of(seat), 1 if gone else LONG).pulls_through()
    return lives if gone else lives * _GETS_AWAY[character.serious_wounds()]


def any_survives(o: Outlook, seats: list[int]) -> float:
    none = 1.0
    for seat in seats:
        none *= 1 - survives(o, seat)
    return 1 - none


def one_more(o: Outlook, without: float) -> float:
    """The gain if this seat too could be the survivor, when the others' chance is `without`."""
    return crew_stake(o) * (points(without) - points(without + (1 - without) * survives(o, o.seat)))


def crew_stake(o: Outlook) -> float:
    """A factor on what befalls the whole crew, since all else is priced as if one life were all."""
    return 1 + o.w.per_ally * len(o.allies)
