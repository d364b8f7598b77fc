"""From an urn, which holds each outcome as often as its weight, to probabilities."""

from bisect import bisect_right
from typing import Final

Odds = list[tuple[int, float]]

# The latest urn that began with each outcome, so that a die's odds are worked out once.
_LATEST: Final[dict[int, tuple[list[int], Odds]]] = {}


def odds(urn: list[int]) -> Odds:
    latest = _LATEST.get(urn[0])
    if latest is None or latest[0] != urn:
        ordered = sorted(urn)
        latest = _LATEST[urn[0]] = ordered, _weighed(ordered)
    return latest[1].copy()


def _weighed(urn: list[int]) -> Odds:
    found: Odds = []
    start, size = 0, len(urn)
    while start < size:
        outcome, end = urn[start], start + 1
        if end < size and urn[end] == outcome:
            end = bisect_right(urn, outcome, end)
        found.append((outcome, (end - start) / size))
        start = end
    return found
