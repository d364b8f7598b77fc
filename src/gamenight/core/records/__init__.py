"""A game's history: storing it, replaying it and taking steps back."""
