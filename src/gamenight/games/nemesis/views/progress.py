"""What shaped rewards pay for: the things that most objectives need, and staying alive."""

from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids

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


def progress(view: Json) -> dict[str, float]:
    seat = view["seat"]
    me = view["crew"][seat]

    def saw(seen: object) -> bool:
        # The end shows all, but being shown is no achievement.
        return isinstance(seen, list) and seat in seen

    engines = zip(view["engines"], view["engines_seen"], strict=True)
    read = saw(view["coordinates_seen"])
    reached = {
        "turns": me["death_turn"] or view["turn"],
        "explored": len(view["explored"]),
        "engines": sum(engine == "working" and saw(seen) for engine, seen in engines),
        "course": read and ids.leads_to(view["coordinates"], view["destination"]) == "earth",
        "signal": me["signal"],
        "weaknesses": len(view["weaknesses"]),
        "left": me["status"] in ("hibernating", "escaped"),
        "wounds": me["light_wounds"] + 3 * len(me["wounds"]) + 2 * len(me["dressed"]),
        "dead": me["status"] == "dead",
    }
    return {name: float(amount) for name, amount in reached.items()}
