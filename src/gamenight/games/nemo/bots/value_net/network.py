"""Who will win a standard game for two, as learned from playing it against `casual`.

The network's head is 1 when the rival rolls next, and 0 when the expert does.
"""

import json
from functools import cache
from pathlib import Path
from typing import Final, cast

from gamenight.bots.value_network import ValueNetwork
from gamenight.core.definition.game import Game
from gamenight.core.engine.state import BaseGame

FILE: Final = "bots/fitted.json"


def has_network(game: BaseGame) -> bool:
    return game.players == 2 and game.rules == cast(Game, game).default_rules()


@cache
def load_network(folder: Path) -> ValueNetwork:
    return ValueNetwork(json.loads((folder / FILE).read_bytes())["network"])
