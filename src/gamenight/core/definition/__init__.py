"""What a game defines: its `Game` class, and the parts that the class supplies."""
