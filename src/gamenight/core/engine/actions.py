"""The fixed table of a loaded game's actions: one id and one text for each."""

from collections.abc import Iterable


def _fold(text: str) -> str:
    return " ".join(text.lower().split())


class Actions:
    """Seats' actions come first and chance outcomes after, so that a mask covers only the first."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.decisions = 0
        self._ids: dict[str, int] = {}

    def decision(self, verb: str, objects: Iterable[object] = ("",)) -> int:
        """Add "verb object" for each object, and return the first of their consecutive ids."""
        assert self.decisions == len(self.texts), "decisions go before chance outcomes"
        first = self.chance(verb, objects)
        self.decisions = len(self.texts)
        return first

    def chance(self, verb: str, objects: Iterable[object]) -> int:
        """As `decision`, for chance outcomes."""
        first = len(self.texts)
        for thing in objects:
            text = f"{verb} {thing}".strip()
            assert _fold(text) not in self._ids, f"{text} is in the table twice"
            self._ids[_fold(text)] = len(self.texts)
            self.texts.append(text)
        return first

    def find(self, text: str) -> int | None:
        """The id of a text, whatever its letter case and spacing."""
        return self._ids.get(_fold(text))
