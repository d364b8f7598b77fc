"""From a list that holds each outcome as often as its weight, to probabilities."""

from functools import lru_cache
from typing import Any, Final

Odds = list[tuple[int, float]]

# The latest list that began with each outcome, so that a die's odds are worked out once.
_LATEST: Final[dict[int, tuple[list[int], Odds]]] = {}


def odds(outcomes: list[int]) -> Odds:
    latest = _LATEST.get(outcomes[0])
    if latest is None or latest[0] != outcomes:
        latest = _LATEST[outcomes[0]] = outcomes.copy(), weighed(outcomes)
    return latest[1].copy()


def weighed(outcomes: list[Any]) -> Odds:
    """By outcome, lowest first. Compiled code would make a new object for each int and float,
    but shares what is typed `Any`.
    """
    found: list[Any] = []
    size, count = len(outcomes), 0
    one_share: Any = 1 / size
    last = outcomes[0]
    highest: int = last
    for outcome in outcomes:
        number: int = outcome
        if number < highest:
            return _weighed_in_any_order(tuple(outcomes)).copy()
        if number > highest:
            found.append((last, one_share if count == 1 else count / size))
            last, highest, count = outcome, number, 0
        count += 1
    found.append((last, count / size))
    return found


@lru_cache(256)
def _weighed_in_any_order(outcomes: tuple[int, ...]) -> Odds:
    """Such a list is long, and comes up again and again, as a bag of tokens does."""
    return weighed(sorted(outcomes))
