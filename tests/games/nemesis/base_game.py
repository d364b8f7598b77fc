"""The pieces of the base game, for the tests that go through all of them."""

from dataclasses import astuple

import gamenight
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemesis.engine.names import Names
from gamenight.games.nemesis.text.naming import Naming

BOX = Nemesis({}, {}, saved=True)  # without the pieces that are newer than the printed game
RULES = gamenight.load("nemesis").ruleset
NAMING = Naming(RULES)
NAMES_OF = Names(*[tuple(filter(None, table)) for table in astuple(RULES.names)])
title = NAMING.title


def plant_a_leak(monkeypatch, field):
    """Makes a secret field of every character public."""
    layout = gamenight.load("nemesis").ruleset.layout
    leaked = [it for it in layout.secret_crew if it.name == field]
    monkeypatch.setattr(layout, "public_crew", layout.public_crew + leaked)
