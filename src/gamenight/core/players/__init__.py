"""Who plays: seats, their names, bots by name, and hints."""
