"""The bots of Fishy Tactics."""
