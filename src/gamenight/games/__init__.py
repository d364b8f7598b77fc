"""The games that come in the box. Private: use `gamenight.load`."""
