"""The bots of all tables, which think in other processes."""
