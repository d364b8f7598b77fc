"""What a seat remembers of a match: the talk, and the events that give it meaning."""

from typing import NamedTuple

from gamenight.core.engine.events import Event
from gamenight.core.jsontypes import Json


class Line(NamedTuple):
    """A line of talk, as one seat heard it."""

    n: int  # its place in the talk
    seat: int
    kind: str
    phrase: str  # the phrasebook's stable text. Empty for chat and notices
    text: str
    topic: str
    about: Json
    to: int | None  # None for the whole table
    reply_to: int | None  # the `n` of the line that it answers, disputes or takes back
    answers: tuple[str, ...]  # the phrases that answer it. The last commits to nothing
    turn: int
    after: int  # how many of the hearer's events came before it


class Say(NamedTuple):
    """A phrase to be said to a seat, or to all."""

    phrase: str
    to: int | None = None
    reply_to: int | None = None


class Memory(NamedTuple):
    talk: tuple[Line, ...] = ()
    events: tuple[Event, ...] = ()
    temperament: str = ""
