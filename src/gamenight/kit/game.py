"""A game that is little more than a name, a list of moves and a state."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, NoReturn

from gamenight.bots.mcts import TreeSearch
from gamenight.core.definition import components
from gamenight.core.definition.bot import Bot
from gamenight.core.definition.game import Game
from gamenight.core.definition.options import max_turns, players
from gamenight.core.errors import GamenightError, quote
from gamenight.core.jsontypes import Json
from gamenight.kit.state import SimpleState

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text, in quotes",
    list: "a list, in [ ]",
}


class _NoComponents(dict[str, Any]):
    """Explains a missing components.toml, which an install leaves out unless it is listed."""

    def __missing__(self, key: str) -> NoReturn:
        raise KeyError(
            f"There is no rule {key!r}, since the game's package has no components.toml."
            " If you wrote one, list it as package data, and install again."
        )


class SimpleGame(Game):
    """A `Game` that is a name, a list of moves and a `SimpleState`.

    A position has the state's fields under its key `fields`, which is where a migration finds them.
    """

    state_class: ClassVar[type[SimpleState]]
    """Your subclass of `SimpleState`."""
    fewest_players: ClassVar[int] = 2
    """From 1 to 6. The default is 2."""
    most_players: ClassVar[int] = 2
    """From `fewest_players` to 6. The default is 2."""
    default_bot: ClassVar[str] = "expert"
    """The one of `bots()` that is seated unless another is named. The default is `expert`."""
    private_events_are_secrets: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not 1 <= cls.fewest_players <= cls.most_players <= len(cls.pawns):
            raise TypeError(
                f"{cls.__name__} needs 1 <= fewest_players <= most_players <= {len(cls.pawns)}."
            )
        cls.offered_options = (players(cls.fewest_players, cls.most_players), max_turns(10_000))

    def __init__(self, options: Mapping[str, object], rules: Mapping[str, object]) -> None:
        super().__init__(options, rules)
        self.rules = self.rules or _NoComponents()
        for move in self.all_moves():
            self.actions.decision(move)
        for outcome in self.all_chances():
            self.actions.chance(outcome, [""])

    # What a game supplies

    def all_moves(self) -> Iterable[str]:
        """Every text that a seat could ever be offered, each once, whatever its letter case.

        They may depend on `players` and `rules`. Their order gives the action ids.
        """
        raise NotImplementedError

    def all_chances(self) -> Iterable[str]:
        """The same, for the outcomes of chance steps."""
        return ()

    def bots(self) -> dict[str, type[Bot]]:
        """`Bot` classes by name. Extend `super().bots()` to keep `expert`, a tree search."""
        return {"expert": TreeSearch}

    def check_rules(self) -> None:
        """`require` what `rules` must meet. A complaint that names a key gets that key's line."""

    # The engine's side

    def new_initial_state(self) -> SimpleState:
        return self.state_class._new(self)

    def _restore(self, position: Json) -> SimpleState:
        from gamenight.kit import schema

        return schema.restore(self.state_class(self), position)

    def _check_rules(self) -> None:
        usual = components.flat(self.default_rules())
        for key, default in usual.items():
            _check_kind(key, _at(self.rules, key), default)
        try:
            self.check_rules()
        except GamenightError as error:
            # The keys that the message names give the line to blame.
            named = set(re.findall(r"[\w.-]*\w", str(error)))
            raise components.fault(str(error), *[it for it in usual if it in named]) from None


def _at(rules: Json, key: str) -> object:
    table, dot, rest = key.partition(".")
    if not dot:
        return rules[key]
    components.demand(isinstance(rules[table], dict), f"Make {table} a table: [{table}].", table)
    return _at(rules[table], rest)


def _check_kind(key: str, value: object, default: object) -> None:
    fits = type(value) is type(default) or (type(value), type(default)) == (int, float)
    wanted = _KINDS.get(type(default), f"like {quote(default)}")
    components.demand(fits, f"{key} has {quote(value)}. Make it {wanted}.", key)
    if isinstance(value, list) and isinstance(default, list) and default:
        for entry in value:
            _check_kind(key, entry, default[0])
