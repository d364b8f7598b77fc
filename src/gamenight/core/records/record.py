"""A game's history: a stable position at the start of each go, and the steps taken from it."""

import json
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Final

from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.core.engine.events import Event
from gamenight.core.engine.state import State
from gamenight.core.errors import GamenightError, quote, require
from gamenight.core.jsontypes import Json
from gamenight.core.players.seats import Seat, arrange
from gamenight.core.talk.lines import kept, read_lines

FORMAT: Final = "gamenight-record"
# Entry N turns a record of version N + 1 into one of version N + 2.
MIGRATIONS: Final[tuple[Callable[[Json], Json], ...]] = ()
VERSION: Final = len(MIGRATIONS) + 1
_SET_UP_BYTES: Final = 2 << 20  # more than house rules may be


class Entry:
    """One step as it was taken. `seat` is None for chance; `forced` means it was no choice."""

    def __init__(self, seat: int | None, action: str, events: list[Event], forced: bool) -> None:
        self.seat = seat
        self.action = action
        self.events = events
        self.forced = forced
        self.before: State | None = None  # kept for a person's latest step, to spare a replay
        self.showed_secret: bool | None = None  # worked out when undo first asks

    def to_json(self) -> Json:
        stored: Json = {"seat": self.seat, "action": self.action}
        if self.forced:
            stored["forced"] = True
        stored["events"] = [event.to_json() for event in self.events]
        return stored

    @staticmethod
    def from_json(stored: Json) -> "Entry":
        events = [Event.from_json(event) for event in stored["events"]]
        return Entry(stored["seat"], stored["action"], events, stored.get("forced", False))


class Go:
    def __init__(self, position: Json, entries: list[Entry]) -> None:
        self._position: Json | str = position
        self.entries = entries

    @property
    def position(self) -> Json:
        position: Json = (
            json.loads(self._position) if isinstance(self._position, str) else self._position
        )
        return position

    def pack(self) -> None:
        """Keep the position as text, which takes a fraction of the memory."""
        if not isinstance(self._position, str):
            self._position = _compact(self._position)

    def to_json(self) -> Json:
        return {"position": self.position, "steps": [entry.to_json() for entry in self.entries]}

    @staticmethod
    def from_json(stored: Json) -> "Go":
        return Go(stored["position"], [Entry.from_json(entry) for entry in stored["steps"]])


class Record:
    def __init__(
        self,
        game: Game,
        seats: list[Seat],
        goes: list[Go],
        talk: Sequence[Json] = (),
        temperaments: Sequence[str | None] = (),
        origin: Json | None = None,
    ) -> None:
        self.game = game
        self.seats = seats
        self.goes = goes
        self.talk = talk
        self.temperaments = temperaments or [None] * len(seats)
        self.origin = origin

    def header(self) -> Json:
        """The record as JSON, without its goes and its talk."""
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game.name,
            "options": self.game.options,
            "rules": self.game.rules,
            "seats": [seat.to_json() for seat in self.seats],
            **({"temperaments": list(self.temperaments)} if any(self.temperaments) else {}),
            **({"origin": self.origin} if self.origin else {}),
        }

    def dumps(self) -> str:
        """JSON with a go on each line, which reads and compares well."""
        return "".join([self.head(), *map(self.line, range(len(self.goes))), self.foot()])

    def head(self) -> str:
        lines = [f" {_compact(key)}:{_compact(value)}," for key, value in self.header().items()]
        return "\n".join(["{", *lines, ' "goes":['])

    def line(self, go: int) -> str:
        return f"{',' if go else ''}\n  {_compact(self.goes[go].to_json())}"

    def foot(self) -> str:
        lines = ",".join(f"\n  {_compact(kept(it))}" for it in self.talk)
        return f'\n ],\n "talk":[{lines}\n ]\n}}\n' if lines else "\n ]\n}\n"

    @staticmethod
    def from_json(data: object) -> "Record":
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise GamenightError(
                f'It is not a gamenight save, which is a JSON object with "format": "{FORMAT}".'
            )
        version = data.get("version")
        if type(version) is int and version > VERSION:
            raise GamenightError(
                f"It has format version {quote(version)}, and this gamenight reads up to"
                f" {VERSION}. Update gamenight to open it."
            )
        try:
            return _checked(data)
        except GamenightError as error:
            raise GamenightError(f"It is damaged, or needs another gamenight. {error}") from None


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _checked(data: Json) -> Record:
    from gamenight.core.records import schema  # pydantic is slow to import
    from gamenight.core.validation import parse

    for migrate in MIGRATIONS[parse(schema.Versioned, data).version - 1 :]:
        data = migrate(data)
    parse(schema.StoredRecord, data)
    set_up = json.dumps([data["options"], data["rules"]], ensure_ascii=False, default=repr)
    require(len(set_up) <= _SET_UP_BYTES, "Its options and rules take more than 2 MiB.")
    game = registry.game_class(data["game"]).from_saved(data["options"], data["rules"])
    seats = arrange(game, [Seat(**seat) for seat in data["seats"]])
    temperaments = data.get("temperaments", [None] * len(seats))
    require(len(temperaments) == len(seats), "Its temperaments are not one for each seat.")
    goes = [Go.from_json(go) for go in data["goes"]]
    record = Record(game, seats, goes, (), temperaments, data.get("origin"))
    for number, go in enumerate(record.goes, 1):
        for entry in go.entries:
            # Texts are stable, so one that the game does not know is damage, not an old rule.
            if game.actions.find(entry.action) is None:
                raise GamenightError(f"Go {number} has the unknown move {quote(entry.action)}.")
            if entry.seat is not None and entry.seat >= game.players:
                raise GamenightError(f"Go {number} has a step by a seat that is not at the table.")
    _check_events(record)
    events = sum(len(entry.events) for go in record.goes for entry in go.entries)
    record.talk = read_lines(game, data.get("talk", []), events)
    return record


def _check_events(record: Record) -> None:
    """Each must go into words, and into the story where there is one."""
    narrator, names = record.game.narrator(), [seat.called for seat in record.seats]
    goes = enumerate(record.goes, 1)
    found = [(number, it) for number, go in goes for entry in go.entries for it in entry.events]
    events = [it for _, it in found]

    def fails_by(last: int) -> bool:
        try:
            narrator.tell(events[: last + 1], names)
        except (LookupError, TypeError, ValueError, AttributeError):
            return True
        return False

    if fails_by(len(events)):
        number, event = found[bisect_left(range(len(events)), True, key=fails_by)]
        raise GamenightError(f"Go {number} has an unreadable {quote(event.kind)} event.")
