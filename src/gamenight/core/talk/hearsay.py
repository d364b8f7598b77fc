"""The claims that stand at a table, true or not."""

from typing import Final

from gamenight.core.jsontypes import Json

_FOR_BOTS: Final = ("seat", "turn", "claim", "topic", "about")


class Hearsay:
    """A seat's claim replaces its earlier one on the same topic."""

    def __init__(self) -> None:
        self._lines: dict[tuple[int, str], Json] = {}
        self._for_bots: list[Json] = []

    def add(self, line: Json) -> None:
        key = (line["seat"], line["topic"])
        self._lines.pop(key, None)
        self._lines[key] = line
        self._for_bots = []

    def lines(self) -> list[Json]:
        """Oldest first."""
        return list(self._lines.values())

    def for_bots(self) -> list[Json]:
        if not self._for_bots:
            self._for_bots = [{key: it[key] for key in _FOR_BOTS} for it in self._lines.values()]
        return self._for_bots
