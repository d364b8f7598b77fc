"""A table's talk, into a record and out of one.

A record places a line among all of the events. A table places it in each viewer's own log, since
the number of all events would tell of secret steps.
"""

from bisect import bisect_left

from gamenight.core.jsontypes import Json
from gamenight.core.match import Match


def for_record(lines: list[Json], match: Match) -> list[Json]:
    logs, placed, latest = _logs(match), [], len(match.events)
    # Backwards, since an undo may have cut off the events that came before an earlier line.
    for line in reversed(lines):
        ends = [
            log[logged - 1] + 1 if logged <= len(log) else latest
            for log, logged in zip(logs, line["logged"], strict=True)
            if logged
        ]
        latest = min(latest, max(ends, default=0))
        placed.append(line | {"events": latest})
    return placed[::-1]


def for_table(match: Match) -> list[Json]:
    logs = _logs(match) if match.talk else []
    return [
        {key: value for key, value in line.items() if key != "events"}
        | {"logged": [bisect_left(log, line["events"]) for log in logs]}
        for line in match.talk
    ]


def _logs(match: Match) -> list[list[int]]:
    """For each seat, and then a spectator: the numbers of the events that it was told."""
    viewers = [*range(match.game.players), None]
    return [[n for n, it in enumerate(match.events) if it.reaches(seat)] for seat in viewers]
