"""The secret temperament that each bot plays by. A bot's class lists those that it has."""

from collections.abc import Sequence
from random import Random

from gamenight.core.definition.bot import Bot
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError, quote, unknown


def draw(game: Game, bot: Bot | type[Bot] | None, wanted: object, rng: Random) -> str | None:
    """The wanted one, or else any. None for a person, and where all seats win together."""
    lot = rng.random()  # always, so that one seat's set-up changes no other's draw
    offered = [] if bot is None or game.is_cooperative() else list(bot.temperaments)
    if wanted is None:
        return offered[int(lot * len(offered))] if offered else None
    if not offered:
        who = "A person" if bot is None else "In this game, that bot"
        raise GamenightError(f"{who} has no temperament, so cannot be given {quote(wanted)}.")
    if wanted not in offered:
        raise unknown("temperament", wanted, offered)
    return str(wanted)


def deal(
    game: Game, bots: Sequence[Bot | type[Bot] | None], wanted: object, seed: int | None
) -> list[str | None]:
    wishes = [None] * game.players if wanted is None else wanted
    if not isinstance(wishes, list | tuple) or len(wishes) != game.players:
        raise GamenightError(
            f"temperaments needs a list with one entry for each of the {game.players} seats,"
            f" not {quote(wanted)}."
        )
    if not any(wishes) and not any(bot and bot.temperaments for bot in bots):
        return [None] * game.players  # seeding takes as long as many a step
    rng = Random(None if seed is None else f"{seed}/temperaments")
    return [draw(game, bot, wish, rng) for bot, wish in zip(bots, wishes, strict=True)]
