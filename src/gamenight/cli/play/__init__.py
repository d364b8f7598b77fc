"""`gamenight play` and `gamenight replay`."""
