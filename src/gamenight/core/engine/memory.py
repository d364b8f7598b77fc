"""What a seat remembers of a match: the talk, and the events that give it meaning."""

from typing import NamedTuple

from gamenight.core.engine.events import Event
from gamenight.core.jsontypes import Json


class Line(NamedTuple):
    """A line of talk, as one seat heard it."""

    n: int
    """Its place in the talk."""
    seat: int
    """Who said it."""
    kind: str
    """Such as `claim`, `question`, `request` or `promise`."""
    phrase: str
    """The phrasebook's stable text. It is empty for chat and notices."""
    text: str
    """The sentence that people read."""
    topic: str
    """What it concerns, such as `engine 2`."""
    about: Json
    """The parts of the phrase, such as `{"engine": 2, "condition": "working"}`."""
    to: int | None
    """The seat addressed, or `None` for all. Everyone hears it either way."""
    reply_to: int | None
    """The `n` of the line that it answers, disputes or takes back, or `None`."""
    answers: tuple[str, ...]
    """The phrases that answer it, if it asks for anything. The last commits to nothing."""
    turn: int
    """The turn in which it was said."""
    after: int
    """How many of the hearer's `events()` came before it."""


class Say(NamedTuple):
    """`Say(phrase, to=None, reply_to=None)`: a phrase to be said to a seat, or to all."""

    phrase: str
    to: int | None = None
    reply_to: int | None = None


class Memory(NamedTuple):
    talk: tuple[Line, ...] = ()
    events: tuple[Event, ...] = ()
    temperament: str = ""
