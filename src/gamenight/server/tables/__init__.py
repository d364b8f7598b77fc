"""One table: its game, who holds its seats, and what each viewer is sent."""
