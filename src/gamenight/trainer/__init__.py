"""Tunes and trains a game's bots on its own engine. It names no game."""
