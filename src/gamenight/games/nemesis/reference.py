"""Prints the reference, with any packs that are named. `--box` gives only the printed pieces."""

import sys

from gamenight.games.nemesis.game import Nemesis
from gamenight.games.nemesis.text.reference import page

if __name__ == "__main__":
    names = sys.argv[1:]
    game = Nemesis({}, {}, saved=True) if names == ["--box"] else Nemesis({"packs": names}, {})
    print(page(game.ruleset), end="")
