"""A game in progress, and one seat's window on it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from operator import index
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from gamenight.core.engine.actions import Actions
from gamenight.core.engine.events import Change, Event
from gamenight.core.engine.memory import Line, Memory
from gamenight.core.engine.narrator import Narrator, numbered
from gamenight.core.engine.odds import odds
from gamenight.core.engine.outcome import Outcome
from gamenight.core.errors import GamenightError, IllegalAction, did_you_mean, listed, quote
from gamenight.core.extras import require_extra
from gamenight.core.jsontypes import Json

CHANCE: Final = -1
"""What `current_player()` gives at a roll or a draw. The value is OpenSpiel's."""
TERMINAL: Final = -4
"""What `current_player()` gives at the end. The value is OpenSpiel's."""


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseGame:
    """The part of a `Game` that makes states, and that they know. `Game` adds bots and the rest."""

    name: ClassVar[str] = ""
    """What `load` takes, and the name of the game's entry point."""
    has_secrets: ClassVar[bool] = False
    """Whether a seat may not see all of the state."""
    # Whether any event for only some seats bars undo, in a game that has secrets.
    private_events_are_secrets: ClassVar[bool] = False
    position_migrations: ClassVar[tuple[Callable[[Json], Json], ...]] = ()
    """Functions that each turn a position into the next version's, starting from version 1."""

    options: Json
    rules: Json
    players: int
    max_turns: int
    actions: Actions

    def new_initial_state(self) -> State:
        """A state before any step."""
        raise NotImplementedError

    def state_from_position(self, data: object) -> State:
        """The state that `position()` described, if every piece is accounted for."""
        if not isinstance(data, dict) or data.get("game") != self.name:
            raise GamenightError(
                f'A position of this game is an object with "game": "{self.name}".'
            )
        if "version" not in data and "asked" in data:
            raise GamenightError(
                "That is a view, which holds only what one seat is shown."
                " Give what state.position() returns."
            )
        version, newest = data.get("version"), self.position_version()
        if type(version) is not int or not 1 <= version <= newest:
            raise GamenightError(
                f"The position has version {quote(version)}; this gamenight reads up to {newest}."
                " A newer one needs a newer gamenight."
            )
        body = {key: value for key, value in data.items() if key not in ("game", "version")}
        for migrate in self.position_migrations[version - 1 :]:
            body = migrate(body)
        try:
            return self._restore(body)
        except GamenightError as error:
            raise GamenightError(f"The position is not valid: {error}") from None

    def position_version(self) -> int:
        return len(self.position_migrations) + 1

    def num_distinct_actions(self) -> int:
        """Seats' actions have the ids below this; chance outcomes have the ids from it up."""
        return self.actions.decisions

    def narrator(self) -> Narrator:
        """The `Narrator` that puts this game into words."""
        return Narrator()

    def is_half_made(self, view: Json) -> bool:
        """Whether the asked seat is partway through a move. A hint goes on to the end of one."""
        return False

    def _observe(self, state: State, seat: int) -> bytearray:
        """The seat's view, as the AI interfaces give it."""
        raise NotImplementedError

    def folder(self) -> Path:
        """The package of the class that named the game, so that a subclass finds its files."""
        named = [it for it in type(self).__mro__ if getattr(it, "name", None) == self.name]
        return Path(sys.modules[named[-1].__module__].__file__ or "").parent

    def _restore(self, position: Json) -> State:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A sequence of small steps: at each, one seat or chance picks an integer from a list.

    An action's id is fixed for a loaded game, but only its text is stable across versions, so store
    texts.
    """

    lists_changes: ClassVar[bool] = False  # whether it has `changes_since`

    def __init__(self, game: BaseGame) -> None:
        self.game = game
        """The `Game` that made it."""
        self.turn = 0
        """How many turns have begun."""
        self.actor = 0  # the lowest asked seat, CHANCE or TERMINAL
        self.events: list[Event] | None = None  # a list only while a Match listens
        self.watcher: Callable[[Event], None] | None = None  # hears each of those as it is told
        self._offered: list[int] | None = None

    # Who acts

    def current_player(self) -> int:
        """The lowest asked seat, `CHANCE` or `TERMINAL`."""
        return self.actor

    def asked_seats(self) -> list[int]:
        """All who may answer now, in any order."""
        return [self.actor] if self.actor >= 0 else []

    def is_chance_node(self) -> bool:
        """Whether the next step is a roll or a draw."""
        return self.actor == CHANCE

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self.actor == TERMINAL

    # What may happen

    def legal_actions(self, seat: SupportsIndex | None = None) -> list[int]:
        """Sorted ids; none for a seat that is not asked."""
        if seat is not None:
            return self._offer_to(self._seat(seat)).copy()
        if self.actor < 0:
            return sorted(set(self._offer()))
        offered = self._offered = self._offered or self._options(self.actor)
        return offered.copy()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each outcome's id, with its probability."""
        return odds(self._weighted_outcomes())

    def sample_chance(self, rng: Random) -> int:
        """The id of one outcome, drawn by those odds."""
        outcomes = self._weighted_outcomes()
        # random() is the one method whose sequence Python promises to keep.
        return outcomes[int(rng.random() * len(outcomes))]

    def apply_action(self, action: SupportsIndex, seat: SupportsIndex | None = None) -> None:
        """Take a step, or raise `IllegalAction` and change nothing."""
        chosen = action if type(action) is int else action_id(action)
        if seat is None:
            who, offered = self.actor, self._offered or self._offer()
        else:
            who = self._seat(seat)
            offered = self._offer_to(who)
        for legal in offered:  # compiled, `in` takes five times as long
            if legal == chosen:
                break
        else:
            raise self._refusal(chosen, who)
        self._offered = None
        self._apply(chosen, who)

    def play_out(self, rng: Random, most_steps: int = 10**9) -> int:
        """Take uniformly random steps to the end of the game, and give their number."""
        random, steps = rng.random, 0
        while self.actor != TERMINAL and steps < most_steps:
            options = self._options(self.actor)
            share: float = random()
            self._offered = None
            self._apply(options[int(share * len(options))], self.actor)
            steps += 1
        return steps

    # Texts

    def action_to_string(self, action: SupportsIndex) -> str:
        """An action's text, whether or not it is legal now."""
        texts = self.game.actions.texts
        chosen = action_id(action)
        if not 0 <= chosen < len(texts):
            raise self._refusal(chosen, self.actor)
        return texts[chosen]

    def string_to_action(self, text: object, seat: SupportsIndex | None = None) -> int:
        """The id of a text that is legal now: for `seat`, or else for anyone asked."""
        action = self.game.actions.find(text) if isinstance(text, str) else None
        who = self.actor if seat is None else self._seat(seat)
        if action is None:
            near = did_you_mean(text, self._legal_texts(who))
            raise IllegalAction(f"There is no move {quote(text)}.{near} {self._instead(who)}")
        for asked in [who, *self.asked_seats()] if seat is None else [who]:
            if action in self._offer_to(asked):
                return action
        raise self._refusal(action, who)

    # Looking and copying

    def view(self, seat: SupportsIndex | None = None) -> Json:
        """What a seat may see, ready for JSON. `None` is a spectator."""
        viewer = None if seat is None else self._seat(seat)
        return self._headed(viewer, self._view(viewer))

    def views(self) -> list[Json]:
        """Every seat's view, then a spectator's. They may share parts, so change none."""
        viewers: list[int | None] = [*range(self.game.players), None]
        return [
            self._headed(seat, it) for seat, it in zip(viewers, self._views(viewers), strict=True)
        ]

    def _headed(self, seat: int | None, view: Json) -> Json:
        common = {"seat": seat, "turn": self.turn, "asked": self.asked_seats()}
        return {"game": self.game.name, **common, **view}

    def revealed(self, seat: int | None) -> Json:
        """The seat's view with every secret shown, for the replay of a finished game."""
        return self._headed(None if seat is None else self._seat(seat), self._revealed(seat))

    def perspective(self, seat: SupportsIndex) -> Perspective:
        """What the seat knows now, for a bot."""
        return Perspective(self.clone(), self._seat(seat))

    def resample(self, seat: SupportsIndex, rng: Random) -> State:
        """A state that `seat` cannot tell from this one, with all it has not seen dealt afresh."""
        twin = self.clone()
        twin._redeal(self._seat(seat), rng)
        return twin

    def position(self) -> Json:
        """The whole state, ready for JSON. Equality and pickling use it.

        With nothing pending (at the very start, the start of a go, or the end) its format is
        stable. One from the middle of a go loads only in the same version.
        """
        game = self.game
        return {"game": game.name, "version": game.position_version(), **self._position()}

    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` until it has."""
        return self._outcome() if self.actor == TERMINAL else None

    def returns(self) -> list[float]:
        """For each seat, 1.0 if it has won and otherwise 0.0."""
        winners = self._outcome().winners if self.actor == TERMINAL else ()
        return [1.0 if seat in winners else 0.0 for seat in range(self.game.players)]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, State)
            and self.game == other.game
            and self.position() == other.position()
        )

    def __str__(self) -> str:
        """A text picture of what is public."""
        return self.game.narrator().picture(self.view(), numbered(self.game.players))

    def __repr__(self) -> str:
        return f"<{self.game.name} state, turn {self.turn}>"

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.game, self.position())

    # What a game supplies. It also keeps `actor` current.

    def clone(self) -> State:
        """An independent copy, which reports no events."""
        raise NotImplementedError

    def at_rest(self) -> bool:
        """Whether nothing is pending: the very start, the start of a go, or the end."""
        raise NotImplementedError

    def is_private_prompt(self, seat: int) -> bool:
        """Whether only `seat` can know how many options it has."""
        return False

    def touched_secret(self, before: State, action: int) -> bool:
        """Whether the step that led here may have shown one. False spares the fresh deals."""
        return True

    def resample_after(self, events: Sequence[Event], seat: int, rng: Random) -> State:
        """A resample that also agrees with the events that the seat remembers."""
        return self.resample(seat, rng)

    def follow_rules_of(self, version: int) -> None:
        """Until the go that starts here ends, play as the release with that position version."""

    def refusals(self, seat: int) -> dict[int, str]:
        """Why not, for the actions that an asked seat might try. Never depends on a secret."""
        return {}

    def aids(self, seat: int) -> Json:
        """What a table needs to preview an asked seat's options. Never depends on a secret."""
        return {}

    def changes_since(self, before: State) -> list[Change]:
        """How the views differ from those of an earlier clone. It may be in the midst of a step."""
        raise NotImplementedError

    def _options(self, seat: int) -> list[int]:
        """A seat's sorted actions. For CHANCE, each outcome as often as its weight.

        Callers never change the list, so it may be a shared table.
        """
        raise NotImplementedError

    def _apply(self, action: int, seat: int) -> None:
        """Take an action that is known to be legal."""
        raise NotImplementedError

    def _view(self, seat: int | None) -> Json:
        raise NotImplementedError

    def _views(self, viewers: list[int | None]) -> list[Json]:
        """For a game that can work out the public parts once for all."""
        return [self._view(seat) for seat in viewers]

    def _revealed(self, seat: int | None) -> Json:
        return self._view(seat)

    def _position(self) -> Json:
        raise NotImplementedError

    def _outcome(self) -> Outcome:
        raise NotImplementedError

    def _redeal(self, seat: int, rng: Random) -> None:
        """Deal afresh all that `seat` has not seen."""
        if self.game.has_secrets:
            raise NotImplementedError

    # Helpers for games

    def tell(self, kind: str, **data: object) -> None:
        """Report to everyone. Hot code tests `events` first, to spare building the data."""
        if self.events is not None:
            self.report(Event(kind, data))

    def whisper(self, audience: list[int], kind: str, **data: object) -> None:
        """Report to some seats only."""
        if self.events is not None:
            self.report(Event(kind, data, audience))

    def report(self, event: Event) -> None:
        assert self.events is not None
        self.events.append(event)
        if self.watcher is not None:
            self.watcher(event)

    # Checks

    def _offer(self) -> list[int]:
        offered = self._offered
        if offered is None:
            offered = [] if self.actor == TERMINAL else self._options(self.actor)
            self._offered = offered
        return offered

    def _offer_to(self, seat: int) -> list[int]:
        if seat == self.actor:
            return self._offer()
        return self._options(seat) if seat in self.asked_seats() else []

    def _weighted_outcomes(self) -> list[int]:
        if self.actor != CHANCE:
            raise IllegalAction("This is not a chance step; test is_chance_node() first.")
        outcomes = self._offered = self._offered or self._options(CHANCE)
        return outcomes

    def _seat(self, seat: SupportsIndex) -> int:
        try:
            number = index(seat)
        except TypeError:
            number = -1
        if not 0 <= number < self.game.players:
            last = self.game.players - 1
            raise GamenightError(f"There is no seat {quote(seat)}; seats run from 0 to {last}.")
        return number

    def _legal_texts(self, who: int) -> list[str]:
        return [self.game.actions.texts[action] for action in sorted(set(self._offer_to(who)))]

    def _instead(self, who: int) -> str:
        """What would be valid. It names only `who`'s own options, since others' may be secret."""
        if self.actor == TERMINAL:
            return "The game is over."
        if legal := self._legal_texts(who):
            return f"Legal now: {listed(legal)}."
        asked = listed(f"player {seat + 1}" for seat in self.asked_seats())
        return f"The game is waiting for {asked or 'a chance step'}."

    def _refusal(self, action: int, who: int) -> IllegalAction:
        texts = self.game.actions.texts
        if not 0 <= action < len(texts):
            return IllegalAction(f"There is no action {quote(action)}. {self._instead(who)}")
        why = self.refusals(who).get(action) if who in self.asked_seats() else None
        cause = f"{why} " if why else ""
        return IllegalAction(f"{texts[action]!r} is not legal now. {cause}{self._instead(who)}")


def action_id(action: SupportsIndex) -> int:
    try:
        return index(action)
    except TypeError:
        raise IllegalAction(
            f"An action is an integer, not {quote(action)}; string_to_action() reads a text."
        ) from None


def _unpickle(game: BaseGame, position: Json) -> State:
    return game.state_from_position(position)


def _array(row: bytearray, kind: str) -> Any:
    """Untyped, since the engine is built and run without NumPy."""
    require_extra("rl", "An observation or a mask", "numpy")
    return import_module("numpy").frombuffer(row, kind)


_NO_MEMORY: Final = Memory()


class Perspective:
    """All that one seat knows at one moment. It is what a bot gets in place of the state.

    It pickles without secrets. One from a match also has what the seat has heard, and one from a
    bare state has not. A served bot is made anew for each decision, so this is its whole memory.
    Read what it gives, but change nothing.
    """

    def __init__(
        self, state: State, seat: int, claims: Sequence[Json] = (), memory: Memory | None = None
    ) -> None:
        self.game = state.game
        """The `Game` that is being played."""
        self.seat = seat
        """Whose knowledge this is."""
        self._state = state
        self._claims = list(claims)
        self._memory = memory or _NO_MEMORY
        self.temperament = self._memory.temperament
        """The seat's own, or an empty text if it was dealt none."""

    def view(self) -> Json:
        """What the seat may see, ready for JSON."""
        return self._state.view(self.seat)

    def legal_actions(self) -> list[int]:
        """Sorted ids; none if the seat is not asked."""
        return self._state.legal_actions(self.seat)

    def action_to_string(self, action: SupportsIndex) -> str:
        """An action's text."""
        return self._state.action_to_string(action)

    def observation(self) -> Any:
        """The NumPy array that an environment would give the seat."""
        return _array(self.game._observe(self._state, self.seat), "uint8")

    def action_mask(self) -> Any:
        """A NumPy array with 1 for each legal action."""
        row = bytearray(self.game.num_distinct_actions())
        for action in self.legal_actions():
            row[action] = 1
        return _array(row, "int8")

    def claims(self) -> list[Json]:
        """Each seat's latest claim on each topic, true or not.

        A claim has the keys `seat`, `turn`, `claim`, `topic` and `about`.
        """
        return [{**it, "about": dict(it["about"])} for it in self._claims]

    def talk(self) -> tuple[Line, ...]:
        """All that has been said, so that `talk()[line.n]` is that line."""
        return self._memory.talk

    def events(self) -> tuple[Event, ...]:
        """What the seat was told that bears on the talk, such as who looked at an engine.

        Each has a `kind` and `data`. There are none in a game for one.
        """
        return self._memory.events

    def at(self, state: State) -> Perspective:
        """The same seat and memory, in a state that it has imagined."""
        return Perspective(state, self.seat, self._claims, self._memory)

    def resample(self, rng: Random) -> State:
        """A state with all that the seat has not seen dealt afresh.

        In a match of Nemesis, an item stays with whoever the seat knows to have it.
        """
        return self._state.resample_after(self._memory.events, self.seat, rng)

    def __repr__(self) -> str:
        return f"<{self.game.name} perspective of seat {self.seat}, turn {self._state.turn}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # A resample does not depend on the real secrets, so neither do the pickled bytes.
        return Perspective, (self.resample(Random(0)), self.seat, self._claims, self._memory)
