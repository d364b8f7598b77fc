"""How long a search may think about one decision."""

import re
from collections.abc import Iterator
from time import perf_counter

from gamenight.core.errors import GamenightError, quote


class Budget:
    """A number of playouts, or of milliseconds. Only a search by playouts is repeatable."""

    def __init__(self, playouts: int = 0, ms: int = 0) -> None:
        if min(playouts, ms) < 0 or bool(playouts) == bool(ms):
            raise GamenightError("A budget is either playouts or ms, and at least 1.")
        self.playouts = playouts
        self.ms = ms

    def spend(self) -> Iterator[int]:
        """Counts playouts from 0 until the budget is gone. There is always one."""
        if self.playouts:
            yield from range(self.playouts)
            return
        deadline, done = perf_counter() + self.ms / 1000, 0
        while not done or perf_counter() < deadline:
            yield done
            done += 1

    def __reduce__(self) -> tuple[object, ...]:
        return Budget, (self.playouts, self.ms)


def read_budget(text: str) -> Budget:
    found = re.fullmatch(r"(ms|playouts)=([1-9][0-9]{0,8})", text)
    if found is None:
        raise GamenightError(
            f"A budget is ms=N or playouts=N, with N from 1 to 999999999, not {quote(text)}."
            " For example: expert:ms=200."
        )
    return Budget(ms=int(found[2])) if found[1] == "ms" else Budget(int(found[2]))
