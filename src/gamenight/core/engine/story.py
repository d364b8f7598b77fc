"""A viewer's log as a story: chapters of lines, each line with the sentences that it sums up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from gamenight.core.jsontypes import Json


class Told(NamedTuple):
    """One event in words.

    `story` is what the event does to the story, so a shorter log is simply an earlier story. It is
    None in a game whose every sentence is a line. Each of its keys is optional:

    - `summary`: two sentences on the chapter that ends here
    - `chapter`: the title of one that begins
    - `opens`: true if a line begins, with the `seat` that it is about, if there is one
    - `rule`: the text of the piece that the line's action uses
    - `line`: the last line, as it now reads
    - `grave`: true once that line tells of danger
    """

    sentence: str
    story: Json | None = None


@dataclass
class Line:
    text: str
    first: int  # how many events came before it
    rule: str = ""
    details: list[str] = field(default_factory=list)


@dataclass
class Chapter:
    title: str = ""
    summary: list[str] = field(default_factory=list)  # empty until the chapter is over
    lines: list[Line] = field(default_factory=list)


class Chapters:
    """Of a log that starts partway, the first line has no text unless it has changed since."""

    def __init__(self, log: Iterable[Told]) -> None:
        self.chapters: list[Chapter] = []
        for place, told in enumerate(log):
            self._add(place, told)

    def _add(self, place: int, told: Told) -> None:
        plain: Json = {"opens": True, "line": told.sentence}
        change = plain if told.story is None else told.story
        if "summary" in change and self.chapters:
            self.chapters[-1].summary = change["summary"]
        if "chapter" in change or not self.chapters:
            self.chapters.append(Chapter(change.get("chapter", "")))
        lines = self.chapters[-1].lines
        if "opens" in change or not lines:
            lines.append(Line("", place, change.get("rule", "")))
        if "line" in change:
            lines[-1].first = lines[-1].first if lines[-1].text else place
            lines[-1].text = change["line"]
        if told.story is not None:
            lines[-1].details.append(told.sentence)

    def rows(self) -> list[tuple[int, str]]:
        """Titles and lines, each with the number of events before it."""
        rows: list[tuple[int, str]] = []
        for chapter in self.chapters:
            rows += [(chapter.lines[0].first, f"-- {chapter.title} --")] * bool(chapter.title)
            rows += [(line.first, line.text) for line in chapter.lines if line.text]
        return rows

    def __str__(self) -> str:
        return "\n".join([text for _, text in self.rows()])
