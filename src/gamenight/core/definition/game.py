"""A game with its options and components settled."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from mypy_extensions import mypyc_attr

from gamenight.core.definition import components
from gamenight.core.definition.analyst import Analyst
from gamenight.core.definition.bot import Bot
from gamenight.core.definition.lesson import Lesson
from gamenight.core.definition.observation import HashedView, Observer
from gamenight.core.definition.options import Option, settle
from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.definition.preferences import Preference
from gamenight.core.engine.actions import Actions
from gamenight.core.engine.state import BaseGame, State
from gamenight.core.jsontypes import Json


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(BaseGame):
    """What `load` gives. It never changes, so all of its states share it and its tables.

    A game's package may hold `components.toml`, its default components; `examples/`, some house
    rules; and `web/`, its table.
    """

    title: ClassVar[str] = ""
    """What people call it."""
    blurb: ClassVar[str] = ""
    """A sentence about it, for the home page."""
    who_starts: ClassVar[str] = "Anyone may start."
    pawns: ClassVar[tuple[str, ...]] = ("circle", "square", "triangle", "diamond", "star", "cross")
    default_bot: ClassVar[str] = "random"
    # Must include `players` and `max_turns`.
    offered_options: ClassVar[tuple[Option, ...]] = ()

    def __init__(self, options: Mapping[str, object], rules: Mapping[str, object]) -> None:
        self.options = settle(self.offered_options, options)
        """Every option, with its value. Only read it."""
        self.players = self.options["players"]
        """The number of seats."""
        self.max_turns = self.options["max_turns"]
        self.rules = components.merge(self.default_rules(), rules)
        """The components in full, with any house rules laid over them. Only read it."""
        if rules:
            self._check_rules()
        self.actions = Actions()
        self._has_table: bool | None = None
        self._own_observer: Observer | None = None

    @classmethod
    def from_saved(cls, options: Mapping[str, object], rules: Mapping[str, object]) -> Game:
        """The game that a record was played with. Its rules are whole, and may lack a new piece."""
        return cls(options, rules)

    def bots(self) -> dict[str, type[Bot]]:
        """The bots that know this game, by name."""
        return {}

    def observer(self) -> Observer:
        """A new observer, for the AI interfaces."""
        return HashedView(self)

    def _observe(self, state: State, seat: int) -> bytearray:
        if self._own_observer is None:
            self._own_observer = self.observer()
        return self._own_observer.observe(state, seat)

    def is_cooperative(self) -> bool:
        """Whether all seats always win or lose together."""
        return self.players == 1

    def most_decisions(self) -> int:
        """No game has more steps that a seat takes. OpenSpiel asks for this."""
        return (self.max_turns + 1) * self.players * 1000

    def analyst(self) -> Analyst:
        return Analyst()

    def lesson(self) -> Lesson | None:
        """The guided first game, if there is one. It brings its own options."""
        return None

    def preferences(self) -> list[Preference]:
        return []

    def standing_answer(self, view: Json, preferences: Mapping[str, str]) -> str | None:
        """The action to take for a seat whose preferences skip this private prompt, if any."""
        return None

    def still_playing(self, view: Json, seat: int) -> bool:
        """False once all can see that the seat has no more decisions. The view is a spectator's."""
        return True

    def phrasebook(self) -> Phrasebook:
        return Phrasebook()

    def default_text(self) -> str:
        """A house-rule file that changes nothing."""
        return components.default_text(self.folder())

    def default_rules(self) -> Json:
        return components.parsed(self.default_text())

    def has_table(self) -> bool:
        """Whether it brings a browser table. Without one, it gets the plain table."""
        if self._has_table is None:  # asked for every payload
            self._has_table = (self.folder() / "web" / "index.js").exists()
        return self._has_table

    def pictures(self) -> str:
        """An SVG sprite of its pieces, for its own table. Most games have none."""
        return ""

    def tidy_rules(self, changes: Json) -> Json:
        """What a house-rule file says, with the game's own other spellings made the usual ones."""
        return changes

    def spelling_doubts(self, changes: Json) -> list[components.Doubt]:
        """Warnings about spellings that `tidy_rules` could have read in two ways."""
        return []

    def rules_in_ascii(self, text: str) -> str:
        """A house-rule file respelt in ASCII, for output that cannot carry Unicode."""
        return text

    def rule_doubts(self) -> list[components.Doubt]:
        """Warnings about new house rules. A record's rules are never checked this way."""
        return []

    def _check_rules(self) -> None:
        """Raise a `components.fault` if the engine cannot run `rules`.

        Records pass through here, so this must never refuse what a release has accepted.
        """

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game)
            and (self.name, self.options, self.rules) == (other.name, other.options, other.rules)
        )

    def __hash__(self) -> int:
        return hash((self.name, self.players))

    def __repr__(self) -> str:
        return f"<{self.name} for {self.players}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self), self.options, self.rules)


def _unpickle(kind: type[Game], options: Json, rules: Json) -> Game:
    return kind.from_saved(options, rules)
