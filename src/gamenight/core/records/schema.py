"""The shape of a stored record."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field

from gamenight.core.validation import Count, Model

LineKind = Literal[
    "chat", "point", "claim", "notice", "question", "request", "promise", "offer", "accusation",
    "answer", "retraction",
]  # fmt: skip


class Versioned(BaseModel):
    version: int = Field(ge=1, strict=True)


class StoredSeat(Model):
    player: str
    name: str
    pawn: str


class StoredEvent(Model):
    kind: str
    data: dict[str, Any]
    audience: list[Count] | None = None
    look: bool = False  # older records have it, and nothing reads it


class StoredEntry(Model):
    seat: Count | None
    action: str
    forced: bool = False
    events: list[StoredEvent]


class StoredGo(Model):
    position: dict[str, Any]
    steps: list[StoredEntry]


class StoredLine(Model):
    kind: LineKind
    seat: Count
    name: str = Field(max_length=100)
    text: str = Field(max_length=1000)
    claim: str = ""
    point: str = ""
    phrase: str = Field(default="", max_length=200)
    to: Count = 0
    reply_to: Count = 0
    turn: int = Field(ge=0, lt=2**53)
    events: Count
    time: int = Field(default=0, ge=0, lt=2**40)


class StoredOrigin(Model):
    kind: Literal["played-on", "same-ship"]
    turn: Count


class StoredRecord(Model):
    format: str
    version: int
    game: str
    options: dict[str, Any]
    rules: dict[str, Any]
    seats: list[StoredSeat] = Field(max_length=1000)
    temperaments: list[Annotated[str, Field(pattern=r"^[\w -]{1,40}$")] | None] = Field(
        default_factory=list
    )
    origin: StoredOrigin | None = None
    # Each go is checked and then dropped, or a long game would be in memory twice.
    goes: list[Annotated[StoredGo, AfterValidator(bool)]] = Field(min_length=1)
    talk: list[StoredLine] = Field(default_factory=list)
