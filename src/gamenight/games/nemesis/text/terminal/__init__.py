"""The table in text: the ship, the boards, and the small print."""
