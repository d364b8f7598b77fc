"""What a bot says: its account of the ship, its answers, and what it asks of others."""
