"""The bodies of requests."""

from typing import Any

from pydantic import Field, field_validator

from gamenight.core.schema import Model
from gamenight.core.seats import HUMAN


class WantedSeat(Model):
    player: str = HUMAN
    name: str = ""
    pawn: str = ""


class NewTable(Model):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    seats: list[WantedSeat]

    @field_validator("seats", mode="before")
    @classmethod
    def _a_word_names_the_player(cls, seats: object) -> object:
        if not isinstance(seats, list):
            return seats
        return [{"player": seat} if isinstance(seat, str) else seat for seat in seats]


class Undo(Model):
    version: int


class Move(Model):
    version: int
    action: str


class Preference(Model):
    name: str
    value: str


class NewLesson(Model):
    game: str


class Claim(Model):
    invitation: str
    name: str = ""


class Hello(Model):
    """A socket's first message."""

    token: str | None = None
    since: int = 0
