"""Nemesis for learning agents: a view as numbers, and rewards on the way to a win."""
