"""What shaped rewards pay for: the things that most objectives need, and staying alive."""

from typing import Final

from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.state import GameState

# A win is worth 1, which is more than all of these can add up to with the usual components.
WEIGHTS: Final[dict[str, float]] = {
    "turns": 0.01,
    "explored": 0.01,
    "engines": 0.02,
    "course": 0.05,
    "signal": 0.05,
    "weaknesses": 0.05,
    "left": 0.25,
    "wounds": -0.01,
    "dead": -0.1,
}


def progress(s: GameState, seat: int) -> dict[str, float]:
    me = s.crew[seat]
    engines = zip(s.engines, s.engines_seen, strict=True)
    reached = {
        "turns": me.death_turn or s.turn,
        "explored": s.explored.bit_count(),
        "engines": sum(it == ids.WORKING and _looked(seat, seen) for it, seen in engines),
        "course": _looked(seat, s.coordinates_seen) and _course(s) == "earth",
        "signal": me.signal,
        "weaknesses": len(s.weaknesses) - s.weaknesses.count(NONE),
        "left": me.has_left(),
        "wounds": me.light_wounds + 3 * len(me.wounds) + 2 * len(me.dressed),
        "dead": me.status == ids.DEAD,
    }
    return {name: float(amount) for name, amount in reached.items()}


def _looked(seat: int, seen: int) -> bool:
    """The end shows all, but being shown is no achievement."""
    return seen != EVERYONE and seen >> seat & 1 == 1


def _course(s: GameState) -> str:
    return ids.leads_to(ids.COORDINATES[s.coordinates], ids.DESTINATIONS[s.destination])
