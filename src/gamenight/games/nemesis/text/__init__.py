"""Nemesis in words: the log, prompts, labels, aids, the reference, and the ship drawn in text."""
