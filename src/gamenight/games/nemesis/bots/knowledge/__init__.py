"""What a seat has seen and heard, and what each piece is good for."""
