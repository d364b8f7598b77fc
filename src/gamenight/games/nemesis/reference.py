"""Prints the reference page, with any packs that are named: `python -m ….reference [PACK …]`."""

import sys

from gamenight.games.nemesis.game import Nemesis
from gamenight.games.nemesis.text.reference import page

if __name__ == "__main__":
    print(page(Nemesis({"packs": sys.argv[1:]}, {}).ruleset), end="")
