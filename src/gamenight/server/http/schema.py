"""The bodies of requests."""

from typing import Any

from pydantic import Field, field_validator

from gamenight.core.players.seats import HUMAN
from gamenight.core.validation import Model

# A file's text, or an object of the same shape. Never a path: a request may name no file.
HouseRules = str | dict[str, Any]


class WantedSeat(Model):
    player: str = HUMAN
    name: str = ""
    pawn: str = ""
    temperament: str | None = None


class NewTable(Model):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    seats: list[WantedSeat]
    lobby: bool = False
    hints: bool = True
    rules: HouseRules = Field(default_factory=dict)

    @field_validator("seats", mode="before", json_schema_input_type=list[str | WantedSeat])
    @classmethod
    def _a_word_names_the_player(cls, seats: object) -> object:
        if not isinstance(seats, list):
            return seats
        return [{"player": seat} if isinstance(seat, str) else seat for seat in seats]


class DraftRules(Model):
    game: str
    options: dict[str, Any]
    rules: HouseRules


class Undo(Model):
    version: int


class Move(Model):
    version: int
    action: str


class Preference(Model):
    name: str
    value: str


class Settings(Model):
    hints: bool


class Again(Model):
    seat: int
    go: int | None = None
    invite: bool = False


class NewLesson(Model):
    game: str
    names: list[str] = Field(default_factory=list)


class Claim(Model):
    invitation: str
    name: str = ""
    seat: int | None = None


class RequestForSeat(Model):
    seat: int
    name: str = ""


class Answer(Model):
    admit: bool


class WhichSeat(Model):
    seat: int | None = None


class Name(Model):
    name: str


class Vacancy(Model):
    name: str = ""


class Player(Model):
    player: str
    name: str = ""


class WhichBot(Model):
    bot: str | None = None


class Saying(Model):
    """Exactly one of the first four. A claim or a phrase may have `to` and `reply_to`."""

    text: str | None = None
    point: str | None = None
    claim: str | None = None
    phrase: str | None = None
    to: int | None = None
    reply_to: int | None = None


class QrText(Model):
    text: str = Field(min_length=1, max_length=500)


class Hello(Model):
    """A socket's first message."""

    token: str | None = None
    since: int = 0
    presence: bool = False
