"""The six characters, each with their Action cards, weapon and quest items."""
