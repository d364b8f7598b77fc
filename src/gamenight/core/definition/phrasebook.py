"""What a player can say about the board without typing. None of it depends on a secret."""

from gamenight.core.errors import unknown
from gamenight.core.jsontypes import Json


class Phrasebook:
    """Places to point at, and claims in groups. Like an action, each has a stable text."""

    def __init__(self) -> None:
        self._points: dict[str, Json] = {}
        self._claims: dict[str, Json] = {}
        self._groups: list[Json] = []

    def add_point(self, point: str, label: str, **about: object) -> None:
        self._points[point] = {"point": point, "label": label, "about": about}

    def add_group(self, group: str, label: str, **about: object) -> None:
        self._groups.append({"group": group, "label": label, "about": about, "claims": []})

    def add_claim(self, topic: str, answer: str, label: str, **about: object) -> None:
        """Adds to the last group. A seat's claim replaces its earlier one on the same topic."""
        claim = f"{topic} {answer}"
        self._claims[claim] = {"claim": claim, "label": label, "topic": topic, "about": about}
        self._groups[-1]["claims"].append(self._claims[claim])

    def has_claims(self) -> bool:
        return bool(self._claims)

    def point(self, text: str) -> Json:
        if text not in self._points:
            raise unknown("place", text, self._points)
        return self._points[text]

    def claim(self, text: str) -> Json:
        if text not in self._claims:
            raise unknown("claim", text, self._claims)
        return self._claims[text]

    def to_json(self) -> Json:
        return {"points": list(self._points.values()), "groups": self._groups}
