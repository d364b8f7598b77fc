"""The species of the base game."""
