"""Nemesis in words: the log, prompts, labels, and the ship drawn in text."""
