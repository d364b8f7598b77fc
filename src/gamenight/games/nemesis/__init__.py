"""Nemesis: survive a ship full of intruders, and meet a secret objective."""

from gamenight.games.nemesis.game import Nemesis

__all__ = ["Nemesis"]
