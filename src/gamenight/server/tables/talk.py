"""What is said at a table: chat, pointing, claims, and the table's own notices. All is public."""

from bisect import bisect_right
from collections import Counter

from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import is_plain, visible
from gamenight.core.talk.hearsay import Hearsay
from gamenight.core.talk.lines import phrase
from gamenight.server import limits


def chat(text: str) -> Json:
    if not is_plain(text) or not visible(text) or len(text.strip()) > limits.CHAT_LETTERS:
        raise GamenightError(
            f"A message is one line of 1 to {limits.CHAT_LETTERS} printable characters."
        )
    return {"kind": "chat", "text": visible(text)}


def point(book: Phrasebook, text: str) -> Json:
    return phrase("point", book.point(text))


def notice(text: str) -> Json:
    return {"kind": "notice", "text": text}


def stored(line: Json, names: list[str]) -> Json:
    """A line from before names and chat lost their direction controls may still have some."""
    name = visible(line["name"]) or names[line["seat"]]
    return line | {"name": name, "text": visible(line["text"])}


class Talk:
    """Each line also has, by viewer, the `versions` that brought it and the length of its log."""

    def __init__(self) -> None:
        self.lines: list[Json] = []
        self.counts: Counter[int] = Counter()  # by seat
        self._claims = Hearsay()

    def add(self, line: Json) -> None:
        self.lines.append(line)
        self.counts[line["seat"]] += 1
        if line["kind"] == "claim":
            self._claims.add(line)

    def room_for(self, seat: int) -> int:
        return max(0, limits.TALK_PER_SEAT - self.counts[seat])

    def since(self, viewer: int, version: int) -> list[Json]:
        first = bisect_right(self.lines, version, key=lambda line: line["versions"][viewer])
        return [heard(line, viewer) for line in self.lines[first:]]

    def hearsay(self, viewer: int) -> list[Json]:
        """Each seat's latest claim on each topic, oldest first."""
        return [heard(line, viewer) for line in self._claims.lines()]


def heard(line: Json, viewer: int) -> Json:
    """Others' versions and logs would count their private steps, so those stay here."""
    shown = {key: value for key, value in line.items() if key != "versions"}
    return shown | {"logged": line["logged"][viewer]}
