"""A game in progress: states, their steps and events, and what a step reveals."""
