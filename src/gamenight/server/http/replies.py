"""The shapes of replies and of the socket's messages. They describe, and are not run to reply."""

from typing import Any, Literal

from pydantic import BaseModel, Field, RootModel

from gamenight.core.jsontypes import Json
from gamenight.core.records.schema import LineKind


class Refusal(BaseModel):
    detail: str


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    in_memory: int


# Tables and seats


class TableId(BaseModel):
    id: str


class TableLink(TableId):
    url: str


class SeatLink(BaseModel):
    token: str
    url: str


class SeatedTable(TableLink):
    seats: list[SeatLink | None]
    invitation: str | None


class MadeTable(SeatedTable):
    warnings: list[str]


class OpenedRecord(TableLink):
    seats: list[SeatLink | None]
    finished: bool


class SeatNumber(BaseModel):
    seat: int


class TakenSeat(SeatNumber, SeatLink):
    pass


class RequestedSeat(TakenSeat):
    request: int


class Visitor(SeatNumber):
    request: int
    name: str


class Presence(BaseModel):
    seats: list[bool]
    spectators: int
    host: bool = Field(default=False, description="Only in the lobby.")
    requests: list[Visitor] = []


# The payload


class Seat(BaseModel):
    player: str
    name: str
    pawn: str
    open: bool


class View(BaseModel, extra="allow"):
    """What the viewer may see. Each game adds keys of its own."""

    game: str
    seat: int | None
    turn: int
    asked: list[int]


class Action(BaseModel):
    action: str
    label: str


class Unavailable(BaseModel):
    action: str
    reason: str


class Story(BaseModel):
    """What an event does to the story of the log. Apply the keys in this order."""

    summary: list[str] = []
    chapter: str = ""
    opens: bool = False
    seat: int | None = None
    rule: str = ""
    line: str = ""
    grave: bool = False


class Event(BaseModel):
    n: int
    kind: str
    data: Json
    sentence: str
    story: Story | None = None


class Line(BaseModel):
    """A line of talk. Which of the optional keys it has depends on its kind."""

    n: int
    kind: LineKind
    seat: int
    name: str
    text: str
    turn: int
    time: int
    logged: int
    point: str = ""
    claim: str = ""
    phrase: str = ""
    topic: str = ""
    about: Json = {}
    answers: list[str] = []
    to: int | None = None
    reply_to: int | None = None
    admitted: bool = False
    removed: bool = False


class Deal(BaseModel):
    partner: int = Field(alias="with")
    text: str
    steps: list[str]


class Outcome(BaseModel):
    winners: list[int]
    scores: list[float]
    reason: str
    sentence: str


class Choice(BaseModel):
    value: str
    label: str


class SeatPreference(BaseModel):
    name: str
    about: str
    value: str
    choices: list[Choice]


class Payload(BaseModel):
    """The table as one viewer knows it. It has other keys, which are private to our pages."""

    id: str
    game: str
    options: Json
    seats: list[Seat]
    seat: int | None
    version: int
    started: bool
    view: View
    prompt: str | None
    actions: list[Action]
    unavailable: list[Unavailable]
    forced: bool
    can_undo: bool
    events: list[Event]
    logged: int
    talk: list[Line]
    hearsay: list[Line]
    agreed: Deal | None
    temperaments: list[str | None] | None
    stand_ins: list[str | None]
    playing: list[bool]
    outcome: Outcome | None
    paused: bool
    hints: bool
    rematch: str | None
    origin: str | None
    notice: str | None
    preferences: list[SeatPreference]


class Hint(BaseModel):
    version: int
    steps: list[Action]
    why: str


class PresenceMessage(BaseModel):
    presence: Presence


class SocketMessage(RootModel[Payload | PresenceMessage | Refusal]):
    """After a refusal, the socket is closed with 4000 plus the status."""


# The phrasebook


class Labelled(BaseModel):
    label: str
    about: Json


class Point(Labelled):
    point: str


class Claimable(Labelled):
    claim: str
    topic: str


class Group(Labelled):
    group: str
    claims: list[Claimable]


class Phrase(Labelled):
    kind: LineKind
    phrase: str
    topic: str
    answers: list[str]
    addressed: bool
    cites: Literal["", "claim", "promise"]
    blanks: dict[str, dict[str, str]] = {}


class Phrasebook(BaseModel):
    points: list[Point]
    groups: list[Group]
    lines: list[Phrase]


# Rules, positions and replays


class Difference(BaseModel):
    key: str
    value: Any
    usual: Any


class Rules(BaseModel):
    rules: Json
    differences: list[Difference]


class Position(BaseModel, extra="allow"):
    """What `game.state_from_position` reads. Each game adds keys of its own."""

    game: str
    version: int


class TurnStart(BaseModel):
    turn: int
    frame: int


class Replay(BaseModel):
    frames: int
    turns: list[TurnStart]
    moments: list[list[int]]
    has_secrets: bool


class Frame(Payload):
    frame: int


class Review(BaseModel):
    progress: float
    review: Json | None = Field(description="What `match.review()` gives, or the start of that.")
