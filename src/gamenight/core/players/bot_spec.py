"""From a bot's name, such as `casual` or `expert:ms=200`, to a bot. No name imports anything."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from random import Random
from typing import NamedTuple, SupportsIndex, cast

from gamenight.core import registry
from gamenight.core.definition.bot import Bot, Searcher, ask
from gamenight.core.definition.budget import Budget, read_budget
from gamenight.core.definition.game import Game
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import GamenightError, IllegalAction, quote, unknown
from gamenight.core.registry import bot_class


class BotSpec(NamedTuple):
    """How to make a bot. It pickles, so that another process can make one."""

    name: str
    kind: type[Bot]
    budget: Budget | None = None

    def make(self, rng: Random) -> Bot:
        """A bot that does not search has no use for the budget."""
        bot = self.kind(rng)
        if self.budget is not None and isinstance(bot, Searcher):
            bot.budget = self.budget
        return bot


def bot_spec(game: Game, name: str) -> BotSpec:
    plain = plain_name(name)
    kind = bot_class(game, plain)
    if plain == name:
        return BotSpec(name, kind)
    if not issubclass(kind, Searcher):
        raise GamenightError(
            f"The {plain} bot does not search, so it takes no budget."
            f" Write {quote(plain)}, not {quote(name)}."
        )
    return BotSpec(name, kind, read_budget(name[len(plain) + 1 :]))


def plain_name(name: str) -> str:
    """Without its budget."""
    return name.partition(":")[0]


def is_class_path(name: str) -> bool:
    """Whether it has the shape of `mypackage.module:MyBot`."""
    module, _, attribute = name.partition(":")
    return all(part.isidentifier() for part in [*module.split("."), attribute])


def name_of(bot: Bot | type[Bot]) -> str:
    """As `--seats` takes it."""
    if isinstance(bot, _NamedBot):
        return bot._name
    kind = type(bot) if isinstance(bot, Bot) else bot
    return f"{kind.__module__}:{kind.__name__}"


class _NamedBot(Bot):
    """Stands for whichever bot has this name in the game that it is shown."""

    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(rng)
        self._name = name
        self._by_game: dict[str, Bot] = {}

    def choose(self, perspective: Perspective) -> int:
        if not isinstance(perspective, Perspective):
            raise GamenightError(f"A bot takes state.perspective(seat), not {quote(perspective)}.")
        if not perspective.legal_actions():
            raise IllegalAction(f"Seat {perspective.seat} is not asked, so it has no choice.")
        return ask(self._for(perspective), perspective)

    def explain(self, perspective: Perspective, action: int) -> str:
        return self._for(perspective).explain(perspective, action)

    def speak(self, perspective: Perspective) -> Sequence[str | Say]:
        return self._for(perspective).speak(perspective)

    def answer(self, perspective: Perspective, line: Line) -> str | None:
        return self._for(perspective).answer(perspective, line)

    def _for(self, perspective: Perspective) -> Bot:
        game = cast(Game, perspective.game)
        if game.name not in self._by_game:
            self._by_game[game.name] = bot_spec(game, self._name).make(self.rng)
        return self._by_game[game.name]

    def __repr__(self) -> str:
        return f"<{self._name} bot>"

    def __reduce__(self) -> tuple[object, ...]:
        return _NamedBot, (self._name, self.rng)


def make_bot(name: str, seed: SupportsIndex | None = None) -> Bot:
    """A bot by name, for any game that has one of that name. A seed makes it repeatable.

    Ours are `random`, `gentle`, `casual` and `expert`. The last may have a budget, as in
    `expert:ms=200`.
    """
    _check(name)
    return _NamedBot(name, Random(None if seed is None else index(seed)))


def _check(name: str) -> None:
    """Refuse a name that no game could seat."""
    known = registry.general_bots()
    if name in known:
        return
    plain, refusal = plain_name(str(name)), None
    for game in registry.playable():
        known.update(game.bots())
        if plain in known:
            try:
                bot_spec(game, name)
                return
            except GamenightError as error:
                refusal = refusal or error
    raise refusal or unknown("bot", name, known)
