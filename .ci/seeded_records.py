"""Prints a digest of the record of some seeded games, so that two builds can be compared."""

import hashlib
import json
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Final

import gamenight
from gamenight.core import registry
from gamenight.core.definition.bot import Searcher
from gamenight.core.definition.options import player_option
from gamenight.core.registry import bots_for

SEEDS: Final = 3
PLAYOUTS: Final = 8  # enough to run all of a search's code
MOST_TURNS: Final = 60


def tables(name: str) -> Iterator[tuple[gamenight.Game, list[str]]]:
    """At each player count: each bot against itself, and then all of them together."""
    counts = player_option(registry.game_class(name).offered_options)
    for players in range(counts.least, counts.most + 1):
        game = gamenight.load(name, players=players, max_turns=MOST_TURNS)
        bots = [
            f"{bot}:playouts={PLAYOUTS}" if issubclass(kind, Searcher) else bot
            for bot, kind in bots_for(game).items()
        ]
        yield from ((game, [bot] * players) for bot in bots)
        yield game, list(islice(cycle(reversed(bots)), players))


def main() -> None:
    for name in registry.game_names():
        for game, seats in tables(name):
            for seed in range(1 if any(":" in seat for seat in seats) else SEEDS):
                match = gamenight.Match(game, seats, seed=seed)
                match.play_bots()
                digest = hashlib.sha256(json.dumps(match.record()).encode()).hexdigest()
                print(name, ",".join(seats), f"seed {seed}", digest[:16])


if __name__ == "__main__":
    main()
