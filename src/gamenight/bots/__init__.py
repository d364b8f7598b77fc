"""Bots that know no particular game. Private: use `gamenight.make_bot`."""
