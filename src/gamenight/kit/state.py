"""A state that is a few declared fields, and whose moves are texts.

Copying, saving and the turn limit follow from that. It is slower, so our own games do not use it.
"""

import json
from collections.abc import Iterable
from inspect import get_annotations
from random import Random
from typing import Any, ClassVar, Self

from gamenight.core.engine.events import Event
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.state import CHANCE, TERMINAL, BaseGame, State
from gamenight.core.jsontypes import Json

# Attributes of every state. They are not on the class, so `dir` does not find them.
_ATTRIBUTES = frozenset({"game", "turn", "actor", "events"})
_VIEW_KEYS = frozenset({"game", "seat", "turn", "asked"})


class SimpleState(State):
    """A `State` whose moves are texts, and whose copying and saving follow from its fields.

    Each annotated attribute of a subclass is a field, made of JSON's types and tuples, so not of
    sets. The fields must hold the whole state.
    """

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = [name for name, kind in get_annotations(cls).items() if "ClassVar" not in str(kind)]
        if taken := set(own) & {*_ATTRIBUTES, *dir(SimpleState)}:
            raise TypeError(f"{cls.__name__}.{min(taken)} is the engine's. Rename that field.")
        cls._fields = (*cls._fields, *own)

    def __init__(self, game: BaseGame) -> None:
        super().__init__(game)
        self._mid_turn = False
        self._ending: Outcome | None = None

    # What a game supplies

    def set_up(self) -> None:
        """Give each field its first value, and call `start_turn`."""
        raise NotImplementedError

    def moves(self, seat: int) -> Iterable[str]:
        """The asked seat's legal moves, at least one.

        For `CHANCE`, list each outcome as often as its weight.
        """
        raise NotImplementedError

    def play(self, move: str, seat: int) -> None:
        """Make a legal move. Unless it calls `ask`, `start_turn` or `end`, the seat goes on."""
        raise NotImplementedError

    def scores(self) -> Iterable[int]:
        """A whole number for each seat, at the end of the game. The default is 0."""
        return [0] * self.game.players

    def check(self) -> None:
        """`require` what the rules rely on, in fields that have come from a file.

        Their types have been checked. A position from the middle of a turn is also played to the
        turn's end, and refused if that fails.
        """

    def seen_by(self, seat: int | None) -> Json:
        """What the seat may see, in a game with secrets. `None` is a spectator.

        The seat's view is this dict, with `game`, `seat`, `turn` and `asked`.
        """
        if self.game.has_secrets:
            raise NotImplementedError("A game with secrets needs seen_by(seat).")
        return self._values()

    def redeal(self, seat: int, rng: Random) -> None:
        """Deal afresh all that the seat has not seen, with no regard to what it really is.

        A game with secrets needs this, since bots plan on the result.
        """
        if self.game.has_secrets:
            raise NotImplementedError("A game with secrets needs redeal(seat, rng).")

    # What a game calls

    def ask(self, seat: int) -> None:
        """Give the turn's next step to that seat, or to `CHANCE`."""
        if self.actor != TERMINAL:
            self.actor = self._asked(seat)

    def start_turn(self, seat: int) -> None:
        """Do as `ask` does, in a new turn; or, after `max_turns`, end the game."""
        if self.actor == TERMINAL:
            return
        if self.turn >= self.game.max_turns:
            self.end([], TURN_LIMIT)
        else:
            self.turn, self.actor, self._mid_turn = self.turn + 1, self._asked(seat), False

    def end(self, winners: Iterable[int], reason: str) -> None:
        """End the game, after which `ask` and `start_turn` do nothing.

        Reports count the reasons, so keep to a few fixed ones.
        """
        if not isinstance(winners, Iterable):
            raise TypeError(f"end() takes a list of winners, not {winners!r}.")
        seats, scores = sorted(map(self._known, winners)), tuple(self.scores())
        # Anything else would be saved, and then refused on loading.
        whole = tuple(map(int, scores))
        if whole != scores or len(scores) != self.game.players:
            raise TypeError(f"scores() gave {list(scores)}, not a whole number for each seat.")
        self._ending = Outcome(tuple(seats), whole, reason)
        self.actor, self._mid_turn = TERMINAL, False

    def tell(self, kind: str, **data: object) -> None:
        """Put an event in everyone's log. The default wording names the player in `seat`."""
        if self.events is not None:
            self.events.append(Event(kind, _as_json(data)))

    def tell_only(self, listener: int, kind: str, /, **data: object) -> None:
        """Put an event in one seat's log.

        In a game with secrets that step cannot be undone. Nor can one whose views show anyone a
        secret.
        """
        if self.events is not None:
            self.events.append(Event(kind, _as_json(data), [self._known(listener)]))

    # The engine's side

    @classmethod
    def _new(cls, game: BaseGame) -> Self:
        state = cls(game)
        engines = set(vars(state))
        state.set_up()
        if odd := (set(vars(state)) - engines) ^ set(cls._fields):
            raise TypeError(
                f"{cls.__name__}.{min(odd)} must be both annotated on the class and set in set_up."
            )
        return state

    def _asked(self, seat: int) -> int:
        return seat if seat == CHANCE else self._known(seat)

    def _known(self, seat: int) -> int:
        if seat not in range(self.game.players):
            last = self.game.players - 1
            raise LookupError(f"There is no seat {seat!r}; seats run from 0 to {last}.")
        return int(seat)

    def clone(self) -> Self:
        twin = type(self)(self.game)
        twin.turn, twin.actor = self.turn, self.actor
        twin._mid_turn, twin._ending = self._mid_turn, self._ending
        for name in self._fields:
            setattr(twin, name, _copied(getattr(self, name)))
        return twin

    def at_rest(self) -> bool:
        return not self._mid_turn

    def is_private_prompt(self, seat: int) -> bool:
        # Taking a forced step automatically could tell the others what a hand lacks.
        return self.game.has_secrets

    def _options(self, seat: int) -> list[int]:
        actions, found = self.game.actions, []
        for move in self.moves(seat):
            if not isinstance(move, str):
                raise TypeError(f"moves() gave {move!r}, but a move is a text.")
            action = actions.find(move)
            if action is None or (action >= actions.decisions) != (seat == CHANCE):
                table = "all_chances" if seat == CHANCE else "all_moves"
                raise LookupError(f"moves() gave {move!r}, which is not in {table}().")
            found.append(action)
        if not found:
            raise LookupError("moves() gave nothing. Offer a pass, or end the game.")
        return found if seat == CHANCE else sorted(set(found))

    def _apply(self, action: int, seat: int) -> None:
        self._mid_turn = True
        self.play(self.game.actions.texts[action], seat)

    def _view(self, seat: int | None) -> Json:
        view = _as_json(self.seen_by(seat))
        if taken := _VIEW_KEYS & view.keys():
            raise TypeError(f"A view's key {min(taken)!r} is the engine's. Rename yours.")
        return view

    def _redeal(self, seat: int, rng: Random) -> None:
        self.redeal(seat, rng)

    def _outcome(self) -> Outcome:
        assert self._ending is not None
        return self._ending

    def _position(self) -> Json:
        return {
            "turn": self.turn,
            "actor": self.actor,
            "mid_turn": self._mid_turn,
            "outcome": self._ending and self._ending.to_json(),
            "fields": _as_json(self._values()),
        }

    def _values(self) -> Json:
        return {name: getattr(self, name) for name in self._fields}


def _copied(value: Any) -> Any:
    """Several times quicker than `deepcopy`, and a search copies for every playout."""
    if isinstance(value, list):
        return [_copied(it) for it in value]
    if isinstance(value, dict):
        return {key: _copied(it) for key, it in value.items()}
    return tuple(map(_copied, value)) if isinstance(value, tuple) else value


def _as_json(values: Json) -> Json:
    """A copy, as it would come back from a file."""
    try:
        copy: Json = json.loads(json.dumps(values))
    except TypeError:
        for name, value in values.items():
            _check_json(name, value)
        raise
    return copy


def _check_json(name: str, value: object) -> None:
    try:
        json.dumps(value)
    except TypeError as error:
        raise TypeError(
            f"{name!r} must be made of lists, tuples, dicts, texts, numbers and None: {error}."
        ) from None
