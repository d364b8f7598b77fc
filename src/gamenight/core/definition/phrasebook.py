"""What a player can say about the board without typing. None of it depends on a secret."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Final

from gamenight.core.engine.state import Perspective
from gamenight.core.errors import GamenightError, did_you_mean, quote, unknown
from gamenight.core.jsontypes import Json

KINDS: Final = ("question", "request", "promise", "offer", "accusation", "answer", "retraction")
_BLANK: Final = re.compile(r"\{(\w+)\}")


class Phrasebook:
    """Places to point at, claims in groups, and other lines. Each has a stable text, its phrase."""

    def __init__(self) -> None:
        self.remembered: frozenset[str] = frozenset()  # the kinds of event that bots recall
        self._points: dict[str, Json] = {}
        self._claims: dict[str, Json] = {}
        self._groups: list[Json] = []
        self._lines: dict[str, Json] = {}
        self._forms: list[Json] = []

    def add_point(self, point: str, label: str, **about: object) -> None:
        self._points[point] = {"point": point, "label": label, "about": about}

    def add_group(self, group: str, label: str, **about: object) -> None:
        self._groups.append({"group": group, "label": label, "about": about, "claims": []})

    def add_claim(self, topic: str, answer: str, label: str, **about: object) -> None:
        """Adds to the last group. A seat's claim replaces its earlier one on the same topic."""
        claim = f"{topic} {answer}"
        self._claims[claim] = {"claim": claim, "label": label, "topic": topic, "about": about}
        self._groups[-1]["claims"].append(self._claims[claim])

    def add_line(
        self,
        kind: str,
        phrase: str,
        label: str,
        topic: str = "",
        *,
        about: Json | None = None,
        answers: Sequence[str] = (),
        addressed: bool = False,
        cites: str = "",
        blanks: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        """A line of one of the `KINDS`. The last of its `answers` commits to nothing.

        An `addressed` line is said to one seat. One that `cites` "claim" refers to a claim on
        its topic, and one that cites "promise" to a promise. `blanks` gives, for each `{name}`
        in the phrase and label, the words that fit it and how they are said.
        """
        entry = {
            "kind": kind,
            "phrase": phrase,
            "label": label,
            "topic": topic,
            "about": about or {},
            "answers": list(answers),
            "addressed": addressed,
            "cites": cites,
        }
        if blanks:
            self._forms.append(entry | {"blanks": blanks})
        else:
            self._lines[phrase] = entry

    def has_claims(self) -> bool:
        return bool(self._claims)

    def claims_on(self, topic: str) -> list[str]:
        return [claim for claim, it in self._claims.items() if it["topic"] == topic]

    def point(self, text: str) -> Json:
        if text not in self._points:
            raise unknown("place", text, self._points)
        return self._points[text]

    def claim(self, text: str) -> Json:
        if text not in self._claims:
            raise unknown("claim", text, self._claims)
        return self._claims[text]

    def line(self, phrase: str) -> Json:
        """A claim or any other line, with its `kind`."""
        if phrase in self._claims:
            return {"kind": "claim", **self._claims[phrase]}
        if found := self._lines.get(phrase) or self._filled_in(phrase):
            return found
        near = did_you_mean(phrase, [*self._claims, *self._lines])
        raise GamenightError(f"The phrasebook has no line {quote(phrase)}.{near}")

    def phrases(self) -> list[str]:
        """All that `line` takes."""
        filled = [
            form["phrase"].format_map(dict(zip(form["blanks"], words, strict=True)))
            for form in self._forms
            for words in product(*form["blanks"].values())
        ]
        return [*self._claims, *self._lines, *filled]

    def agreed(self, known: Perspective, turn: int, names: Sequence[str]) -> Json | None:
        """A deal that the seat has talked over: `with` whom, its `text`, and the `steps` that
        would carry it out now. There are none while the rules do not allow it.
        """
        return None

    def to_json(self) -> Json:
        lines = [*self._lines.values(), *self._forms]
        return {"points": list(self._points.values()), "groups": self._groups, "lines": lines}

    def _filled_in(self, phrase: str) -> Json | None:
        for form in self._forms:
            fit = re.fullmatch(_BLANK.sub(r"(?P<\1>[^ ]+)", form["phrase"]), phrase)
            words, blanks = fit.groupdict() if fit else {}, form["blanks"]
            if words and all(word in blanks[name] for name, word in words.items()):
                label = form["label"].format_map({it: blanks[it][words[it]] for it in words})
                return {**form, "phrase": phrase, "label": label, "about": form["about"] | words}
        return None
