"""From a list that holds each outcome as often as its weight, to probabilities."""

from bisect import bisect_right
from typing import Final

Odds = list[tuple[int, float]]

# The latest list that began with each outcome, so that a die's odds are worked out once.
_LATEST: Final[dict[int, tuple[list[int], Odds]]] = {}


def odds(outcomes: list[int]) -> Odds:
    latest = _LATEST.get(outcomes[0])
    if latest is None or latest[0] != outcomes:
        ordered = sorted(outcomes)
        latest = _LATEST[outcomes[0]] = ordered, _weighed(ordered)
    return latest[1].copy()


def _weighed(outcomes: list[int]) -> Odds:
    found: Odds = []
    start, size = 0, len(outcomes)
    while start < size:
        outcome, end = outcomes[start], start + 1
        if end < size and outcomes[end] == outcome:
            end = bisect_right(outcomes, outcome, end)
        found.append((outcome, (end - start) / size))
        start = end
    return found
