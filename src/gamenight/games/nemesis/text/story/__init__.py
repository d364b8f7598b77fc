"""The story: a line for each action and what came of it, and a summary of each turn."""
