"""Fishy Tactics: tow fish to your dock before the crocodile eats them."""

from gamenight.games.fishy.game import Fishy

__all__ = ["Fishy"]
