"""The claims that stand at a table, true or not."""

from typing import Final

from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json

_FOR_BOTS: Final = ("seat", "turn", "claim", "topic", "about")


def queue_speakers(speakers: list[int], state: State, ended: int | None) -> None:
    """Between goes, the seat whose go it was may speak, and then the next. All can see who."""
    if state.is_terminal():
        speakers.clear()
        return
    for seat in [ended, *state.asked_seats()]:
        if seat is not None and seat not in speakers:
            speakers.append(seat)


class Hearsay:
    """A seat's claim replaces its earlier one on the same topic."""

    def __init__(self) -> None:
        self._lines: dict[tuple[int, str], Json] = {}

    def add(self, line: Json) -> None:
        key = (line["seat"], line["topic"])
        self._lines.pop(key, None)
        self._lines[key] = line

    def lines(self) -> list[Json]:
        """Oldest first."""
        return list(self._lines.values())

    def for_bots(self) -> list[Json]:
        return [{key: line[key] for key in _FOR_BOTS} for line in self._lines.values()]
