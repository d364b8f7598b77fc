"""Looking back on a finished game: chances, turning points, choices, luck and lies."""
